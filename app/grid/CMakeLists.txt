file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp include/*.h)
swapgrid_library(grid LINKS swapgrid::core SOURCES ${sources})
target_include_directories(swapgrid_grid PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
