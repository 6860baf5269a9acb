swapgrid_library(export LINKS swapgrid::faces swapgrid::formats swapgrid::pictures SOURCES
    file_names.cpp
    file_survey.cpp
    missing_pictures.cpp
    new_files.cpp
    picture_bytes.cpp)
add_subdirectory(book)
add_subdirectory(files)
add_subdirectory(sheet)
