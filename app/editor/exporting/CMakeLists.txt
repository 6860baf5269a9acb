file(GLOB sources CONFIGURE_DEPENDS *.cpp)
swapgrid_library(exporting LINKS swapgrid::export swapgrid::widgets
    SOURCES ${sources})
