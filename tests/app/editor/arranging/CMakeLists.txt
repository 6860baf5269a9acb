swapgrid_test(arranging_test.cpp swapgrid::editor swapgrid::resources)
