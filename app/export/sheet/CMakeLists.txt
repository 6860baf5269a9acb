target_sources(swapgrid_export PRIVATE
    export_layout.cpp
    image_export.cpp
    pdf_export.cpp
    pdf_pages.cpp
    pdf_text.cpp
    sheet_painter.cpp)
