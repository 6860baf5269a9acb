target_sources(swapgrid_editor PRIVATE
    appearance.cpp
    editor.cpp
    help.cpp
    main_window.cpp
    sample.cpp
    status_line.cpp)
