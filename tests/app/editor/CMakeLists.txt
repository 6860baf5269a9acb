swapgrid_test(document_test.cpp swapgrid::editor swapgrid::resources)
swapgrid_test(main_window_test.cpp swapgrid::editor swapgrid::resources)
swapgrid_test(window_files_test.cpp swapgrid::editor swapgrid::resources)
swapgrid_test(random_actions_test.cpp swapgrid::editor swapgrid::resources)
