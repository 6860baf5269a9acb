add_subdirectory(grid)

if(NOT SWAPGRID_BUILD_APP)
    return()
endif()

add_subdirectory(faces)
add_subdirectory(pictures)
add_subdirectory(play)
add_subdirectory(export)
add_subdirectory(editor/viewer)
add_subdirectory(editor)
