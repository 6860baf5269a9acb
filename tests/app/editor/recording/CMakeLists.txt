swapgrid_test(save_trace_test.cpp swapgrid::editor swapgrid::resources)
