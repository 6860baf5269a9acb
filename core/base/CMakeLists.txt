swapgrid_library(base CORE SOURCES
    files.cpp)
