swapgrid_test(sheet_export_test.cpp swapgrid::export)
