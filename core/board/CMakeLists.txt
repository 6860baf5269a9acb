file(GLOB sources CONFIGURE_DEPENDS *.cpp)
swapgrid_library(board CORE LINKS swapgrid::base swapgrid::core SOURCES ${sources})
