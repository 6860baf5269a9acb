swapgrid_library(export LINKS swapgrid::board swapgrid::faces swapgrid::pictures SOURCES
    adopt_pictures.cpp
    board_folder.cpp
    csv_export.cpp
    file_names.cpp
    image_export.cpp
    missing_pictures.cpp
    new_files.cpp
    numbered_copies.cpp
    pdf_export.cpp
    pdf_pages.cpp
    pdf_text.cpp
    sheet.cpp
    sheet_painter.cpp)
