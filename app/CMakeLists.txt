add_subdirectory(grid)
add_subdirectory(designer)

if(NOT SWAPGRID_BUILD_APP)
    return()
endif()

swapgrid_library(faces FOLDERS faces LINKS swapgrid::board)
add_subdirectory(pictures)
add_subdirectory(import)
swapgrid_library(play FOLDERS play LINKS swapgrid::faces swapgrid::pictures swapgrid::rules)
add_subdirectory(export)
add_subdirectory(editor)

swapgrid_library(cli FOLDERS cli LINKS swapgrid::export swapgrid::import)
file(CONFIGURE OUTPUT cli/version.h CONTENT "#define SWAPGRID_APP_VERSION \"${PROJECT_VERSION}\"\n")
target_include_directories(swapgrid_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/cli)

add_executable(swapgrid main.cpp)
swapgrid_configure(swapgrid)
set_target_properties(swapgrid PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(swapgrid PRIVATE swapgrid::cli swapgrid::editor swapgrid::resources)

# Each example is a project of its own. They are also built with the tests, under the same warnings.
if(SWAPGRID_BUILD_TESTS)
    foreach(example dashboard filmstrip kanban)
        add_subdirectory(examples/${example})
        swapgrid_configure(${example})
    endforeach()
endif()
