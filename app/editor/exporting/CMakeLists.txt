swapgrid_library(exporting LINKS swapgrid::export swapgrid::tasks SOURCES
    board_folder_dialog.cpp
    copies_dialog.cpp
    export_dialog.cpp
    export_flows.cpp
    export_preview.cpp
    folder_field.cpp
    pdf_dialog.cpp
    picture_dialog.cpp)
