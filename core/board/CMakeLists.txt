swapgrid_library(board CORE LINKS swapgrid::core SOURCES
    board.cpp)
