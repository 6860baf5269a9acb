swapgrid_library(base CORE SOURCES
    files.cpp
    text_file.cpp)
swapgrid_optional_library(swapgrid_base UCHARDET uchardet)
