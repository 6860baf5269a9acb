#pragma once

#include <swapgrid/drag_event.h>

#include <QAbstractItemView>
#include <QRectF>
#include <QTransform>

#include <optional>

namespace swapgrid {

/// Which part of the board the viewport shows: scrolling, centring and right-to-left mirroring.
/// It owns the position, and the scroll bars follow, because an int cannot span a tall board.
class Camera : public QObject {
    Q_OBJECT

public:
    /// What a scroll bar's arrow, or a line of the wheel, moves.
    static constexpr double lineStep = 40;

    explicit Camera(QAbstractScrollArea& area) : m_area(area) {}

    /// Also call it when the viewport's size changes.
    void setBoardSize(QSizeF size);
    /// Takes up a change that the user made to the scroll bars.
    void followScrollBars();

    /// The board's point at the viewport's top leading corner, in whole pixels.
    [[nodiscard]] QPointF offset() const;
    [[nodiscard]] QRectF visibleArea() const;
    [[nodiscard]] QTransform transform() const;
    [[nodiscard]] QPointF toBoard(QPointF inViewport) const;
    /// Far-off rectangles are brought near enough for ints, but stay out of sight.
    [[nodiscard]] QRect toViewport(const QRectF& onBoard) const;

    /// The offset that shows `rect` in the way asked for.
    [[nodiscard]] QPointF offsetShowing(const QRectF& rect,
                                        QAbstractItemView::ScrollHint hint) const;
    void moveTo(QPointF offset);
    /// `delta` is in the viewport's directions. Returns false if there was no room to move.
    bool scrollBy(QPointF delta);
    void glideTo(QPointF offset, Millis now, int durationMs);
    /// Coasts to rest from `velocity`, in the viewport's pixels per millisecond.
    void fling(QPointF velocity, Millis now);
    void stop() { m_glide.reset(); }
    /// Returns whether it is still gliding.
    bool advance(Millis now);

Q_SIGNALS:
    void moved();

private:
    struct Glide {
        QPointF from;
        QPointF to;
        Millis start = 0;
        int durationMs = 0;
    };

    [[nodiscard]] QSizeF range() const;
    [[nodiscard]] QPointF bounded(QPointF offset) const;
    [[nodiscard]] QPointF unmirrored(QPointF delta) const;
    void place(QPointF offset);

    QAbstractScrollArea& m_area;
    QSizeF m_board{0, 0};
    QPointF m_position;   // not rounded, so that slow scrolling adds up
    double m_barUnit = 1; // pixels to one step of the vertical bar's value
    bool m_settingBars = false;
    std::optional<Glide> m_glide;
};

} // namespace swapgrid
