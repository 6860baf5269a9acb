swapgrid_test(lists_test.cpp swapgrid::formats)
swapgrid_test(board_file_test.cpp swapgrid::formats)
swapgrid_test(trace_file_test.cpp swapgrid::formats)
swapgrid_test(board_versions_test.cpp swapgrid::formats)
