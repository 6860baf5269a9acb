swapgrid_library(core CORE FOLDERS drag geometry layout)
target_sources(swapgrid_core PRIVATE include/swapgrid/drag_options.h)
target_include_directories(swapgrid_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

if(NOT SWAPGRID_BUILD_APP)
    return()
endif()

swapgrid_library(base CORE FOLDERS base)
swapgrid_optional_library(swapgrid_base UCHARDET uchardet)
# iconv is part of the C library on Linux, and has no pkg-config module.
find_package(Iconv QUIET)
if(Iconv_FOUND)
    target_link_libraries(swapgrid_base PRIVATE Iconv::Iconv)
    swapgrid_note_library(swapgrid_base ICONV 1)
else()
    swapgrid_note_library(swapgrid_base ICONV 0)
endif()

swapgrid_library(board CORE FOLDERS board LINKS swapgrid::base swapgrid::core)
swapgrid_library(formats CORE FOLDERS formats LINKS swapgrid::board)
swapgrid_library(rules CORE FOLDERS play LINKS swapgrid::core)
