"""What is in use is never collected, what is not in use is, and the interpreter exits cleanly."""

import gc
import subprocess
import sys
import weakref
from pathlib import Path

from PyQt6.QtCore import QModelIndex
from PyQt6.QtWidgets import QLabel, QScrollArea, QStyledItemDelegate, QVBoxLayout, QWidget

from rig import TestCase, application, drag, letters_of, shown_view, standard_model
from swapgrid import Reorder, TileGridView, commitToModel


class Delegate(QStyledItemDelegate):
    pass


class Label(QLabel):
    pass


def furnish(view: TileGridView) -> None:
    """Gives the view things to which nothing else refers, and a hook that refers to the view."""
    shown_view(standard_model("ABCD"), view)
    view.setItemDelegate(Delegate())
    view.setCommitFunction(lambda reorder: commitToModel(view.model(), QModelIndex(), reorder))
    view.setCustomStrategy(lambda probe, slot: 1.0 if slot.contains(probe.pointer) else None)
    view.setWidgetFactory(lambda index: Label(index.data()))
    application.processEvents()


class Window(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.view = TileGridView()
        QVBoxLayout(self).addWidget(self.view)
        self.view.setModel(standard_model("AB"))
        self.view.setCommitFunction(self.commit)

    def commit(self, reorder: Reorder) -> bool:
        return False


class LifetimesTest(TestCase):
    def check_furnished(self, view: TileGridView) -> None:
        gc.collect()
        drag(view, 0, 1)
        self.assertEqual(letters_of(view.model()), "BACD")
        self.assertIsInstance(view.itemDelegate(), Delegate)
        self.assertIsInstance(view.indexWidget(view.model().index(0, 0)), Label)

    def test_the_view_keeps_what_it_uses(self) -> None:
        view = TileGridView()
        furnish(view)
        self.check_furnished(view)

    def test_a_view_that_python_has_lost_sight_of_keeps_it_too(self) -> None:
        area = QScrollArea()
        area.resize(500, 400)
        area.show()
        furnish(TileGridView(area.viewport()))
        gc.collect()
        self.check_furnished(area.findChild(TileGridView))

    def test_a_replaced_hook_is_released(self) -> None:
        view = TileGridView()
        hook = lambda reorder: True  # noqa: E731
        watch = weakref.ref(hook)
        view.setCommitFunction(hook)
        del hook
        self.assertIsNotNone(watch())
        view.setCommitFunction(None)
        self.assertIsNone(watch())

    def test_a_drag_keeps_the_hook_that_it_began_with(self) -> None:
        model = standard_model("ABCD")
        view = shown_view(model)
        view.setTargetFilter(lambda carried, target: True)
        view.evaluated.connect(lambda: view.setTargetFilter(lambda carried, target: False))
        drag(view, 0, 2)
        self.assertEqual(letters_of(model), "CBAD")

    def test_a_hook_does_not_keep_its_own_window_alive(self) -> None:
        Window()
        gc.collect()
        self.assertNotIn(Window, map(type, gc.get_objects()))

    def test_the_interpreter_exits_cleanly(self) -> None:
        start = "from test_lifetimes import *; view = TileGridView(); furnish(view); w = Window()\n"
        start += "from test_box import *; box = box_of(*'AB'); box.widget(0).box = box\n"
        lifted = (
            "from rig import *; QTest.keyClick(view, Qt.Key.Key_Right)\n"
            "QTest.keyClick(view, Qt.Key.Key_Space); assert view.isDragging()\n"
        )
        for ending in "", "del view, box", lifted, lifted + "raise SystemExit":
            with self.subTest(ending=ending):
                run = subprocess.run(
                    [sys.executable, "-X", "dev", "-c", start + ending],
                    cwd=Path(__file__).parent,
                    capture_output=True,
                    text=True,
                )
                self.assertEqual(run.returncode, 0, run.stderr)
                self.assertNotIn("Traceback", run.stderr)
