swapgrid_optional_library(swapgrid_export QPDF libqpdf>=11.3)
swapgrid_optional_library(swapgrid_export CBZ_WRITER zlib)
swapgrid_optional_library(swapgrid_export TIFF_WRITER libtiff-4>=4.5)
target_sources(swapgrid_export PRIVATE
    book.cpp
    book_files.cpp
    cbz_book.cpp
    excerpt.cpp
    pdf_book.cpp)
if(SWAPGRID_HAS_CBZ_WRITER)
    target_sources(swapgrid_export PRIVATE zip_writer.cpp)
endif()
if(SWAPGRID_HAS_QPDF)
    # As C++20, Clang cannot compile one defaulted destructor in qpdf 11.3's JSON.hh. A copy that
    # spells it out is included first, and its include guard keeps the original out.
    file(READ ${QPDF_INCLUDEDIR}/qpdf/JSON.hh json_header)
    string(REPLACE "~JSON_array() = default;" "~JSON_array() {}" json_header "${json_header}")
    file(CONFIGURE OUTPUT system/qpdf_json.h CONTENT "@json_header@" @ONLY)
    target_include_directories(swapgrid_export SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/system)
    target_sources(swapgrid_export PRIVATE
        pdf/bookmarks.cpp
        pdf/catalog.cpp
        pdf/content_reader.cpp
        pdf/copied_images.cpp
        pdf/hidden_content.cpp
        pdf/layers.cpp
        pdf/object_copier.cpp
        pdf/page_content.cpp
        pdf/page_geometry.cpp
        pdf/picture_pages.cpp
        pdf/picture_samples.cpp
        pdf/source_document.cpp
        pdf/source_pdf.cpp)
endif()
