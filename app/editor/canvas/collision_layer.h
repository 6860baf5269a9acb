#pragma once

#include <swapgrid/collision.h>

#include <QObject>

namespace swapgrid {

class BoardView;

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
