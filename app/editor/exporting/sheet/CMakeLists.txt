file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(swapgrid_exporting PRIVATE ${sources})
