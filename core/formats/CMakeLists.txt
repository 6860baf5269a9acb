swapgrid_library(formats CORE LINKS swapgrid::board SOURCES
    board_reader.cpp
    board_writer.cpp
    json_fields.cpp
    json_writer.cpp
    lists.cpp
    lists_rows.cpp
    lists_shape.cpp
    option_names.cpp
    picture_paths.cpp
    settings_json.cpp
    trace_reader.cpp
    trace_report.cpp
    trace_writer.cpp)
