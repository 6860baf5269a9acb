swapgrid_test(resources_test.cpp swapgrid::board swapgrid::resources)
