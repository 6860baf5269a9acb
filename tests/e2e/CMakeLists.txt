swapgrid_test(window_test.cpp swapgrid::formats)
add_dependencies(window_test swapgrid)
file(GENERATE OUTPUT program_path.h CONTENT "#define SWAPGRID_PROGRAM \"$<TARGET_FILE:swapgrid>\"\n")
target_include_directories(window_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
