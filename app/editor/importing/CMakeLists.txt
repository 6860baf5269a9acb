target_sources(swapgrid_editor PRIVATE
    file_dialogs.cpp
    tile_inserter.cpp)
