file(GLOB sources CONFIGURE_DEPENDS *.cpp)
swapgrid_library(cli LINKS swapgrid::export swapgrid::import SOURCES ${sources})
file(CONFIGURE OUTPUT version.h CONTENT "#define SWAPGRID_APP_VERSION \"${PROJECT_VERSION}\"\n")
target_include_directories(swapgrid_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
