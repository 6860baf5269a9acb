#pragma once

#include <swapgrid/drag_event.h>

#include "grid/scene/viewpoint.h"

#include <QAbstractItemView>
#include <QRectF>

#include <functional>
#include <optional>

namespace swapgrid {

/// Which part of the board the viewport shows: scrolling and centring.
/// It owns the position, and the scroll bars follow, because an int cannot span a tall board.
class Camera : public QObject {
    Q_OBJECT

public:
    /// What a scroll bar's arrow, or a line of the wheel, moves.
    static constexpr double lineStep = 40;

    explicit Camera(QAbstractScrollArea& area) : m_area(area) {}

    void setBoardSizeFunction(std::function<QSizeF()> boardSize) {
        m_boardSize = std::move(boardSize);
    }
    void setOrientation(Qt::Orientation orientation) { m_orientation = orientation; }

    /// Call it when the size of the board or of the viewport has changed.
    void updateScrollBars();
    /// Takes up a change that the user made to the scroll bars.
    void followScrollBars();

    /// The board's point at the viewport's top leading corner, in whole pixels.
    [[nodiscard]] QPointF offset() const { return offsetOn(m_boardSize()); }
    /// What offset() would be on a board of another size.
    [[nodiscard]] QPointF offsetOn(QSizeF board) const;
    [[nodiscard]] QWidget& viewport() const { return *m_area.viewport(); }
    /// The size of the viewport in the board's axes.
    [[nodiscard]] QSize pageSize() const {
        return turned(m_area.viewport()->size(), m_orientation);
    }
    [[nodiscard]] Viewpoint viewpoint() const;

    /// The offset that shows `rect` in the way asked for.
    [[nodiscard]] QPointF offsetShowing(const QRectF& rect,
                                        QAbstractItemView::ScrollHint hint) const;
    void moveTo(QPointF offset);
    /// `delta` is in the viewport's directions. Returns false if there was no room to move.
    bool scrollBy(QPointF delta);
    /// The same for a wheel, whose turns scroll a horizontal view sideways.
    bool scrollByWheel(QPointF delta);
    /// Keeps the view on its tiles when they have all moved down by `distance`, since the board
    /// was scrolled to `from`. A glide goes on.
    void followBoard(QPointF from, double distance);
    void glideTo(QPointF offset, Millis now, int durationMs);
    /// Coasts to rest from `velocity`, in the viewport's pixels per millisecond.
    void fling(QPointF velocity, Millis now);
    void stop() { m_glide.reset(); }
    /// Returns whether it is still gliding.
    bool advance(Millis now);

Q_SIGNALS:
    /// `by` is how far offset() has changed.
    void moved(QPointF by);
    /// From followBoard(), before moved().
    void boardShifted(double distance);

private:
    struct Glide {
        QPointF from;
        QPointF to;
        Millis start = 0;
        int durationMs = 0;
    };

    [[nodiscard]] QPointF bounded(QPointF offset, QSizeF board) const;
    void place(QPointF offset);
    /// The scroll bar that runs that way on the board.
    [[nodiscard]] QScrollBar* barAlong(Qt::Orientation onBoard) const;

    QAbstractScrollArea& m_area;
    std::function<QSizeF()> m_boardSize;
    Qt::Orientation m_orientation = Qt::Vertical;
    QPointF m_announced;  // the offset at the last moved()
    QPointF m_position;   // not rounded, so that slow scrolling adds up
    double m_barUnit = 1; // pixels to one step of the value of the bar that runs down the board
    bool m_settingBars = false;
    std::optional<Glide> m_glide;
};

} // namespace swapgrid
