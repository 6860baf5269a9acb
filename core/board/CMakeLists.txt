swapgrid_library(board CORE LINKS swapgrid::base swapgrid::core SOURCES
    board.cpp
    board_layout.cpp
    colors.cpp
    sorting.cpp)
