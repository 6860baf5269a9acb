target_sources(swapgrid_export PRIVATE
    adopt_pictures.cpp
    board_folder.cpp
    csv_export.cpp
    numbered_copies.cpp)
