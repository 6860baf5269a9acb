swapgrid_test(file_export_test.cpp swapgrid::export swapgrid::resources)
swapgrid_test(sheet_export_test.cpp swapgrid::export)
