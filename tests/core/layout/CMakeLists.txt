swapgrid_test(layout_test.cpp swapgrid::core)
