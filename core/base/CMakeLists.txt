swapgrid_library(base CORE SOURCES
    files.cpp
    text_file.cpp)
swapgrid_optional_library(swapgrid_base UCHARDET uchardet)

# iconv is part of the C library on Linux, and has no pkg-config module.
find_package(Iconv QUIET)
if(Iconv_FOUND)
    target_link_libraries(swapgrid_base PRIVATE Iconv::Iconv)
    swapgrid_note_library(swapgrid_base ICONV 1)
else()
    swapgrid_note_library(swapgrid_base ICONV 0)
endif()
