include(${swapgrid_SOURCE_DIR}/resources/cmake/test_programs.cmake)

# A program to a folder. A new *_test.cpp in one of these folders needs no line here.
swapgrid_tests(core/board swapgrid::board)
swapgrid_tests(core/drag swapgrid::core)
swapgrid_tests(core/formats swapgrid::formats)
swapgrid_tests(core/layout swapgrid::core)
swapgrid_tests(core/play swapgrid::rules)

add_subdirectory(app/grid/hosts)
swapgrid_tests(app/grid/input swapgrid::grid)
swapgrid_tests(app/grid/layouts swapgrid::grid)
swapgrid_tests(app/grid/model swapgrid::grid)
swapgrid_tests(app/grid/transfer swapgrid::grid)

add_subdirectory(app/pictures)
swapgrid_tests(app/import swapgrid::import)

swapgrid_tests(app/export RUNS_SWAPGRID swapgrid::export swapgrid::resources)
add_library(swapgrid_test_faults OBJECT app/export/update/faults.cpp)
swapgrid_configure(swapgrid_test_faults)
target_include_directories(swapgrid_test_faults PRIVATE .)
target_link_libraries(swapgrid_test_faults PRIVATE Qt6::Core)
swapgrid_tests(app/export/update swapgrid::export swapgrid_test_faults)
swapgrid_tests(app/export/sheet RUNS_SWAPGRID swapgrid::export)
if(SWAPGRID_HAS_QPDF)
    swapgrid_tests(app/export/book swapgrid::export PkgConfig::QPDF)
endif()

swapgrid_tests(app/editor/editing swapgrid::editor swapgrid::resources)
swapgrid_tests(app/editor/exporting swapgrid::exporting)
swapgrid_tests(app/editor/tiles swapgrid::editor swapgrid::resources)
swapgrid_tests(app/editor/window swapgrid::editor swapgrid::resources)

swapgrid_tests(app/play swapgrid::play)
swapgrid_tests(app/cli RUNS_SWAPGRID swapgrid::export)
swapgrid_tests(e2e RUNS_SWAPGRID swapgrid::formats)
swapgrid_tests(resources RUNS_SWAPGRID swapgrid::formats swapgrid::resources)

# Benchmarks are built only on request: by name, or all by the target "benchmarks".
add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS bench/*_bench.cpp)
foreach(source IN LISTS sources)
    swapgrid_benchmark(${source} swapgrid::editor swapgrid::resources)
endforeach()
