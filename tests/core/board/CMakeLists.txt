swapgrid_test(lists_test.cpp swapgrid::board)
