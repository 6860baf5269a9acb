# swapgrid_test_program(FILE LIBRARY...) builds one Qt Test program, named after its file.
function(swapgrid_test_program file)
    cmake_path(GET file STEM name)
    add_executable(${name} ${file})
    swapgrid_configure(${name})
    # In a unity build GCC takes the one source for a header, and warns of its anonymous namespace.
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    # A test includes its own .moc file, so this one is empty, and loading headers is all its cost.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    # A benchmark times its own code too, so it cannot share the tests' unoptimised headers.
    if(NOT name MATCHES "_bench$" OR NOT CMAKE_BUILD_TYPE MATCHES "Rel")
        swapgrid_skip_optimising(${name})
        swapgrid_reuse_headers(${name} test)
    endif()
    target_include_directories(${name} PRIVATE ${swapgrid_SOURCE_DIR}/tests)
    target_compile_definitions(${name} PRIVATE
        SWAPGRID_FIXTURES="${swapgrid_SOURCE_DIR}/tests/fixtures")
    target_link_libraries(${name} PRIVATE Qt6::Widgets Qt6::Test ${ARGN})
endfunction()

# swapgrid_test(FILE LIBRARY...) also runs it under CTest, with no display and a home of its own.
function(swapgrid_test file)
    swapgrid_test_program(${file} ${ARGN})
    cmake_path(GET file STEM name)
    set(home ${CMAKE_CURRENT_BINARY_DIR}/home/${name})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;XDG_CACHE_HOME=${home}/cache;XDG_CONFIG_HOME=${home}/config;XDG_DATA_HOME=${home}/data")
endfunction()

# Every folder that has a CMakeLists.txt takes part. The examples are projects of their own.
file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(FILTER lists INCLUDE REGEX "^(app|bench|core|e2e|resources)/")
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
