# Rays and sweeps serve only the games, so they are compiled here and stay out of the widget.
swapgrid_library(rules CORE LINKS swapgrid::core SOURCES
    ../geometry/rays.cpp
    ../geometry/sweeps.cpp
    bounce.cpp
    brick_wall.cpp
    bricks.cpp
    claw.cpp
    claw_levels.cpp
    paddle.cpp
    pair_grid.cpp)
