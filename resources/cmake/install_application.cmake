# The program with its desktop integration, the install component "application", and its .deb.

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME application)
install(TARGETS swapgrid)
if(TARGET swapgrid_vips)
    cmake_path(SET plugin_dir NORMALIZE ${CMAKE_INSTALL_BINDIR}/../lib/swapgrid/plugins)
    install(TARGETS swapgrid_vips LIBRARY DESTINATION ${plugin_dir})
endif()
if(NOT UNIX OR APPLE)
    return()
endif()

set(share ${CMAKE_INSTALL_DATADIR})
install(FILES resources/desktop/swapgrid.desktop DESTINATION ${share}/applications)
install(FILES resources/desktop/swapgrid.xml DESTINATION ${share}/mime/packages)
install(FILES resources/desktop/app.swapgrid.SwapGrid.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES resources/icons/swapgrid.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
foreach(size 32 48 64 128 256)
    install(FILES resources/icons/swapgrid-${size}.png RENAME swapgrid.png
        DESTINATION ${share}/icons/hicolor/${size}x${size}/apps)
endforeach()

set(manual ${PROJECT_BINARY_DIR}/swapgrid.1)
configure_file(resources/desktop/swapgrid.1.in ${manual} @ONLY)
find_program(SWAPGRID_GZIP gzip)
if(SWAPGRID_GZIP)
    execute_process(COMMAND ${SWAPGRID_GZIP} -9nf ${manual} COMMAND_ERROR_IS_FATAL ANY)
    string(APPEND manual .gz)
endif()
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "SwapGrid" CACHE STRING "The package's maintainer, as Name <address>")
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} swapgrid application /)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "SwapGrid lays pictures and cards out as a grid of tiles. Drag one and the
others glide out of its way. Save the order as a board, or export it as a
contact sheet, a PDF, a list or numbered copies of the pictures.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins are loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, hicolor-icon-theme")
if(SWAPGRID_HAS_LIBHEIF AND LIBHEIF_VERSION VERSION_GREATER_EQUAL 1.16)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS
        ", libheif-plugin-libde265, libheif-plugin-dav1d | libheif-plugin-aomdec")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk")
include(CPack)
