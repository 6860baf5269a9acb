swapgrid_library(board CORE LINKS swapgrid::core SOURCES
    board.cpp
    lists.cpp
    lists_rows.cpp
    lists_shape.cpp
    sorting.cpp)
