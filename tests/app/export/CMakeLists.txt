swapgrid_test(file_export_test.cpp swapgrid::export swapgrid::resources)
swapgrid_test(copies_test.cpp swapgrid::export)

if(SWAPGRID_HAS_QPDF)
    swapgrid_test(pdf_book_test.cpp swapgrid::export PkgConfig::QPDF)
endif()

swapgrid_test(export_command_test.cpp swapgrid::export)
add_dependencies(export_command_test swapgrid)
file(GENERATE OUTPUT program_path.h CONTENT "#define SWAPGRID_PROGRAM \"$<TARGET_FILE:swapgrid>\"\n")
target_include_directories(export_command_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
