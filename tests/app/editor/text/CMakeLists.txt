swapgrid_test(text_tools_test.cpp swapgrid::editor swapgrid::resources)
