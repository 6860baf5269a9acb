add_subdirectory(grid)
add_subdirectory(designer)

if(NOT SWAPGRID_BUILD_APP)
    return()
endif()

add_subdirectory(faces)
add_subdirectory(pictures)
add_subdirectory(import)
add_subdirectory(play)
add_subdirectory(export)
add_subdirectory(editor)
add_subdirectory(cli)

add_executable(swapgrid main.cpp)
swapgrid_configure(swapgrid)
swapgrid_reuse_headers(swapgrid widgets)
set_target_properties(swapgrid PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(swapgrid PRIVATE swapgrid::cli swapgrid::editor swapgrid::resources)

add_subdirectory(examples)
