swapgrid_library(pictures LINKS swapgrid::board SOURCES
    cache/disk_cache.cpp
    cache/picture_watcher.cpp
    cache/quick_png.cpp
    cache/thumbnail_queue.cpp
    cache/thumbnails.cpp
    cropping.cpp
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
    decoders/tiff_pages.cpp
    decoders/vips_decoder.cpp
    file_stamp.cpp
    formats.cpp
    jpeg_cut.cpp
    metadata.cpp
    metadata_blocks.cpp
    picture_sizes.cpp)

swapgrid_optional_library(swapgrid_pictures EXIV2 exiv2)
swapgrid_optional_library(swapgrid_pictures LIBARCHIVE libarchive)
swapgrid_optional_library(swapgrid_pictures LIBHEIF libheif)
swapgrid_optional_library(swapgrid_pictures LIBJPEG libjpeg)
swapgrid_optional_library(swapgrid_pictures LIBRAW libraw_r)
swapgrid_optional_library(swapgrid_pictures LIBTIFF libtiff-4)
swapgrid_optional_library(swapgrid_pictures POPPLER poppler SplashOutputDev.h)

swapgrid_find_library(swapgrid_pictures LIBVIPS vips-cpp)
if(SWAPGRID_HAS_LIBVIPS)
    add_subdirectory(vips)
endif()
