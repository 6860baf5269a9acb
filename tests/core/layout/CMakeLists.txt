swapgrid_test(layout_test.cpp swapgrid::core)
swapgrid_test(cells_test.cpp swapgrid::core)
swapgrid_test(sections_test.cpp swapgrid::core)
