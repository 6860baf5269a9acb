target_sources(swapgrid_exporting PRIVATE
    export_preview.cpp
    pdf_dialog.cpp
    picture_dialog.cpp
    sheet_flows.cpp)
