"""What hooks.h needs in Python: keeping hooks alive, and undoing the changes of one that fails."""

import weakref
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Optional

from PyQt6 import sip
from PyQt6.QtCore import QAbstractItemModel, QAbstractProxyModel, QModelIndex, Qt
from PyQt6.QtGui import QStandardItemModel

from ._native import CellChange, Reorder, TileGridView, TileRole, commitToModel

# Reading a value from a Python model is slow, and an insertion can shift a million rows.
MAX_SAVED_ROWS = 1000

Hook = Callable[..., object]
Values = dict[int, object]


def keep(view: TileGridView, role: str, hook: Optional[Hook]) -> Optional[weakref.ref[Hook]]:
    """Keeps a hook in the view's wrapper, where the garbage collector can see it.

    C++ gets a weak reference, or a hook that refers to its window would keep that for ever.
    """
    if not sip.ispycreated(view):
        sip.transferto(view, view.parent())
    kept: list[Hook] = vars(view).setdefault("_swapgrid_hooks", {}).setdefault(role, [])
    # A drag goes on with the hooks that it began with.
    if not view.isDragging():
        kept.clear()
    if hook is None:
        return None
    kept.append(partial(hook))  # not every callable takes a weak reference
    return weakref.ref(kept[-1])


def values_of(model: QAbstractItemModel, index: QModelIndex) -> Values:
    if isinstance(model, QStandardItemModel):
        return dict(model.itemData(index))
    # The base itemData() would ask for 256 roles, and for none of the user's.
    roles = {*model.roleNames(), *TileRole}
    roles |= {Qt.ItemDataRole.CheckStateRole, Qt.ItemDataRole.UserRole}
    values = {int(role): model.data(index, role) for role in roles}
    return {role: value for role, value in values.items() if value is not None}


def restore_values(model: QAbstractItemModel, index: QModelIndex, saved: Values) -> None:
    for role in sorted(saved.keys() | values_of(model, index).keys()):
        if model.data(index, role) != saved.get(role):
            model.setData(index, saved.get(role), role)


def rows_changed_by(change: object) -> Iterator[int]:
    if isinstance(change, Reorder):
        for run in change.runs():
            yield from range(run.from_, run.from_ + run.count)
    elif isinstance(change, CellChange):
        yield from (move.row for move in change.moves)


class Journal:
    """Notes how to undo what happens to the rows under `root`, in the model behind any proxies.

    Moves, insertions and removals are noted as the model signals them. No signal comes before
    setData() or a reset, so the values of the tiles at `indexes` are read beforehand.
    """

    def __init__(
        self, model: QAbstractItemModel, root: QModelIndex, indexes: list[QModelIndex]
    ) -> None:
        while isinstance(model, QAbstractProxyModel) and (source := model.sourceModel()):
            root = model.mapToSource(root)
            indexes = [model.mapToSource(index) for index in indexes]
            model = source
        self.model = model
        self.root = root
        self.saved = {(each.row(), each.column()): values_of(model, each) for each in indexes}
        self.undo_steps: list[Callable[[], object]] = []
        model.rowsMoved.connect(self.note_move)
        model.rowsInserted.connect(self.note_insertion)
        model.rowsAboutToBeRemoved.connect(self.note_removal)

    def close(self) -> None:
        self.model.rowsMoved.disconnect(self.note_move)
        self.model.rowsInserted.disconnect(self.note_insertion)
        self.model.rowsAboutToBeRemoved.disconnect(self.note_removal)

    def undo(self) -> None:
        for step in self.undo_steps[::-1]:
            step()
        self.restore(self.saved)

    def restore(self, saved: dict[tuple[int, int], Values]) -> None:
        for (row, column), values in saved.items():
            restore_values(self.model, self.model.index(row, column, self.root), values)

    def note_move(
        self, parent: QModelIndex, first: int, last: int, new_parent: QModelIndex, before: int
    ) -> None:
        if parent == new_parent == self.root:
            count = last - first + 1
            now = before if before < first else before - count
            moved = Reorder(self.model.rowCount(parent), [], range(now, now + count))
            back = moved.gatheredAt(first)
            self.undo_steps.append(lambda: commitToModel(self.model, self.root, back))

    def note_insertion(self, parent: QModelIndex, first: int, last: int) -> None:
        if parent == self.root:
            count = last - first + 1
            self.undo_steps.append(lambda: self.model.removeRows(first, count, self.root))

    def note_removal(self, parent: QModelIndex, first: int, last: int) -> None:
        if parent != self.root:
            return
        # A list model's columnCount() is private.
        columns = [0]
        while self.model.hasIndex(first, len(columns), parent):
            columns.append(len(columns))
        saved = {
            (row, column): values_of(self.model, self.model.index(row, column, parent))
            for row in range(first, last + 1)
            for column in columns
        }

        def put_back() -> None:
            if self.model.insertRows(first, last - first + 1, self.root):
                self.restore(saved)

        self.undo_steps.append(put_back)


def all_or_nothing(view: TileGridView, hook: Hook, args: tuple[object, ...]) -> bool:
    """Returns what the hook returns. Any exception is passed on, for the caller to report."""
    model = view.model()
    assert model is not None
    root = view.rootIndex()
    rows = islice(rows_changed_by(args[0]), MAX_SAVED_ROWS)
    journal = Journal(model, root, [model.index(row, view.modelColumn(), root) for row in rows])
    try:
        succeeded = hook(*args)
        if not isinstance(succeeded, bool):
            raise TypeError(f"the hook returned {succeeded!r} in place of True or False")
        return succeeded
    except BaseException as error:
        journal.undo()
        view.refuseCommit(f"{type(error).__name__}: {error}")
        raise
    finally:
        journal.close()
