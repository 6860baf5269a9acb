swapgrid_library(grid LINKS swapgrid::core SOURCES
    include/swapgrid/tile_grid_view.h
    accessibility.cpp
    input/auto_scroll.cpp
    input/drag_controller.cpp
    input/key_input.cpp
    input/pointer_input.cpp
    input/touch_input.cpp
    model/model_commit.cpp
    model/model_observer.cpp
    model/selection.cpp
    navigation.cpp
    render/animator.cpp
    render/camera.cpp
    render/card_delegate.cpp
    render/decorations.cpp
    render/frame_clock.cpp
    render/frame_painter.cpp
    stage.cpp
    tile_grid_view.cpp
    tile_grid_view_events.cpp)
target_include_directories(swapgrid_grid PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
