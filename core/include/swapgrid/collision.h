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

/// Where the drag is.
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

struct SlotHit {
    int slot = 0;
    QRectF rect; ///< what was tested: the slot, or a free cell that stands for the last slot
    Hit hit;
};

/// How far the pointer must go, in board pixels, before the steady guard lets the wish change
/// again.
inline constexpr double holdDistance = 8;

/// One look at the slots near the drag, and what came of it.
struct Evaluation {
    Probe probe;
    std::vector<SlotHit> hits;
    int wish = 0;                ///< where a release would land the tile
    int shown = 0;               ///< where the preview has it
    bool locked = false;         ///< the swap lock is closed
    std::optional<QPointF> hold; ///< where the steady guard holds the wish from
};

} // namespace swapgrid
