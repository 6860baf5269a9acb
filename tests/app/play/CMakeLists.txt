swapgrid_test(games_test.cpp swapgrid::play)
