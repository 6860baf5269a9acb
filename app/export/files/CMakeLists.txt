target_sources(swapgrid_export PRIVATE
    adopt_pictures.cpp
    board_folder.cpp
    copy_numbers.cpp
    csv_export.cpp
    folder_changes.cpp
    folder_record.cpp
    folder_writer.cpp
    followers.cpp
    name_pattern.cpp
    numbered_copies.cpp)
