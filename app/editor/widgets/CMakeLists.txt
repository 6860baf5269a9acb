swapgrid_library(widgets LINKS swapgrid::base SOURCES
    form_widgets.cpp
    icons.cpp
    run_task.cpp
    save_path.cpp)
