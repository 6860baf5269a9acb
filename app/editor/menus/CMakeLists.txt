target_sources(swapgrid_editor PRIVATE
    menus.cpp)
