swapgrid_test(decode_test.cpp swapgrid::pictures)
qt_add_resources(decode_test decode_samples PREFIX / FILES red.ppm)
# The test has a picture format of its own, and Qt's headers must know that before they are read.
set_source_files_properties(decode_test.cpp PROPERTIES
    COMPILE_DEFINITIONS QT_STATICPLUGIN SKIP_PRECOMPILE_HEADERS ON)
swapgrid_test(picture_formats_test.cpp swapgrid::pictures)
qt_add_resources(picture_formats_test format_samples PREFIX / FILES locked.pdf quarters.jxl)
swapgrid_test(metadata_test.cpp swapgrid::pictures)
swapgrid_test(thumbnails_test.cpp swapgrid::pictures)
