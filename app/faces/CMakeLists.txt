swapgrid_library(faces LINKS swapgrid::board SOURCES
    badges.cpp
    face.cpp
    face_style.cpp
    face_text.cpp
    heading_face.cpp
    text_block.cpp
    text_line.cpp)
