#pragma once

#include "layout/layout_change.h"
#include "layout/navigation.h"

#include <QRectF>

#include <vector>

namespace swapgrid {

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
    /// Whether `target` is kept when the strategy finds no hit. Otherwise the drag returns home.
    [[nodiscard]] virtual bool survivesMiss(int target, const QRectF& dragged,
                                            const DragOptions& options) = 0;
    /// The target that a key leads to; `target` itself if there is none that way.
    [[nodiscard]] virtual int afterStep(int target, Step step, double pageHeight,
                                        const DragOptions& options) const = 0;
    [[nodiscard]] virtual LayoutChange changeFor(int target, const DragOptions& options) const = 0;
};

} // namespace swapgrid
