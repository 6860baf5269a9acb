swapgrid_test(sheet_dialogs_test.cpp swapgrid::exporting)
