swapgrid_library(core CORE FOLDERS drag geometry layout SOURCES
    include/swapgrid/drag_options.h
    drag/drag.cpp
    drag/drag_machine.cpp
    drag/guards.cpp
    drag/replay.cpp
    drag/span_aim.cpp
    drag/strategies.cpp
    geometry/shapes.cpp
    layout/cells/cell_packing.cpp
    layout/grid_layout.cpp
    layout/grid_metrics.cpp
    layout/preview.cpp
    layout/reorder.cpp
    layout/slot_set.cpp
    layout/slot_attributes.cpp
    layout/virtual_slots.cpp)
target_include_directories(swapgrid_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

if(SWAPGRID_BUILD_APP)
    add_subdirectory(base)
    add_subdirectory(board)
    add_subdirectory(formats)
    add_subdirectory(play)
endif()
