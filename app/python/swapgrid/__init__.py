"""Widgets and model rows that are reordered by dragging, for PyQt6."""

# PyQt6 must load its own Qt before the extension module makes the system look for one.
import PyQt6.QtWidgets  # noqa: F401

from ._native import *  # noqa: F401, F403
