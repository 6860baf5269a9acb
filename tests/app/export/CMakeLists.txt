swapgrid_test(file_export_test.cpp swapgrid::export swapgrid::resources)
