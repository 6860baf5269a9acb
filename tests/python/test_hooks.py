"""Python callables as hooks, and what happens when they raise exceptions."""

from collections.abc import Callable
from typing import NoReturn

from PyQt6.QtCore import (
    QAbstractItemModel,
    QMimeData,
    QModelIndex,
    QPoint,
    QPointF,
    QRect,
    QSize,
    QSortFilterProxyModel,
    QStringListModel,
    Qt,
)
from PyQt6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QStandardItemModel
from PyQt6.QtWidgets import QLabel

from rig import TestCase, application, centre_of, drag, letters_of, shown_view, standard_model
from swapgrid import (
    CellChange,
    IncomingDrop,
    LayoutKind,
    Mode,
    Reorder,
    TileGridView,
    TileRole,
    commitCellsToModel,
    commitToModel,
)


def fail(*_: object) -> NoReturn:
    raise KeyError("the database is away")


def drop_into(view: TileGridView, row: int) -> None:
    """Drops an X from another model on a row."""
    source = standard_model("X")
    data = source.mimeData([source.index(0, 0)])
    view.setDragDropMode(TileGridView.DragDropMode.DropOnly)
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    point = centre_of(view, row)
    for event in (
        QDragEnterEvent(point, *rest),
        QDragMoveEvent(point, *rest),
        QDropEvent(QPointF(point), *rest),
    ):
        application.sendEvent(view.viewport(), event)


class HooksTest(TestCase):
    def setUp(self) -> None:
        super().setUp()
        self.model = standard_model("ABCD")
        self.view = shown_view(self.model)
        self.refusals: list[str] = []
        self.view.dropRefused.connect(self.refusals.append)

    def test_a_commit_function_may_refuse_and_none_restores_the_default(self) -> None:
        self.view.setCommitFunction(lambda reorder: self.view.refuseCommit("Not now."))
        drag(self.view, 0, 2)
        self.assertEqual((letters_of(self.model), self.refusals), ("ABCD", ["Not now."]))
        self.view.setCommitFunction(None)
        drag(self.view, 0, 2)
        self.assertEqual(letters_of(self.model), "CBAD")

    def test_a_filter_vetoes_targets(self) -> None:
        self.view.setTargetFilter(lambda carried, target: carried == [0] and target != 2)
        drag(self.view, 0, 2)
        self.assertEqual(letters_of(self.model), "ABCD")
        drag(self.view, 0, 1)
        self.assertEqual(letters_of(self.model), "BACD")

    def test_a_strategy_chooses_the_target(self) -> None:
        one_along = QPointF(self.view.shownTileSize().width() + self.view.gap(), 0)
        self.view.setCustomStrategy(
            lambda probe, slot: 1.0 if slot.contains(probe.pointer + one_along) else None
        )
        drag(self.view, 0, 1)
        self.assertEqual(letters_of(self.model), "CBAD")

    def test_a_handle_limits_the_lift(self) -> None:
        self.view.setDragHandleFunction(
            lambda index, size: QRect(QPoint(), size) if index.row() == 1 else QRect()
        )
        drag(self.view, 0, 2)
        self.view.clearSelection()
        drag(self.view, 1, 3)
        self.assertEqual(letters_of(self.model), "ADCB")

    def test_a_drop_function_is_told_the_row(self) -> None:
        def add(data: QMimeData, action: Qt.DropAction, drop: IncomingDrop) -> bool:
            return self.model.dropMimeData(data, action, drop.row, 0, QModelIndex())

        self.view.setDropFunction(add)
        arrivals = []
        self.view.draggedIn.connect(lambda rows, action: arrivals.append((rows, action)))
        drop_into(self.view, 1)
        self.assertEqual(letters_of(self.model), "AXBCD")
        self.assertEqual(arrivals, [([1], Qt.DropAction.CopyAction)])

    def test_a_function_names_the_span_of_what_comes_in(self) -> None:
        self.view.setLayoutKind(LayoutKind.Cells)
        self.view.setIncomingSpanFunction(lambda data: QSize(len(data.formats()), 3))
        drop_into(self.view, 1)
        self.assertEqual(self.model.item(4).data(TileRole.SpanRole), QSize(2, 3))

    def test_a_hook_may_replace_itself(self) -> None:
        self.view.setTargetFilter(lambda *_: self.view.setTargetFilter(None) is None)
        self.view.setCommitFunction(lambda _: self.view.setCommitFunction(None) is not None)
        drag(self.view, 0, 2)
        drag(self.view, 0, 1)
        self.assertEqual(letters_of(self.model), "BACD")

    def test_an_exception_during_a_drag_ends_it_and_is_reported_once(self) -> None:
        def fails_late(probe: object, slot: QRect) -> float:
            return fail() if slot.x() > 200 else slot.x()

        for install, hook, error in (
            (self.view.setCustomStrategy, fails_late, KeyError),
            (self.view.setCustomStrategy, lambda *_: "best", TypeError),
            (self.view.setCustomStrategy, lambda *_: float("nan"), ValueError),
            (self.view.setTargetFilter, lambda _, target: target < 2 or fail(), KeyError),
            (self.view.setDragHandleFunction, lambda *_: 0, TypeError),
        ):
            with self.subTest(install=install.__name__, error=error):
                install(hook)
                drag(self.view, 0, 3)
                install(None)
                self.take_reports(error)
                self.assertEqual(letters_of(self.model), "ABCD")
                self.assertFalse(self.view.isDragging())

    def test_pins_hold_when_the_list_of_special_rows_fails(self) -> None:
        self.model.item(0).setData(True, TileRole.PinnedRole)
        self.view.setSpecialRowsFunction(fail)
        drag(self.view, 0, 2)
        self.take_reports(KeyError)
        self.assertEqual(letters_of(self.model), "ABCD")

    def test_a_factory_makes_widgets_or_is_reported(self) -> None:
        self.view.setWidgetFactory(lambda index: QLabel(index.data()) if index.row() % 2 else None)
        application.processEvents()
        self.assertEqual(self.view.indexWidget(self.model.index(1, 0)).text(), "B")
        self.assertIsNone(self.view.indexWidget(self.model.index(0, 0)))
        self.view.setWidgetFactory(lambda index: "no widget")
        application.processEvents()
        self.assertEqual(set(self.reported), {TypeError})
        self.view.setWidgetFactory(None)
        self.reported.clear()

    def test_a_cell_commit_that_fails_half_way_is_taken_back(self) -> None:
        def commit(change: CellChange) -> bool:
            commitCellsToModel(self.model, QModelIndex(), CellChange(change.moves[:1]))
            fail()

        for row in range(4):
            self.model.item(row).setData(QPoint(row, 0), TileRole.CellRole)
        self.view.setLayoutKind(LayoutKind.Cells)
        self.view.setCellCommitFunction(commit)
        drag(self.view, 0, 2)
        self.take_reports(KeyError)
        columns = [self.model.item(row).data(TileRole.CellRole).x() for row in range(4)]
        self.assertEqual(columns, [0, 1, 2, 3])

    def test_rows_that_a_failing_drop_function_added_go_again(self) -> None:
        self.view.setDropFunction(lambda *args: self.model.insertRow(args[2].row) and fail())
        drop_into(self.view, 1)
        self.take_reports(KeyError)
        self.assertEqual(letters_of(self.model), "ABCD")


class FailedCommitTest(TestCase):
    def check(self, model: QAbstractItemModel, change: Callable[[Reorder], object]) -> None:
        def commit(reorder: Reorder) -> bool:
            change(reorder)
            self.assertNotEqual(letters_of(model), before)
            fail()

        before = letters_of(model)
        view = shown_view(model)
        view.setMode(Mode.Insert)
        view.setCommitFunction(commit)
        refusals: list[str] = []
        view.dropRefused.connect(refusals.append)
        for row, target in (0, 2), (3, 1):
            drag(view, row, target)
            self.take_reports(KeyError)
            self.assertEqual(letters_of(model), before)
        self.assertEqual(refusals, ["KeyError: 'the database is away'"] * 2)

    def test_moves_are_taken_back(self) -> None:
        proxy = QSortFilterProxyModel()
        proxy.setSourceModel(standard_model("AxBCxD"))
        proxy.setFilterRegularExpression("[A-Z]")
        for model in QStringListModel(list("ABCD")), standard_model("ABCD"), proxy:
            self.check(model, lambda reorder: commitToModel(model, QModelIndex(), reorder))
        self.assertEqual(letters_of(proxy.sourceModel()), "AxBCxD")

    def test_removed_rows_come_back(self) -> None:
        model = standard_model("ABCD")
        model.setColumnCount(2)
        model.setData(model.index(0, 1), "beside", Qt.ItemDataRole.UserRole + 9)
        self.check(model, lambda reorder: model.takeRow(reorder.carried()[0]))
        self.assertEqual(model.index(0, 1).data(Qt.ItemDataRole.UserRole + 9), "beside")

    def test_a_row_that_was_taken_and_inserted_goes_back(self) -> None:
        model: QStandardItemModel = standard_model("ABCD")
        self.check(model, lambda reorder: model.insertRow(2, model.takeRow(reorder.carried()[0])))

    def test_overwritten_values_are_restored(self) -> None:
        model = QStringListModel(list("ABCD"))
        self.check(model, lambda reorder: model.setData(model.index(reorder.firstChanged()), "?"))

    def test_a_reset_is_taken_back(self) -> None:
        def reset(reorder: Reorder) -> None:
            letters = model.stringList()
            reorder.apply(letters)
            model.setStringList(letters)

        model = QStringListModel(list("ABCD"))
        self.check(model, reset)

    def test_forgetting_to_return_is_an_error(self) -> None:
        def commit(reorder: Reorder) -> None:
            commitToModel(model, QModelIndex(), reorder)

        model = standard_model("ABCD")
        view = shown_view(model)
        view.setCommitFunction(commit)
        drag(view, 0, 2)
        self.take_reports(TypeError)
        self.assertEqual(letters_of(model), "ABCD")
