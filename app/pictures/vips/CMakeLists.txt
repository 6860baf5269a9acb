# The plugin that links libvips. A program finds it in ../lib/swapgrid/plugins, from its own folder.

add_library(swapgrid_vips MODULE vips_plugin.cpp)
swapgrid_configure(swapgrid_vips)
swapgrid_expose_headers(swapgrid_vips ..)
set_target_properties(swapgrid_vips PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${swapgrid_BINARY_DIR}/lib/swapgrid/plugins)
target_link_libraries(swapgrid_vips PRIVATE swapgrid::base Qt6::Gui PkgConfig::LIBVIPS)
add_dependencies(swapgrid_pictures swapgrid_vips)

if(SWAPGRID_BUILD_TESTS)
    set(for_tests ${swapgrid_BINARY_DIR}/tests/lib/swapgrid/plugins)
    add_custom_command(TARGET swapgrid_vips POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E make_directory ${for_tests}
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:swapgrid_vips> ${for_tests})
endif()
