swapgrid_library(viewer LINKS swapgrid::faces swapgrid::pictures SOURCES
    picture_viewer.cpp
    viewer_stage.cpp)
