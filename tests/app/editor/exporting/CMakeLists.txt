swapgrid_test(export_flows_test.cpp swapgrid::exporting)
