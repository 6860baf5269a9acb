swapgrid_test(drag_test.cpp swapgrid::core)
swapgrid_test(random_drags_test.cpp swapgrid::core)
