swapgrid_library(viewer LINKS swapgrid::faces swapgrid::pictures swapgrid::widgets SOURCES
    picture_canvas.cpp
    picture_details.cpp
    picture_viewer.cpp
    viewer_button.cpp)
