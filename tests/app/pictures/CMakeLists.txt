swapgrid_tests(. swapgrid::pictures)
qt_add_resources(pictures_tests samples PREFIX / FILES red.ppm locked.pdf quarters.jxl
    red-green-blue.7z)
# This test has a picture format of its own, and Qt's headers must know that before they are read.
set_source_files_properties(decode_test.cpp PROPERTIES
    COMPILE_DEFINITIONS QT_STATICPLUGIN SKIP_PRECOMPILE_HEADERS ON)
