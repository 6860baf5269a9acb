%Module(name=swapgrid._native, keyword_arguments="All", use_limited_api=True)

%Import QtWidgets/QtWidgetsmod.sip

%HideNamespace(name=swapgrid)

%Include values.sip
%Include tile_grid_view.sip
%Include tile_box.sip
