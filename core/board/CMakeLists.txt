swapgrid_library(board CORE LINKS swapgrid::core SOURCES
    board.cpp
    board_reader.cpp
    board_writer.cpp
    colors.cpp
    files.cpp
    json_fields.cpp
    json_writer.cpp
    lists.cpp
    lists_rows.cpp
    lists_shape.cpp
    option_names.cpp
    picture_paths.cpp
    settings_json.cpp
    sorting.cpp
    trace_reader.cpp
    trace_report.cpp
    trace_writer.cpp)
