#pragma once

#include "editor/document/board_model.h"

#include <swapgrid/tile_grid_view.h>

#include <QObject>

#include <optional>
#include <vector>

namespace swapgrid {

/// The numbers that tiles show: those of numbersOf(), for the order that a drag previews. The
/// sections are counted once after an edit; a frame costs nothing for those that a drag leaves
/// alone.
class ShownNumbers : public QObject {
public:
    ShownNumbers(const TileGridView& view, const BoardModel& model);

    /// Call this before each frame.
    void update();
    /// From 1; 0 for a tile of an excluded section.
    [[nodiscard]] int numberOf(const QModelIndex& tile) const;
    /// If `tile` is the top of a dragged stack, the first and last numbers that the stack will
    /// take.
    [[nodiscard]] std::optional<std::pair<int, int>> numbersOfStack(const QModelIndex& tile) const;

private:
    /// A section that the drag moves or resizes. Weights count the slots that take no number.
    struct Change {
        int heading = 0;
        int restingWeight = 0;
        int shownSlot = 0;
        int shownWeight = 0;
    };

    void countSections();
    void findChanges();
    [[nodiscard]] int shownSlotOf(int row) const;
    [[nodiscard]] int shownHeadingOf(int row) const;

    const TileGridView& m_view;
    const BoardModel& m_model;
    /// For each heading in order, and then for the board's end: the unnumbered slots before it.
    std::vector<int> m_unnumberedBefore;
    int m_grabbed = -1;
    SlotSet m_carried;
    bool m_isAtHome = true;
    std::vector<Change> m_changes;
};

} // namespace swapgrid
