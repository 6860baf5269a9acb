target_sources(swapgrid_editor PRIVATE
    board_model.cpp
    document.cpp
    edits.cpp
    recovery.cpp
    scratch_pictures.cpp)
