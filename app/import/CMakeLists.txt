swapgrid_library(import LINKS swapgrid::formats swapgrid::pictures SOURCES
    capture_times.cpp
    folder_scan.cpp
    import.cpp
    import_report.cpp
    importer.cpp
    importer_order.cpp
    known_pictures.cpp
    new_tiles.cpp
    relink.cpp
    shots.cpp
    sort_keys.cpp)
