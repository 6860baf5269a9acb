add_subdirectory(passwords)
target_link_libraries(swapgrid_editor PUBLIC swapgrid::passwords)
target_sources(swapgrid_editor PRIVATE
    clocks_dialog.cpp
    file_dialogs.cpp
    import_actions.cpp
    import_offers.cpp
    import_questions.cpp
    interleave_dialog.cpp
    list_dialog.cpp
    tile_inserter.cpp)
