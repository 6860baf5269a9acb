swapgrid_test(importing_test.cpp swapgrid::editor swapgrid::resources)
