file(GLOB sources CONFIGURE_DEPENDS *.cpp)
swapgrid_library(exporting LINKS swapgrid::export swapgrid::widgets
    SOURCES ${sources})

if(SWAPGRID_OPTIONAL_LIBRARIES)
    find_package(Qt6 6.4 QUIET COMPONENTS PrintSupport)
endif()
if(SWAPGRID_OPTIONAL_LIBRARIES AND TARGET Qt6::PrintSupport)
    # Its own definition, which the code does not use, would clash with the precompiled headers.
    set_property(TARGET Qt6::PrintSupport PROPERTY INTERFACE_COMPILE_DEFINITIONS "")
    target_link_libraries(swapgrid_exporting PRIVATE Qt6::PrintSupport)
    swapgrid_note_library(swapgrid_exporting QTPRINT 1)
else()
    swapgrid_note_library(swapgrid_exporting QTPRINT 0)
endif()
