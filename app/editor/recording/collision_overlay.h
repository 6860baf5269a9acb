#pragma once

#include <swapgrid/collision.h>

#include <QObject>
#include <QRect>
#include <QTransform>

class QPainter;

namespace swapgrid {

class BoardView;

/// What the overlay writes beside a hit: its share against the threshold, or its length.
[[nodiscard]] QString hitLabel(const SlotHit& hit, const Probe& probe);
/// The wish, the slot shown, the lock and the hold, in one line.
[[nodiscard]] QString lockLabel(const Evaluation& evaluation);

/// Shows why a slot wins. It draws the shapes that the strategy returned, and measures nothing.
void paintCollisions(QPainter& painter, const Evaluation& evaluation, const QTransform& toViewport,
                     const QRect& viewport);

/// Paints the collision overlay over a view during drags, while it is switched on.
class CollisionLayer : public QObject {
    Q_OBJECT

public:
    explicit CollisionLayer(BoardView& view);

    void setShown(bool shown);

Q_SIGNALS:
    void shownChanged(bool shown);

private:
    BoardView& m_view;
    Evaluation m_evaluation;
    bool m_isShown = false;
};

} // namespace swapgrid
