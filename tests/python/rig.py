"""What the Python tests share: an application, a shown view of letters, and drags on it."""

import sys
import unittest
from pathlib import Path
from typing import Optional
from unittest import mock

from PyQt6.QtCore import QAbstractItemModel, QPoint, QSize, Qt
from PyQt6.QtGui import QStandardItem, QStandardItemModel
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QApplication, QWidget

from swapgrid import TileGridView

CHECKOUT = Path(__file__).resolve().parents[2]

application = QApplication(["swapgrid tests", "-platform", "offscreen"])


def standard_model(letters: str) -> QStandardItemModel:
    model = QStandardItemModel()
    for letter in letters:
        model.appendRow(QStandardItem(letter))
    return model


def letters_of(model: QAbstractItemModel) -> str:
    return "".join(model.index(row, 0).data() for row in range(model.rowCount()))


def shown_view(model: QAbstractItemModel, view: Optional[TileGridView] = None) -> TileGridView:
    view = view or TileGridView()
    view.setModel(model)
    view.setColumns(4)
    view.setTileSize(QSize(64, 64))
    view.setLockMs(0)
    view.setAnimationMs(0)
    view.resize(400, 300)
    view.show()
    assert QTest.qWaitForWindowExposed(view)
    return view


def pull(window: QWidget, start: QPoint, end: QPoint) -> None:
    """Drags between two points of a top-level widget."""
    handle = window.windowHandle()
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
    for step in range(1, 6):
        QTest.mouseMove(handle, start + (end - start) * (step / 5))
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=end)
    application.processEvents()


def centre_of(view: TileGridView, row: int) -> QPoint:
    centre = view.visualRect(view.model().index(row, 0)).center()
    return view.viewport().mapTo(view.window(), centre)


def drag(view: TileGridView, row: int, target: int) -> None:
    pull(view.window(), centre_of(view, row), centre_of(view, target))


class TestCase(unittest.TestCase):
    """Fails on any exception that is reported and that the test does not take."""

    def setUp(self) -> None:
        self.reported: list[type[BaseException]] = []
        patch = mock.patch.object(sys, "excepthook", lambda kind, *_: self.reported.append(kind))
        patch.start()
        self.addCleanup(patch.stop)

    def tearDown(self) -> None:
        for window in application.topLevelWidgets():
            window.hide()
        self.assertEqual(self.reported, [])

    def take_reports(self, *expected: type[BaseException]) -> None:
        reported, self.reported = self.reported, []
        self.assertEqual(reported, list(expected))
