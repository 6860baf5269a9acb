swapgrid_library(play LINKS swapgrid::faces swapgrid::pictures swapgrid::rules SOURCES
    bounce_scene.cpp
    bricks_scene.cpp
    claw_art.cpp
    claw_scene.cpp
    drawing.cpp
    game_view.cpp
    game_window.cpp
    games.cpp
    sparks.cpp
    game_piece_cache.cpp)
