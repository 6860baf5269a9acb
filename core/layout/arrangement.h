#pragma once

#include <QRectF>

#include <vector>

namespace swapgrid {

struct Placement {
    int slot = 0;
    QRectF rect;
};

/// Where the tiles stand, in board coordinates: either a Layout, or a Preview of a change to one.
/// A tile is always named by its slot, which is its row in the model before any such change.
class Arrangement {
public:
    Arrangement() = default;
    virtual ~Arrangement() = default;
    Q_DISABLE_COPY_MOVE(Arrangement)

    /// The size of the board, with the gap all round it.
    [[nodiscard]] virtual QSizeF size() const = 0;
    [[nodiscard]] virtual QRectF rectOf(int slot) const = 0;
    /// As rectOf(), but for a tile far off the screen it may guess rather than do much work.
    [[nodiscard]] virtual QRectF estimatedRectOf(int slot) const { return rectOf(slot); }
    /// The tiles in `area`, and perhaps some that are within a gap of it, in reading order.
    [[nodiscard]] virtual std::vector<Placement> placementsIn(const QRectF& area) const = 0;
    /// How many tiles come before this one in reading order.
    [[nodiscard]] virtual int positionOf(int slot) const { return slot; }

    /// Only the cell layout has free cells.
    [[nodiscard]] virtual std::vector<QRectF> freeCellsIn(const QRectF& /*area*/) const {
        return {};
    }

    /// The heading of the section that `slot` is in or begins; -1 if there is none.
    [[nodiscard]] virtual int headingOf(int /*slot*/) const { return -1; }
    [[nodiscard]] virtual int tileCountOf(int /*heading*/) const { return 0; }
    /// A tile of a folded section is not shown. Its rectangle lies on its heading.
    [[nodiscard]] virtual bool isHidden(int /*slot*/) const { return false; }
    /// The heading that would be cut off by the top of `area`, placed where it stays in sight. Its
    /// slot is -1 if there is none.
    [[nodiscard]] virtual Placement stickyHeadingIn(const QRectF& /*area*/) const {
        return {-1, {}};
    }

    /// The tile that holds `point`, or -1.
    [[nodiscard]] int slotAt(QPointF point) const;
};

} // namespace swapgrid
