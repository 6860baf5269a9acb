swapgrid_library(faces LINKS swapgrid::board SOURCES
    face.cpp
    text_line.cpp)
