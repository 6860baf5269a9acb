swapgrid_test(decode_test.cpp swapgrid::pictures)
swapgrid_test(import_test.cpp swapgrid::pictures)
swapgrid_test(thumbnails_test.cpp swapgrid::pictures)
