swapgrid_library(exporting LINKS swapgrid::export swapgrid::widgets SOURCES
    board_folder_dialog.cpp
    book_dialog.cpp
    copies_dialog.cpp
    copies_table.cpp
    export_context.cpp
    export_dialog.cpp
    export_flows.cpp
    folder_field.cpp
    pages_preview.cpp
    scope_box.cpp)
add_subdirectory(sheet)
