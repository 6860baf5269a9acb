swapgrid_test_program(play_bench.cpp swapgrid::rules)
swapgrid_test_program(pictures_bench.cpp swapgrid::export)
swapgrid_test_program(grid_bench.cpp swapgrid::editor swapgrid::resources)
swapgrid_test_program(files_bench.cpp swapgrid::board)
