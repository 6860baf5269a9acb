swapgrid_library(tasks LINKS swapgrid::board SOURCES run_task.cpp save_path.cpp)

swapgrid_library(editor
    LINKS swapgrid::exporting swapgrid::export swapgrid::faces swapgrid::grid swapgrid::pictures
        swapgrid::play swapgrid::tasks swapgrid::viewer
    SOURCES
    appearance.cpp
    board_files.cpp
    canvas/board_view.cpp
    canvas/collision_overlay.cpp
    canvas/drag_recorder.cpp
    canvas/face_delegate.cpp
    card_dialog.cpp
    clipboard.cpp
    document/board_model.cpp
    document/document.cpp
    document/edits.cpp
    document/recovery.cpp
    document/scratch_pictures.cpp
    editor.cpp
    file_dialogs.cpp
    help.cpp
    icons.cpp
    main_window.cpp
    menus.cpp
    panel/comparison_box.cpp
    panel/drag_settings.cpp
    panel/grid_settings.cpp
    panel/panel_widgets.cpp
    panel/settings_panel.cpp
    sample.cpp
    status_line.cpp
    tile_commands.cpp
    tile_intake.cpp)
