target_sources(swapgrid_editor PRIVATE
    culling.cpp
    page_commands.cpp
    tile_tool_tips.cpp)
