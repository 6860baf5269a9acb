# The Qt Designer plugin. It is built where Qt's UiPlugin module is installed, but not for a host
# that has SwapGrid as a subproject.
option(SWAPGRID_BUILD_DESIGNER_PLUGIN "Build the Qt Designer plugin" ${swapgrid_IS_TOP_LEVEL})
if(NOT SWAPGRID_BUILD_DESIGNER_PLUGIN)
    return()
endif()
find_package(Qt6 QUIET COMPONENTS UiPlugin)
if(NOT TARGET Qt6::UiPlugin)
    message(STATUS "Building without the Qt Designer plugin: Qt's UiPlugin module is not installed")
    return()
endif()

add_library(swapgrid_designer MODULE designer_plugin.cpp)
swapgrid_configure(swapgrid_designer)
set_target_properties(swapgrid_designer PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${swapgrid_BINARY_DIR}/plugins/designer)
target_link_libraries(swapgrid_designer PRIVATE swapgrid::grid Qt6::UiPlugin)
