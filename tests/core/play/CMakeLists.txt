swapgrid_test(bounce_test.cpp swapgrid::rules)
swapgrid_test(bricks_test.cpp swapgrid::rules)
swapgrid_test(claw_test.cpp swapgrid::rules)
