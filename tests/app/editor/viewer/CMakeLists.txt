swapgrid_test(picture_viewer_test.cpp swapgrid::viewer)
