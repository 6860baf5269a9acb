swapgrid_test(decode_test.cpp swapgrid::pictures)
qt_add_resources(decode_test decode_samples PREFIX / FILES red.ppm)
swapgrid_test(import_test.cpp swapgrid::pictures)
swapgrid_test(thumbnails_test.cpp swapgrid::pictures)
