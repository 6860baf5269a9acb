#pragma once

#include "core/layout/naive_board.h"
#include "drag/replay.h"

namespace swapgrid {

/// A board and the events played on it so far.
struct Scene {
    naive::Items items = naive::plainItems(9);
    GridMetrics grid{3};
    DragOptions options = {};
    std::vector<DragEvent> events = {};
    Millis now = 0;

    [[nodiscard]] QRectF rect(int slot) const {
        return naive::rectOf(naive::flowed(items, grid.columns)[slot], grid);
    }
    [[nodiscard]] QPointF centre(int slot) const { return rect(slot).center(); }

    Scene& add(decltype(DragEvent::input) input) {
        events.push_back({now, std::move(input)});
        return *this;
    }
    Scene& grab(int slot, const std::vector<int>& selection = {}) {
        return add(DragEvent::Press{centre(slot), SlotSet::of(selection)});
    }
    Scene& move(QPointF position) { return add(DragEvent::Move{position}); }
    Scene& over(int slot) { return move(centre(slot)); }
    Scene& release() { return add(DragEvent::Release{}); }
    /// An event that changes nothing carries the time to the replay.
    Scene& wait(Millis duration) {
        now += duration;
        return add(DragOptionsChange{});
    }

    [[nodiscard]] Recording recording() const {
        return {grid, naive::attributesOf(items), options, events};
    }
    [[nodiscard]] Replay played() const { return replay(recording()).value(); }
    [[nodiscard]] naive::Items order() const {
        naive::Items after = items;
        for (const Reorder& reorder : played().reorders)
            reorder.apply(after);
        return after;
    }
    /// The order, with A for the tile that began first.
    [[nodiscard]] QString letters() const {
        QString text;
        for (const naive::Item& item : order())
            text += QChar(u'A' + item.id);
        return text;
    }
    /// "slot@time" for each change of the preview.
    [[nodiscard]] QString changes() const {
        QString text;
        for (const Replay::Change& change : played().changes)
            text += QString("%1@%2 ").arg(change.slot).arg(change.time);
        return text.trimmed();
    }

    /// Six seeds in a row cover every strategy and mode.
    [[nodiscard]] static Scene random(QRandomGenerator& random, int seed, int most = 24) {
        Scene scene{naive::randomItems(random, most), naive::randomGrid(random)};
        scene.options = {static_cast<Strategy>(seed % 3), static_cast<Mode>(seed % 2),
                         Guard::Steady, random.bounded(4) / 4.0, random.bounded(3) * 75};
        return scene;
    }
    /// On or near the board; half of them on a lattice, where edges meet and scores tie.
    [[nodiscard]] QPointF randomPoint(QRandomGenerator& random) const {
        const QPoint cell{
            random.bounded(-1, 2 * grid.columns + 3),
            random.bounded(-1, 2 * naive::flowed(items, grid.columns).back().y() + 7)};
        const QPointF point(cell.x() * grid.tileWithGap().width() / 2 + grid.gap / 2.0,
                            cell.y() * grid.tileWithGap().height() / 2 + grid.gap / 2.0);
        return random.bounded(2) == 0
                   ? point
                   : point + QPoint{random.bounded(-30, 30), random.bounded(-30, 30)};
    }
    int grabAtRandom(QRandomGenerator& random) {
        const int slot = naive::randomGrab(random, items);
        grab(slot, naive::randomSelection(random, items, slot));
        return slot;
    }
};

} // namespace swapgrid
