file(GLOB benchmarks CONFIGURE_DEPENDS *_bench.cpp)
foreach(benchmark IN LISTS benchmarks)
    swapgrid_test_program(${benchmark} swapgrid::editor swapgrid::resources)
endforeach()
