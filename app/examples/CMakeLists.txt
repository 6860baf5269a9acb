# Each example is a project of its own. They are also built with the tests, under the same warnings.
if(SWAPGRID_BUILD_TESTS)
    foreach(example dashboard kanban)
        add_subdirectory(${example})
        swapgrid_configure(${example})
    endforeach()
endif()
