swapgrid_library(pictures LINKS swapgrid::board SOURCES
    decode.cpp
    cache/disk_cache.cpp
    documents.cpp
    metadata.cpp
    exif.cpp
    exif_block.cpp
    file_stamp.cpp
    formats.cpp
    inks.cpp
    jpeg.cpp
    cache/picture_watcher.cpp
    png.cpp
    table_profiles.cpp
    cache/thumbnail_queue.cpp
    cache/thumbnails.cpp)

option(SWAPGRID_USE_LIBEXIF "Read capture times and embedded previews, if libexif is found" ON)
if(SWAPGRID_USE_LIBEXIF)
    find_path(EXIF_INCLUDE_DIR libexif/exif-data.h)
    find_library(EXIF_LIBRARY exif)
endif()
if(SWAPGRID_USE_LIBEXIF AND EXIF_INCLUDE_DIR AND EXIF_LIBRARY)
    target_include_directories(swapgrid_pictures SYSTEM PRIVATE ${EXIF_INCLUDE_DIR})
    target_link_libraries(swapgrid_pictures PRIVATE ${EXIF_LIBRARY})
    # A definition on the target would differ from those of the precompiled headers.
    set_property(SOURCE exif.cpp PROPERTY COMPILE_DEFINITIONS SWAPGRID_HAS_LIBEXIF)
else()
    message(STATUS "Without libexif: sorting by capture time and embedded previews are off")
endif()

if(Qt6_VERSION VERSION_LESS 6.8)
    find_package(JPEG QUIET)
    find_package(TIFF QUIET)
    find_package(ZLIB QUIET)
    find_path(LCMS_INCLUDE_DIR lcms2.h)
    find_library(LCMS_LIBRARY lcms2)
    if(JPEG_FOUND AND TIFF_FOUND AND ZLIB_FOUND AND LCMS_INCLUDE_DIR AND LCMS_LIBRARY)
        target_include_directories(swapgrid_pictures SYSTEM PRIVATE ${LCMS_INCLUDE_DIR})
        target_link_libraries(swapgrid_pictures PRIVATE
            JPEG::JPEG TIFF::TIFF ZLIB::ZLIB ${LCMS_LIBRARY})
        set_property(SOURCE inks.cpp table_profiles.cpp
            PROPERTY COMPILE_DEFINITIONS SWAPGRID_HAS_LITTLE_CMS)
    else()
        message(STATUS "Without all of Little CMS, libjpeg, libtiff and zlib: "
            "CMYK pictures lose their colour profiles")
    endif()
endif()
