file(GLOB sources CONFIGURE_DEPENDS *.cpp)
swapgrid_library(import LINKS swapgrid::formats swapgrid::pictures SOURCES ${sources})
