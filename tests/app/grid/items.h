#pragma once

#include "app/grid/rig.h"
#include "core/layout/cell_boards.h"

#include <QStandardItemModel>

namespace swapgrid::rig {

/// A digit is a heading, `#` a folded one, and a small letter a pin.
inline void fillWithLetters(QStandardItemModel& model, const QString& letters) {
    for (const QChar letter : letters) {
        auto* item = new QStandardItem(letter);
        item->setData(letter.isDigit() || letter == u'#', SectionRole);
        item->setData(letter == u'#', FoldedRole);
        item->setData(letter.isLower(), PinnedRole);
        model.appendRow(item);
    }
}

/// The rig, with a QStandardItemModel in sections.
struct SectionRig : Rig {
    explicit SectionRig(const QString& letters) {
        fillWithLetters(items, letters);
        view->setModel(&items);
        wait(0);
    }

    [[nodiscard]] QPoint centreOf(QChar letter) const {
        return view->visualRect(index(static_cast<int>(order().indexOf(letter)))).center();
    }

    QStandardItemModel items;
};

/// The rig, with a QStandardItemModel in the cell layout, drawn as cells::Drawn reads it.
struct CellRig : Rig {
    explicit CellRig(const QString& text) {
        const cells::Drawn drawn(text);
        for (int slot = 0; slot < drawn.count(); ++slot) {
            auto* item = new QStandardItem(drawn.letters[slot]);
            item->setData(drawn.rects[slot].topLeft(), CellRole);
            item->setData(drawn.rects[slot].size(), SpanRole);
            item->setData(drawn.isPinned(slot), PinnedRole);
            items.appendRow(item);
        }
        view->setColumns(4);
        view->setLayoutKind(LayoutKind::Cells);
        view->setResizable(true);
        view->setModel(&items);
        wait(0);
    }

    /// The board as the view shows it, or as the model has it.
    [[nodiscard]] QString shown() const {
        return drawnBy([this](const QModelIndex& tile) { return view->shownCells(tile); });
    }
    [[nodiscard]] QString stored() const {
        return drawnBy([](const QModelIndex& tile) {
            return QRect(tile.data(CellRole).toPoint(),
                         tile.data(SpanRole).toSize().expandedTo({1, 1}));
        });
    }

    QStandardItemModel items;

private:
    template <typename CellsOf>
    [[nodiscard]] QString drawnBy(CellsOf cellsOf) const {
        cells::Drawn drawn("....");
        drawn.letters = order();
        for (int row = 0; row < drawn.letters.size(); ++row)
            drawn.rects.push_back(cellsOf(index(row)));
        return drawn.isSound() ? drawn.text(drawn) : "overlapping";
    }
};

} // namespace swapgrid::rig
