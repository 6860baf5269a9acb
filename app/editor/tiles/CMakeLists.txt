target_sources(swapgrid_editor PRIVATE
    face_delegate.cpp)
