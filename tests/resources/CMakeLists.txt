swapgrid_test(resources_test.cpp swapgrid::formats swapgrid::resources)

swapgrid_test(translations_test.cpp swapgrid::resources)
add_dependencies(translations_test swapgrid)
file(GENERATE OUTPUT program_path.h CONTENT "#define SWAPGRID_PROGRAM \"$<TARGET_FILE:swapgrid>\"\n")
target_include_directories(translations_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(translations_test PRIVATE
    SWAPGRID_TRANSLATIONS="${swapgrid_SOURCE_DIR}/resources/translations")
