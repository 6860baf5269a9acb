swapgrid_library(pictures LINKS swapgrid::board SOURCES
    decode.cpp
    disk_cache.cpp
    exif.cpp
    exif_block.cpp
    file_stamp.cpp
    formats.cpp
    import.cpp
    jpeg.cpp
    picture_watcher.cpp
    png.cpp
    relink.cpp
    sort_keys.cpp
    thumbnail_queue.cpp
    thumbnails.cpp)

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
