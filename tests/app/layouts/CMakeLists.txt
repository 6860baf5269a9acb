swapgrid_test(control_test.cpp swapgrid::grid)
swapgrid_test(layouts_test.cpp swapgrid::grid)
swapgrid_test(transfer_test.cpp swapgrid::grid)
