# Benchmarks are built only on request: by name, or all by the target "benchmarks".
add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS sources)
    swapgrid_test_program(${source} swapgrid::editor swapgrid::resources)
    cmake_path(GET source STEM name)
    set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    add_dependencies(benchmarks ${name})
endforeach()
