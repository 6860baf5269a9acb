file(GLOB sources CONFIGURE_DEPENDS *.cpp)
swapgrid_library(widgets LINKS swapgrid::base SOURCES ${sources})
