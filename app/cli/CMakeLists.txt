swapgrid_library(cli LINKS swapgrid::export swapgrid::import SOURCES
    application.cpp
    arguments.cpp
    board_commands.cpp
    command_line.cpp
    console.cpp
    export_command.cpp
    help.cpp
    trace_commands.cpp)
file(CONFIGURE OUTPUT version.h CONTENT "#define SWAPGRID_VERSION \"${PROJECT_VERSION}\"\n")
target_include_directories(swapgrid_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
