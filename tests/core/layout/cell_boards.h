#pragma once

#include "layout/cells/cell_layout.h"
#include "layout/cells/cell_packing.h"

#include <QRandomGenerator>
#include <QStringList>

#include <map>

// Cell boards for tests and benchmarks.
namespace swapgrid::cells {

struct Tiles {
    int columns = 1;
    std::vector<QRect> rects = {};
    std::vector<int> pins = {};

    [[nodiscard]] int count() const { return static_cast<int>(rects.size()); }
    [[nodiscard]] bool isPinned(int slot) const {
        return std::ranges::find(pins, slot) != pins.end();
    }

    [[nodiscard]] std::shared_ptr<const SlotAttributes> attributes() const {
        SlotAttributes made{count(), SlotSet::of(pins)};
        for (int slot = 0; slot < count(); ++slot) {
            made.cells.push_back(rects[slot].topLeft());
            if (rects[slot].size() != QSize(1, 1))
                made.spans.push_back({slot, rects[slot].size()});
        }
        return std::make_shared<const SlotAttributes>(std::move(made));
    }
    [[nodiscard]] GridMetrics metrics() const { return {columns, {60, 60}, 10, LayoutKind::Cells}; }
    [[nodiscard]] std::shared_ptr<const CellLayout> layout() const {
        return std::make_shared<CellLayout>(metrics(), attributes());
    }

    [[nodiscard]] Tiles after(const CellChange& change) const {
        Tiles changed = *this;
        for (const CellChange::Move& move : change.moves)
            changed.rects[move.row] = move.to;
        return changed;
    }

    [[nodiscard]] int rowCount() const {
        int rows = 0;
        for (const QRect& rect : rects)
            rows = std::max(rows, rect.bottom() + 1);
        return rows;
    }

    /// Inside the columns, and no two on one cell.
    [[nodiscard]] bool isSound() const {
        for (int a = 0; a < count(); ++a) {
            if (!QRect(0, 0, columns, maxRows).contains(rects[a]))
                return false;
            for (int b = 0; b < a; ++b) {
                if (rects[a].intersects(rects[b]))
                    return false;
            }
        }
        return true;
    }
};

/// A board written as letters: `/` ends a row, a dot is a free cell, and P and Q are pinned.
struct Drawn : Tiles {
    explicit Drawn(const QString& text) {
        const QStringList rows = text.split(u'/');
        columns = static_cast<int>(rows.front().size());
        for (int n = 0; n < columns * rows.size(); ++n) {
            const QChar letter = rows[n / columns][n % columns];
            if (letter == u'.')
                continue;
            if (!letters.contains(letter)) {
                if (letter == u'P' || letter == u'Q')
                    pins.push_back(count());
                letters.append(letter);
                rects.emplace_back();
            }
            rects[slotOf(letter)] |= QRect(n % columns, n / columns, 1, 1);
        }
    }

    [[nodiscard]] int slotOf(QChar letter) const {
        return static_cast<int>(letters.indexOf(letter));
    }

    [[nodiscard]] QString text(const Tiles& tiles) const {
        QStringList rows(tiles.rowCount(), QString(tiles.columns, u'.'));
        for (int slot = 0; slot < tiles.count(); ++slot) {
            const QRect rect = tiles.rects[slot];
            for (int row = rect.top(); row <= rect.bottom(); ++row)
                rows[row].replace(rect.x(), rect.width(), QString(rect.width(), letters[slot]));
        }
        return rows.join(u'/');
    }

    QString letters;
};

/// Packed tight, with about a third of the tiles larger, up to 3×2, and two pins.
inline Tiles denseBoard(QRandomGenerator& random, int count, int columns) {
    constexpr std::array<QSize, 5> large{{{2, 1}, {1, 2}, {2, 2}, {3, 1}, {3, 2}}};
    std::vector<QRect> unplaced;
    unplaced.reserve(count);
    for (int n = 0; n < count; ++n)
        unplaced.emplace_back(noCell,
                              random.bounded(3) == 0 ? large.at(random.bounded(5)) : QSize(1, 1));
    const int pin = random.bounded(count);
    return {columns,
            settleCells(std::move(unplaced), columns),
            {pin, (pin + random.bounded(1, count)) % count}};
}

} // namespace swapgrid::cells
