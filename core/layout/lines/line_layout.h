#pragma once

#include "layout/flowing_layout.h"

namespace swapgrid {

/// Tiles in their own sizes, on lines in their order: a list, wrapped lines or justified ones.
///
/// A list has a line for each tile, and finds it by the sums of the heights, so making one costs
/// nothing per tile. The other kinds break their lines once and keep where each begins. A tile's
/// place within its line is worked out when it is asked for, in whole pixels.
class LineLayout final : public FlowingLayout {
public:
    struct LineStart {
        int first = 0;    ///< its first slot
        float height = 0; ///< of a justified line's tiles, before rounding
        double top = 0;   ///< where the gap above it begins
    };

    /// Breaks the lines itself, unless it is given `lines`, which end with one more after the last.
    LineLayout(const GridMetrics& metrics, std::shared_ptr<const SlotAttributes> attributes,
               std::vector<LineStart> lines = {});

    [[nodiscard]] QSizeF size() const override;
    [[nodiscard]] QRectF rectOf(int slot) const override;
    [[nodiscard]] std::vector<Placement> placementsIn(const QRectF& area) const override;
    [[nodiscard]] SlotSet slotsUnder(const QRectF& area) const override;
    [[nodiscard]] Line lineAt(double y) const override;
    /// The tile of that line that is nearest the point; -1 beyond the end of the last line.
    [[nodiscard]] int slotForKeyAt(QPointF point) const override;
    [[nodiscard]] int insertionSlotAt(QPointF point) const override;
    [[nodiscard]] std::unique_ptr<Targets> targetsFor(int grabbed,
                                                      const SlotSet& carried) const override;
    [[nodiscard]] std::unique_ptr<Preview> previewFor(int grabbed,
                                                      const SlotSet& carried) const override;

    /// The room after the last tile: beside it, and below it.
    [[nodiscard]] std::vector<Placement> bareRoomNear(const QRectF& area) const override;
    [[nodiscard]] double emptyLineHeight() const override;
    /// Justified lines are not broken anew: they keep their heights, and an overfull one shrinks
    /// its tiles to fit.
    [[nodiscard]] std::unique_ptr<const FlowingLayout>
    rearranged(SlotAttributes tiles, const Rearrangement& how) const override;

private:
    [[nodiscard]] bool isList() const { return metrics().kind == LayoutKind::List; }
    [[nodiscard]] const TileSizes& sizes() const;
    [[nodiscard]] int lineCount() const;
    /// `line` may be lineCount(), which begins where the board ends.
    [[nodiscard]] LineStart startOf(int line) const;
    [[nodiscard]] int lineOf(int slot) const;
    [[nodiscard]] int lineIndexAt(double y) const;
    [[nodiscard]] std::vector<Placement> tilesOf(int line) const;
    [[nodiscard]] std::vector<LineStart> wrappedAgain(const TileSizes& shown,
                                                      const Rearrangement& how) const;
    [[nodiscard]] std::vector<LineStart> keptLines(int shownCount, const Rearrangement& how) const;

    TileSizes m_standardSizes;      // only if the attributes have none
    std::vector<LineStart> m_lines; // empty in a list
};

} // namespace swapgrid
