file(GLOB sources CONFIGURE_DEPENDS *.cpp)
swapgrid_library(formats CORE LINKS swapgrid::board SOURCES ${sources})
