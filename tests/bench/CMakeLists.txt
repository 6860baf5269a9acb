swapgrid_test_program(play_bench.cpp swapgrid::rules)
