swapgrid_test(command_line_test.cpp swapgrid::formats)
add_dependencies(command_line_test swapgrid)
file(GENERATE OUTPUT program_path.h CONTENT "#define SWAPGRID_PROGRAM \"$<TARGET_FILE:swapgrid>\"\n")
target_include_directories(command_line_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
