swapgrid_test(tile_faces_test.cpp swapgrid::editor swapgrid::resources)
