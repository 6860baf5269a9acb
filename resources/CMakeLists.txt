# swapgrid::resources holds the sample board, the icon and the translations. They are object files,
# because a linker would drop them from a static library: nothing refers to them by name.
add_library(swapgrid_resource_objects OBJECT)
target_link_libraries(swapgrid_resource_objects PRIVATE Qt6::Core)
set_target_properties(swapgrid_resource_objects PROPERTIES UNITY_BUILD OFF)
add_library(swapgrid_resources INTERFACE)
add_library(swapgrid::resources ALIAS swapgrid_resources)
target_link_libraries(swapgrid_resources INTERFACE
    swapgrid_resource_objects $<TARGET_OBJECTS:swapgrid_resource_objects>)

file(GLOB pictures CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} sample/pictures/*.png)
set_source_files_properties(icons/swapgrid-256.png PROPERTIES QT_RESOURCE_ALIAS icons/swapgrid.png)
qt_add_resources(swapgrid_resource_objects artwork PREFIX /
    FILES icons/swapgrid-256.png sample/sample.swapgrid ${pictures})

# Qt's LinguistTools package would need all of Qt's other tools installed; the one program will do.
find_program(SWAPGRID_LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX} PATH_SUFFIXES ${QT6_INSTALL_BINS}
    NO_DEFAULT_PATH)
file(GLOB translations CONFIGURE_DEPENDS translations/*.ts)
if(NOT SWAPGRID_LRELEASE)
    message(STATUS "Qt's lrelease was not found: SwapGrid will be in English only")
    return()
endif()
foreach(source IN LISTS translations)
    cmake_path(GET source STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${source} VERBATIM
        COMMAND ${SWAPGRID_LRELEASE} -silent ${source} -qm ${compiled})
    qt_add_resources(swapgrid_resource_objects ${name} PREFIX /translations
        BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endforeach()
