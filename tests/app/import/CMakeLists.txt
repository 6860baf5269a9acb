swapgrid_test(import_test.cpp swapgrid::import)
