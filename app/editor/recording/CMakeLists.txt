target_sources(swapgrid_editor PRIVATE
    collision_overlay.cpp
    comparison_box.cpp
    drag_recorder.cpp)
