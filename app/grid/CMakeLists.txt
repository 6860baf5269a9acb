swapgrid_library(grid LINKS swapgrid::core SOURCES
    include/swapgrid/tile_grid_view.h
    accessibility.cpp
    animator.cpp
    auto_scroll.cpp
    camera.cpp
    card_delegate.cpp
    decorations.cpp
    drag_controller.cpp
    frame_clock.cpp
    frame_painter.cpp
    key_input.cpp
    model_commit.cpp
    model_traits.cpp
    navigation.cpp
    pointer_input.cpp
    selection.cpp
    stage.cpp
    tile_grid_view.cpp
    tile_grid_view_events.cpp
    touch_input.cpp)
target_include_directories(swapgrid_grid PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
