swapgrid_test(sheet_export_test.cpp swapgrid::export)
swapgrid_test(contact_sheet_test.cpp swapgrid::export)
