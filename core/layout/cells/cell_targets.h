#pragma once

#include "layout/cells/cell_layout.h"

#include <QHash>

namespace swapgrid {

/// The targets of the cell layout: positions for the grabbed tile's top-left cell, numbered
/// row × columns + column. Several carried tiles keep their shape.
class CellTargets final : public Targets {
public:
    CellTargets(const CellLayout& layout, int grabbed, const SlotSet& carried);

    [[nodiscard]] int home() const override { return targetAt(m_home.topLeft()); }
    [[nodiscard]] bool contains(int target, const DragOptions& options) const override;
    [[nodiscard]] std::vector<Area> areasNear(const QRectF& dragged,
                                              const DragOptions& options) const override;
    [[nodiscard]] bool breaksTiesByDistance() const override { return true; }
    [[nodiscard]] int afterMiss(int target, const QRectF& dragged,
                                const DragOptions& options) override;
    [[nodiscard]] int afterStep(int target, Step step, double pageHeight,
                                const DragOptions& options) const override;
    [[nodiscard]] LayoutChange changeFor(int target, const DragOptions& options) const override;
    [[nodiscard]] LayoutChange dropFor(int target, const DragOptions& options) const override {
        return m_layout.withRelocatedTiles(std::get<CellChange>(changeFor(target, options)));
    }

private:
    [[nodiscard]] std::optional<int> targetForKeyAt(QPoint cell, const DragOptions& options) const;
    [[nodiscard]] int targetAt(QPoint cell) const;
    [[nodiscard]] QPoint cellOf(int target) const;
    [[nodiscard]] bool sizesStay(const DragOptions& options) const;
    /// The tile whose place and size the grabbed one takes at `corner`, or -1.
    [[nodiscard]] int partnerAt(QPoint corner, const DragOptions& options) const;
    /// The cells that the grabbed tile has at `corner`; nothing if that is no target.
    [[nodiscard]] std::optional<QRect> landingAt(QPoint corner, const DragOptions& options) const;
    [[nodiscard]] bool coversPin(QPoint shift) const;

    const CellLayout& m_layout;
    int m_grabbed;
    SlotSet m_carried;
    QRect m_home;    // the grabbed tile's cells
    QRect m_corners; // the positions that keep the carried tiles on the board
    mutable QHash<QPoint, bool> m_coversPin;
};

} // namespace swapgrid
