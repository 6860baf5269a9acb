swapgrid_library(pictures LINKS swapgrid::board SOURCES
    cache/disk_cache.cpp
    cache/picture_watcher.cpp
    cache/quick_png.cpp
    cache/thumbnail_queue.cpp
    cache/thumbnails.cpp
    decode.cpp
    decoders/colors.cpp
    decoders/comic_decoder.cpp
    decoders/decoder.cpp
    decoders/heif_decoder.cpp
    decoders/jpeg_decoder.cpp
    decoders/pdf_decoder.cpp
    decoders/picture_reader.cpp
    decoders/qt_decoder.cpp
    decoders/raw_decoder.cpp
    decoders/vips_decoder.cpp
    documents.cpp
    file_stamp.cpp
    formats.cpp
    metadata.cpp)

swapgrid_optional_library(swapgrid_pictures EXIV2 exiv2)
swapgrid_optional_library(swapgrid_pictures LIBARCHIVE libarchive)
swapgrid_optional_library(swapgrid_pictures LIBHEIF libheif)
swapgrid_optional_library(swapgrid_pictures LIBJPEG libjpeg)
swapgrid_optional_library(swapgrid_pictures LIBRAW libraw_r)
swapgrid_optional_library(swapgrid_pictures LIBVIPS vips-cpp)
if(SWAPGRID_HAS_LIBVIPS)
    # libvips asks for -pthread, which would clash with the precompiled headers.
    set_property(TARGET PkgConfig::LIBVIPS PROPERTY INTERFACE_COMPILE_OPTIONS "")
endif()
if(SWAPGRID_HAS_LIBRAW)
    # LibRaw asks for -fopenmp, which only its own code needs and Clang may have no library for.
    set_property(TARGET PkgConfig::LIBRAW PROPERTY INTERFACE_LINK_OPTIONS "")
endif()

if(SWAPGRID_OPTIONAL_LIBRARIES)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS Pdf)
endif()
if(SWAPGRID_OPTIONAL_LIBRARIES AND TARGET Qt6::Pdf)
    # The library alone: its definitions would clash with the precompiled headers.
    target_link_libraries(swapgrid_pictures PRIVATE $<TARGET_LINKER_FILE:Qt6::Pdf>)
    swapgrid_note_library(swapgrid_pictures QTPDF 1)
else()
    swapgrid_note_library(swapgrid_pictures QTPDF 0)
endif()
