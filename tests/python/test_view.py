"""The view's properties, signals, roles and values, as Python sees them."""

import importlib.metadata
import re

from PyQt6.QtCore import QMetaMethod, QPoint, QRect, QSize, QStringListModel
from PyQt6.QtGui import QPaintEvent
from PyQt6.QtWidgets import QAbstractItemView

import swapgrid
from rig import CHECKOUT, TestCase, drag, letters_of, shown_view, standard_model
from swapgrid import CellChange, LayoutKind, Mode, Reorder, TileBox, TileGridView, TileRole


def header(path: str) -> str:
    return re.sub(r"//.*", "", (CHECKOUT / path).read_text(encoding="utf-8"))


class KeepingUpTest(TestCase):
    """The bindings are written by hand, and these find what the C++ has gained since."""

    def test_every_function_is_bound(self) -> None:
        for widget, file, least, left_out in (
            (TileGridView, "tile_grid_view.h", 100, {"dragOptions", "setDragOptions"}),
            (TileBox, "tile_box.h", 20, set()),
        ):
            declared = header("app/grid/include/swapgrid/" + file).split("public:")[1]
            names = set(re.findall(r"^ {4}[\w\[][^(=\n]*?\b([a-z]\w+)\(", declared, re.MULTILINE))
            self.assertGreater(len(names), least)
            dir(widget)  # SIP fills a class in on demand.
            self.assertEqual(names - set(vars(widget)), left_out)

    def test_every_enum_has_all_its_values(self) -> None:
        text = header("core/include/swapgrid/drag_options.h")
        text += header("app/grid/include/swapgrid/tile_grid_view.h")
        enums = re.findall(r"enum (?:class )?(\w+)[^{]*{([^}]*)}", text)
        self.assertGreater(len(enums), 6)
        for name, body in enums:
            expected = re.findall(r"^\s*(\w+)", body, re.MULTILINE)
            self.assertEqual([each.name for each in getattr(swapgrid, name)], expected)

    def test_every_property_can_be_read_and_every_signal_connected(self) -> None:
        view = TileGridView()
        meta = view.metaObject()
        for number in range(meta.propertyOffset(), meta.propertyCount()):
            name = meta.property(number).name()
            self.assertTrue(view.setProperty(name, view.property(name)), name)
        for number in range(meta.methodOffset(), meta.methodCount()):
            if meta.method(number).methodType() == QMetaMethod.MethodType.Signal:
                getattr(view, meta.method(number).name().data().decode()).connect(print)

    def test_the_version_is_the_widgets(self) -> None:
        version = importlib.metadata.version("swapgrid")
        self.assertIn(f'"{version}"', header("app/grid/include/swapgrid/version.h"))


class ViewTest(TestCase):
    def test_a_drop_moves_rows_and_is_signalled(self) -> None:
        model = QStringListModel(list("ABCD"))
        view = shown_view(model)
        view.setMode(Mode.Insert)
        drops, wishes, inputs = [], [], []
        view.dropped.connect(drops.append)
        view.evaluated.connect(lambda evaluation: wishes.append(evaluation.wish))
        view.dragInput.connect(inputs.append)
        drag(view, 0, 2)
        self.assertEqual(letters_of(model), "BCAD")
        self.assertEqual([(drop.carried(), drop.destinationOf(0)) for drop in drops], [([0], 2)])
        self.assertEqual(wishes[-1], 2)
        self.assertEqual((inputs[0].kind, inputs[-1].kind), ("press", "release"))
        self.assertLess(inputs[0].position.x(), inputs[-2].position.x())

    def test_properties_are_keywords_and_notify(self) -> None:
        view = TileGridView(columns=3, mode=Mode.Insert)
        self.assertIsInstance(view, QAbstractItemView)
        self.assertEqual((view.columns(), view.property("mode")), (3, Mode.Insert))
        modes = []
        view.modeChanged.connect(modes.append)
        view.setMode(Mode.Swap)
        self.assertEqual(modes, [Mode.Swap])

    def test_roles_pin_and_place_tiles(self) -> None:
        model = standard_model("ABCD")
        model.item(3).setData(True, TileRole.PinnedRole)
        view = shown_view(model)
        drag(view, 3, 0)
        self.assertEqual(letters_of(model), "ABCD")
        view.clearSelection()
        view.setLayoutKind(LayoutKind.Cells)
        changes = []
        view.cellsChanged.connect(changes.append)
        drag(view, 0, 2)
        self.assertEqual(model.item(0).data(TileRole.CellRole), QPoint(2, 0))
        move = changes[0].moves[0]
        self.assertEqual((move.row, move.from_, move.to), (0, QRect(0, 0, 1, 1), QRect(2, 0, 1, 1)))
        self.assertTrue(swapgrid.commitCellsToModel(model, view.rootIndex(), changes[0].inverted()))
        self.assertEqual(model.item(0).data(TileRole.CellRole), QPoint(0, 0))

    def test_rows_are_any_iterable_and_come_back_as_a_list(self) -> None:
        view = shown_view(standard_model("ABCD"))
        for rows in ([3, 1], (1, 3), {1, 3}, range(1, 4, 2), iter([1, 3])):
            view.setSelectedSlots([])
            view.setSelectedSlots(rows)
            self.assertEqual(view.selectedSlots(), [1, 3])
        self.assertRaises(TypeError, view.setSelectedSlots, ["a"])
        self.assertRaises(TypeError, view.setSelectedSlots, 1)
        self.assertRaises(ValueError, view.setSelectedSlots, [-1])

    def test_a_subclass_reaches_the_views_own_handlers(self) -> None:
        class Counting(TileGridView):
            paints = 0

            def paintEvent(self, event: QPaintEvent) -> None:
                self.paints += 1
                super().paintEvent(event)

        model = standard_model("AB")
        view = shown_view(model, Counting())
        plain = shown_view(model)
        for each in view, plain:
            each.clearFocus()
        self.assertEqual(view.viewport().grab().toImage(), plain.viewport().grab().toImage())
        self.assertGreater(view.paints, 0)


class ValuesTest(TestCase):
    def test_a_reorder_applies_to_a_list_and_inverts(self) -> None:
        reorder = Reorder(5, [1], [0]).droppedOn(3, 0, Mode.Insert)
        items = list("ABCDE")
        reorder.apply(items)
        self.assertEqual("".join(items), "CBDAE")
        runs = [(run.from_, run.to, run.count) for run in reorder.runs()]
        self.assertEqual(runs, [(0, 3, 1), (2, 0, 1), (3, 2, 1)])
        reorder.inverted().apply(items)
        self.assertEqual("".join(items), "ABCDE")

    def test_slots_outside_a_reorder_are_errors(self) -> None:
        reorder = Reorder(3, [], [0]).gatheredAt(2)
        self.assertRaises(ValueError, reorder.apply, ["too", "few"])
        self.assertRaises(IndexError, reorder.sourceOf, 3)
        self.assertRaises(IndexError, reorder.destinationOf, -1)
        self.assertRaises(IndexError, reorder.droppedOn, 7, 0, Mode.Swap)
        self.assertRaises(IndexError, Reorder, 3, [], [3])

    def test_a_cell_change_is_made_of_moves(self) -> None:
        here, there = QRect(QPoint(0, 0), QSize(1, 1)), QRect(1, 0, 2, 1)
        change = CellChange([CellChange.Move(4, here, there), CellChange.Move(2, there, here)])
        self.assertEqual([move.row for move in change.moves], [2, 4])
        self.assertEqual(change.inverted().inverted(), change)
        self.assertRaises(TypeError, CellChange, [1])
