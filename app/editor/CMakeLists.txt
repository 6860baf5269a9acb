# A folder includes only those before it. The first three are libraries that are tested alone.
swapgrid_library(widgets FOLDERS widgets LINKS swapgrid::pictures)
add_subdirectory(exporting)
swapgrid_library(viewer FOLDERS viewer LINKS swapgrid::faces swapgrid::widgets)

set(folders document tiles canvas text importing recording commands panel window)
list(TRANSFORM folders APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
swapgrid_library(editor SOURCES ${sources} LINKS
    swapgrid::exporting swapgrid::grid swapgrid::import swapgrid::play swapgrid::viewer)
