# The widget as a relocatable CMake package: the install component "library".

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/swapgrid)

install(TARGETS swapgrid_core swapgrid_grid EXPORT swapgrid
    ARCHIVE COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY core/include/ app/grid/include/ TYPE INCLUDE COMPONENT library)
install(EXPORT swapgrid NAMESPACE swapgrid:: FILE swapgrid-targets.cmake
    DESTINATION ${package_dir} COMPONENT library)

write_basic_package_version_file(swapgrid-config-version.cmake COMPATIBILITY SameMajorVersion)
configure_file(resources/cmake/swapgrid-config.cmake.in swapgrid-config.cmake @ONLY)
install(FILES
    ${PROJECT_BINARY_DIR}/swapgrid-config.cmake
    ${PROJECT_BINARY_DIR}/swapgrid-config-version.cmake
    DESTINATION ${package_dir} COMPONENT library)

# The pkg-config file finds the rest from its own place, so that it too can be moved.
set(pkgconfig_dir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${pkgconfig_dir}
    OUTPUT_VARIABLE pkgconfig_to_include)
configure_file(resources/cmake/swapgrid.pc.in swapgrid.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/swapgrid.pc
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)

# A component of its own, so that the library can be installed without building the plugin.
if(TARGET swapgrid_designer)
    install(TARGETS swapgrid_designer
        LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/qt6/plugins/designer COMPONENT designer)
endif()
