swapgrid_tests(. swapgrid::grid)

# These are written when CMake runs, so that clang-tidy finds them without a build. A definition on
# the target would clash with the precompiled headers.
get_target_property(uic Qt6::uic LOCATION)
execute_process(COMMAND ${uic} ${CMAKE_CURRENT_SOURCE_DIR}/form.ui OUTPUT_VARIABLE form
    COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT ui_form.h CONTENT "// NOLINTBEGIN\n${form}// NOLINTEND\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS form.ui)
set(plugin "")
if(TARGET swapgrid_designer)
    set(plugin $<TARGET_FILE:swapgrid_designer>)
    add_dependencies(grid_hosts_tests swapgrid_designer)
endif()
file(GENERATE OUTPUT widget_build.h CONTENT "#pragma once
#define PROJECT_VERSION \"${PROJECT_VERSION}\"
#define HAS_DESIGNER_PLUGIN $<TARGET_EXISTS:swapgrid_designer>
#define DESIGNER_PLUGIN \"${plugin}\"
")
target_include_directories(grid_hosts_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
