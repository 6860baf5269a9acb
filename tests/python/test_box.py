"""TileBox from Python, and the example under a real pointer on an X server of its own."""

import gc
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PyQt6.QtCore import QSettings, Qt
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QHBoxLayout, QLabel, QWidget

from rig import CHECKOUT, TestCase, application, drag
from swapgrid import TileBox, TileGridView

EXAMPLE = CHECKOUT / "app/examples/panels.py"
PATIENCE_SECONDS = 30


class Panel(QLabel):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name
        self.setObjectName(name)
        self.setMinimumHeight(40)


def box_of(*names: str) -> TileBox:
    box = TileBox()
    for name in names:
        box.addWidget(Panel(name))
    box.view().setLockMs(0)
    return box


def names_in(box: TileBox) -> list[str]:
    return [box.widget(index).name for index in range(box.count())]


def show(window: QWidget) -> None:
    window.show()
    assert QTest.qWaitForWindowActive(window)


class BoxTest(TestCase):
    def test_a_drag_reorders_widgets_that_only_the_box_holds(self) -> None:
        box = box_of(*"ABC")
        orders = []
        box.orderChanged.connect(lambda: orders.append(names_in(box)))
        show(box)
        gc.collect()
        drag(box.view(), 0, 2)
        self.assertEqual(orders, [list("BCA")])

    def test_the_view_inside_keeps_its_hooks(self) -> None:
        for view_of in TileBox.view, lambda box: box.findChild(TileGridView):
            box = TileBox()
            view_of(box).setTargetFilter(lambda carried, target: target != 2)
            for name in "ABC":
                box.addWidget(Panel(name))
            show(box)
            gc.collect()
            drag(box.view(), 0, 2)
            self.assertEqual(names_in(box), list("ABC"))
            drag(box.view(), 0, 1)
            self.assertEqual(names_in(box), list("BAC"))

    def test_a_widget_outlives_the_box_that_it_came_from(self) -> None:
        window = QWidget()
        layout = QHBoxLayout(window)
        left, right = box_of("A", "B"), box_of("K")
        for box in left, right:
            box.setGroup("panels")
            layout.addWidget(box)
        show(window)
        left.view().setCurrentIndex(left.view().model().index(0, 0))
        QTest.keyClick(left.view(), Qt.Key.Key_Right, Qt.KeyboardModifier.ControlModifier)
        left.setParent(None)
        del left
        gc.collect()
        application.processEvents()
        self.assertEqual(names_in(right), ["A", "K"])

    def test_the_manual_shows_the_example(self) -> None:
        code = EXAMPLE.read_text(encoding="utf-8").split("\n\n")[-1]
        self.assertIn(code, (CHECKOUT / "docs/python.md").read_text(encoding="utf-8"))


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


class ExampleTest(TestCase):
    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        output = subprocess.check_output(command, env=self.environment, timeout=PATIENCE_SECONDS)
        return output.decode().strip()

    def saved_order(self, home: str) -> list[str]:
        settings = QSettings(str(Path(home, "swapgrid/panels.conf")), QSettings.Format.IniFormat)
        box = box_of("Name", "Date", "Volume")
        return names_in(box) if box.restoreState(settings.value("order", b"")) else []

    def drag_first_panel_to_the_end(self, home: str, expected: list[str]) -> None:
        with running([sys.executable, str(EXAMPLE)], self.environment) as example:
            window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", example.pid)
            self.xdotool("sleep", 1)  # the window is mapped before its panels are laid out
            height = int(self.xdotool("getwindowgeometry", window).rsplit("x")[-1])
            self.xdotool("mousemove", "--window", window, 100, 32, "mousedown", 1)
            for y in range(40, height - 5, 20):
                self.xdotool("mousemove", "--window", window, 100, y)
            self.xdotool("mouseup", 1)
            deadline = time.monotonic() + PATIENCE_SECONDS
            while self.saved_order(home) != expected and time.monotonic() < deadline:
                time.sleep(0.05)
            self.assertEqual(self.saved_order(home), expected)

    def test_panels_are_dragged_by_their_titles_and_come_back_in_that_order(self) -> None:
        server = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
        with running(server, dict(os.environ)) as xvfb, tempfile.TemporaryDirectory() as home:
            assert xvfb.stdout
            self.environment = {
                **os.environ,
                "DISPLAY": ":" + xvfb.stdout.readline().strip(),
                "QT_QPA_PLATFORM": "xcb",
                "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                "XDG_CONFIG_HOME": home,
            }
            self.drag_first_panel_to_the_end(home, ["Date", "Volume", "Name"])
            self.drag_first_panel_to_the_end(home, ["Volume", "Name", "Date"])
