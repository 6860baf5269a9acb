target_sources(swapgrid_editor PRIVATE
    board_files.cpp
    card_dialog.cpp
    clipboard.cpp
    tile_commands.cpp)
