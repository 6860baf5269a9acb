swapgrid_test(import_test.cpp swapgrid::import)
swapgrid_test(folders_test.cpp swapgrid::import)
