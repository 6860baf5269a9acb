swapgrid_test_program(play_bench.cpp swapgrid::rules)
swapgrid_test_program(pictures_bench.cpp swapgrid::export)
