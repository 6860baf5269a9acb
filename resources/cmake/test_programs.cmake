# How tests and benchmarks are built. Their programs are left in the build tree's tests/bin.

set(generated ${swapgrid_BINARY_DIR}/tests/generated)
file(GENERATE OUTPUT ${generated}/program_path.h
    CONTENT "#pragma once\n#define SWAPGRID_PROGRAM \"$<TARGET_FILE:swapgrid>\"\n")

function(swapgrid_configure_test target)
    swapgrid_configure(${target})
    # Test files reuse each other's private names, so they cannot share a unity build.
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${swapgrid_BINARY_DIR}/tests/bin)
    # A test includes its own .moc file, so this one is empty, and loading headers is all its cost.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    if(Qt6_VERSION MATCHES "^6\\.8\\." AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wno-conversion) # for QTRY_VERIFY's own code
    endif()
    target_include_directories(${target} PRIVATE
        ${swapgrid_SOURCE_DIR}/tests ${swapgrid_BINARY_DIR}/tests/generated)
    target_compile_definitions(${target} PRIVATE
        SWAPGRID_FIXTURES="${swapgrid_SOURCE_DIR}/tests/fixtures")
    target_link_libraries(${target} PRIVATE Qt6::Widgets Qt6::Test ${ARGN})
endfunction()

add_library(swapgrid_test_main OBJECT test_program.cpp)
target_compile_features(swapgrid_test_main PRIVATE cxx_std_20)
target_link_libraries(swapgrid_test_main PRIVATE Qt6::Widgets Qt6::Test)

# swapgrid_tests(FOLDER [RUNS_SWAPGRID] LIBRARY...) builds the folder's *_test.cpp files into one
# program: app/grid/input gives grid_input_tests. Each file is a CTest test, run with no display and
# a home of its own, and its name is also a target that builds the program.
function(swapgrid_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg RUNS_SWAPGRID "" "")
    file(REAL_PATH ${folder} path BASE_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    string(REGEX REPLACE "^.*/tests/(app/)?" "" subject ${path})
    string(MAKE_C_IDENTIFIER ${subject}_tests program)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)

    add_executable(${program} ${sources})
    swapgrid_configure_test(${program} swapgrid_test_main ${arg_UNPARSED_ARGUMENTS})
    swapgrid_skip_optimising(${program})
    swapgrid_reuse_headers(${program} test)
    if(arg_RUNS_SWAPGRID)
        add_dependencies(${program} swapgrid)
    endif()

    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_custom_target(${name} DEPENDS ${program})
        add_test(NAME ${name} COMMAND ${program} ${name})
        set(home ${swapgrid_BINARY_DIR}/tests/home/${name})
        set(environment QT_QPA_PLATFORM=offscreen
            XDG_CACHE_HOME=${home}/cache XDG_CONFIG_HOME=${home}/config XDG_DATA_HOME=${home}/data)
        set_tests_properties(${name} PROPERTIES
            TIMEOUT 300 LABELS ${program} ENVIRONMENT "${environment}")
        if(SWAPGRID_FAIL_SKIPPED_TESTS)
            set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "\nSKIP +: ")
        endif()
    endforeach()
endfunction()

# swapgrid_benchmark(FILE LIBRARY...) builds one benchmark, named after its file.
function(swapgrid_benchmark source)
    cmake_path(GET source STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    swapgrid_configure_test(${name} ${ARGN})
    # A benchmark times its own code too, so it cannot share the tests' unoptimised headers.
    if(NOT CMAKE_BUILD_TYPE MATCHES "Rel")
        swapgrid_skip_optimising(${name})
        swapgrid_reuse_headers(${name} test)
    endif()
    add_dependencies(benchmarks ${name})
endfunction()
