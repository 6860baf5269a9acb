#pragma once

#include "layout/tile_sizes.h"

#include <swapgrid/cell_change.h>
#include <swapgrid/grid_limits.h>
#include <swapgrid/reorder.h>
#include <swapgrid/slot_set.h>

#include <QSize>

#include <algorithm>
#include <vector>

namespace swapgrid {

/// All that layout and drag know of the tiles. Ordinary tiles are not listed and cost nothing.
struct SlotAttributes {
    struct Span {
        int slot = 0;
        QSize cells;
        bool operator==(const Span&) const = default;
    };

    int count = 0;
    SlotSet pinned = {};
    /// Slots that make room like tiles but cannot be grabbed, such as empty ones.
    SlotSet undraggable = {};
    /// The tiles larger than one cell, in order of slot.
    std::vector<Span> spans = {};
    /// Slots that a selected range passes over.
    SlotSet unselectable = {};
    /// The slots that begin a section, and those of them whose section is folded.
    SlotSet headings = {};
    SlotSet folded = {};
    /// Each slot's top-left cell, or noCell. Only the cell layout needs them; otherwise it is
    /// empty.
    std::vector<QPoint> cells = {};
    /// Each slot's own size, for the layouts that put tiles on lines. If there are none, every tile
    /// has the grid's tile size. So has one with an empty size, except in a list.
    TileSizes sizes = {};
    /// How many of the last slots are being dragged in. In the cell layout they stand in rows of
    /// their own below the board.
    int incomingCount = 0;

    [[nodiscard]] bool canGrab(int slot) const {
        return isTarget(slot) && !undraggable.contains(slot);
    }
    [[nodiscard]] bool isTarget(int slot) const {
        return slot >= 0 && slot < count && !pinned.contains(slot);
    }
    [[nodiscard]] QSize spanOf(int slot) const {
        const auto found =
            std::ranges::partition_point(spans, [slot](const Span& s) { return s.slot < slot; });
        return found != spans.end() && found->slot == slot ? found->cells : QSize(1, 1);
    }

    /// The slots from `begin` to before `end` as a board of their own, with only what gives them
    /// their shapes.
    [[nodiscard]] SlotAttributes shapesOf(int begin, int end) const;

    bool operator==(const SlotAttributes&) const = default;
};

/// `spans` after a reorder, again in order of slot.
[[nodiscard]] std::vector<SlotAttributes::Span>
reorderedSpans(std::vector<SlotAttributes::Span> spans, const Reorder& reorder);

/// The attributes after a reorder, at a cost that depends on the listed tiles and the cells.
[[nodiscard]] SlotAttributes reordered(const SlotAttributes& attributes, const Reorder& reorder);

[[nodiscard]] SlotAttributes withCellChange(SlotAttributes attributes, const CellChange& change);

} // namespace swapgrid
