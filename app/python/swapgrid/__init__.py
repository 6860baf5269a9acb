"""Widgets and model rows that are reordered by dragging, for PyQt6."""

import atexit as _atexit
import gc as _gc

# PyQt6 must load its own Qt before the extension module makes the system look for one.
import PyQt6.QtWidgets  # noqa: F401

from ._native import *  # noqa: F401, F403

# PyQt's own exit handler, which runs after this one, crashes on a widget that only its children
# still refer to.
_atexit.register(_gc.collect)
