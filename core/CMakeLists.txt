swapgrid_library(core CORE SOURCES
    include/swapgrid/drag_options.h
    geometry/shapes.cpp
    layout/grid_layout.cpp
    layout/reorder.cpp
    layout/slot_set.cpp
    layout/virtual_slots.cpp)
target_include_directories(swapgrid_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

if(SWAPGRID_BUILD_APP)
    add_subdirectory(board)
    add_subdirectory(play)
endif()
