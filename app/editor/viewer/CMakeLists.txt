swapgrid_library(viewer LINKS swapgrid::faces swapgrid::pictures swapgrid::widgets SOURCES
    picture_canvas.cpp
    picture_viewer.cpp)
