target_sources(swapgrid_editor PRIVATE
    board_view.cpp)
