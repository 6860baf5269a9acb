swapgrid_library(core CORE FOLDERS drag geometry layout SOURCES
    include/swapgrid/drag_options.h
    geometry/shapes.cpp
    drag/drag.cpp
    drag/drag_machine.cpp
    drag/gathering.cpp
    drag/guards.cpp
    drag/replay.cpp
    drag/resize.cpp
    drag/strategies.cpp
    layout/cells/cell_layout.cpp
    layout/cells/cell_packing.cpp
    layout/cells/cell_preview.cpp
    layout/cells/cell_targets.cpp
    layout/cells/make_room.cpp
    layout/flow/flow_layout.cpp
    layout/flow/flow_preview.cpp
    layout/flow/flow_targets.cpp
    layout/flowing_layout.cpp
    layout/grid_metrics.cpp
    layout/layout.cpp
    layout/reorder.cpp
    layout/sections/section_layout.cpp
    layout/sections/section_preview.cpp
    layout/sections/section_stack.cpp
    layout/sections/section_targets.cpp
    layout/slot_attributes.cpp
    layout/slot_set.cpp)
target_include_directories(swapgrid_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

if(SWAPGRID_BUILD_APP)
    add_subdirectory(base)
    add_subdirectory(board)
    add_subdirectory(formats)
    add_subdirectory(play)
endif()
