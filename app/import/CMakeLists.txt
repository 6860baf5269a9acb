swapgrid_library(import LINKS swapgrid::formats swapgrid::pictures SOURCES
    import.cpp
    relink.cpp
    sort_keys.cpp)
