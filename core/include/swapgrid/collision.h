#pragma once

#include <QLineF>
#include <QPointF>
#include <QRectF>

#include <functional>
#include <optional>
#include <variant>
#include <vector>

// All positions are board coordinates: slot 0 has its top-left at (gap, gap), whatever the
// scrolling and the layout direction.
namespace swapgrid {

/// The position of a drag: the pointer, and the rectangle of the tile that it holds.
struct Probe {
    QPointF pointer;
    QRectF dragged;       ///< the pointer minus the grab offset, at the tile's own size
    double overlap = 0.5; ///< DragOptions::overlap
};

/// The part of a slot that the dragged tile covers.
struct Overlap {
    QRectF area;
    double share = 0; ///< of the smaller of the two rectangles
};

/// A strategy's verdict on one slot.
struct Hit {
    double score = 0; ///< the highest wins
    /// What shows why: an overlap, a line whose length was measured, or a point.
    std::variant<std::monostate, Overlap, QLineF, QPointF> shape = {};
};

/// Scores one slot. It must be a pure function, or the preview may flicker.
using CollisionStrategy = std::function<std::optional<Hit>(const Probe&, const QRectF& slot)>;

/// A hit on a target. In the flow layout a target is a slot; among sections, a heading's slot
/// stands for the end of its section. In the cell layout it is a position: row × columns + column.
struct SlotHit {
    int slot = 0; ///< the target
    QRectF rect; ///< what was tested: the target's own rectangle, or a free cell that stands for it
    Hit hit;
};

/// How far the pointer must go, in board pixels, before the steady guard lets the wish change
/// again.
inline constexpr double holdDistance = 8;

/// The result of testing the targets near the drag, which happens after every input.
struct Evaluation {
    Probe probe;
    std::vector<SlotHit> hits;
    int wish = 0;        ///< the target that a release would land the tile on
    int shown = 0;       ///< the target in the preview; it lags while the swap lock is closed
    bool locked = false; ///< the swap lock is closed
    /// The origin of the steady guard's hysteresis: where the pointer was when the wish changed.
    std::optional<QPointF> hold;
    /// The overlaps that are too small for the rectangle strategy's threshold.
    std::vector<SlotHit> nearMisses = {};
    /// The rectangle of the best hit, if the host has vetoed its target.
    std::optional<QRectF> vetoed = {};
};

} // namespace swapgrid
