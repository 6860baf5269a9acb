file(GLOB sources CONFIGURE_DEPENDS *.cpp files/*.cpp sheet/*.cpp)
swapgrid_library(export LINKS swapgrid::faces swapgrid::formats swapgrid::pictures
    SOURCES ${sources})
add_subdirectory(book)
