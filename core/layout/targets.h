#pragma once

#include "layout/arrangement.h"

#include <swapgrid/cell_change.h>
#include <swapgrid/reorder.h>

#include <variant>
#include <vector>

namespace swapgrid {

/// A new order of the slots.
struct OrderChange {
    Reorder reorder = {};
    /// For the preview of justified lines, where tiles inserted between two lines could join
    /// either.
    bool joinsNextLine = false;
    /// For the preview of several tiles inserted: the same move of the grabbed tile by itself.
    Reorder ofGrabbedAlone = {};

    [[nodiscard]] bool isIdentity() const { return reorder.isIdentity(); }
};

/// What a drop or a resize does to the model.
using LayoutChange = std::variant<OrderChange, CellChange>;

[[nodiscard]] inline bool isIdentity(const LayoutChange& change) {
    return std::visit([](const auto& kind) { return kind.isIdentity(); }, change);
}

/// What `change` does to the order of the rows. A change of cells gives one that changes nothing.
[[nodiscard]] inline Reorder reorderOf(const LayoutChange& change) {
    const auto* order = std::get_if<OrderChange>(&change);
    return order ? order->reorder : Reorder();
}

/// What a key asks for, in board coordinates. Previous and Next go along a line.
enum class Step { Previous, Next, Up, Down, PageUp, PageDown, First, Last };

/// The places where the tiles of one drag can land. A target is an integer whose meaning is the
/// layout's own, so strategies, guards and the swap lock serve every layout. The layout must
/// outlive this object.
class Targets {
public:
    /// A rectangle for a strategy to score, as it stood at the lift. A target can have several.
    struct Area {
        int target = 0;
        QRectF rect;
    };

    Targets() = default;
    virtual ~Targets() = default;
    Q_DISABLE_COPY_MOVE(Targets)

    /// The target that changes nothing.
    [[nodiscard]] virtual int home() const = 0;
    [[nodiscard]] virtual bool contains(int target, const DragOptions& options) const = 0;
    /// The targets within a cell of `dragged`.
    [[nodiscard]] virtual std::vector<Area> areasNear(const QRectF& dragged,
                                                      const DragOptions& options) const = 0;
    /// Whether equal scores go to the area nearest the dragged tile, before the present target.
    [[nodiscard]] virtual bool breaksTiesByDistance() const { return false; }
    /// The target to take when the strategy has chosen `hit`.
    [[nodiscard]] virtual int afterHit(int hit, const QRectF& /*dragged*/, Mode /*mode*/) {
        return hit;
    }
    /// The target to take when the strategy finds no hit, and `target` is the present one.
    [[nodiscard]] virtual int afterMiss(int target, const QRectF& dragged,
                                        const DragOptions& options) = 0;
    /// The target that a key leads to; `target` itself if there is none that way.
    [[nodiscard]] virtual int afterStep(int target, Step step, double pageHeight,
                                        const DragOptions& options) const = 0;
    /// The change that the preview of `target` shows.
    [[nodiscard]] virtual LayoutChange changeFor(int target, const DragOptions& options) const = 0;
    /// The change that a drop on `target` commits.
    [[nodiscard]] virtual LayoutChange dropFor(int target, const DragOptions& options) const {
        return changeFor(target, options);
    }
    /// The number here of a target from the same drag in a layout that had only `oldCount` slots.
    [[nodiscard]] virtual int renumbered(int target, int /*oldCount*/) const { return target; }
    /// The number by which a host's filter knows `target`.
    [[nodiscard]] virtual int numberForHost(int target) const { return target; }
};

/// A layout as it would be after a drop. What it shows depends on the last show() alone, so tiles
/// that a drag has passed go back. The layout must outlive it.
class Preview : public Arrangement {
public:
    /// `change` comes from the Targets of the same drag, in that mode.
    virtual void show(const LayoutChange& change, Mode mode) = 0;
    /// Whether the tiles that stay in place also look as they do in the layout, numbers included.
    /// A view then repaints only the tiles that move.
    [[nodiscard]] virtual bool isLocal() const { return false; }
    /// The carried tiles that wait in their places, and join the grabbed one on release.
    [[nodiscard]] virtual SlotSet ghosts() const { return {}; }
};

} // namespace swapgrid
