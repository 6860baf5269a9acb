target_sources(swapgrid_editor PRIVATE
    drag_settings.cpp
    grid_settings.cpp
    settings_panel.cpp)
