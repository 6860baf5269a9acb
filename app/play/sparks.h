#pragma once

#include "play/motion.h"

#include <QColor>
#include <QRectF>
#include <QString>

#include <vector>

class QPainter;

namespace swapgrid {

/// Flying chips and rising words. They are decoration, and do not affect the game.
class Sparks {
public:
    void burst(const QRectF& from, const QColor& color, int count);
    void say(QPointF where, const QString& text, const QColor& color);
    void step();
    void paint(QPainter& painter) const;

private:
    struct Spark {
        QPointF place;
        QPointF velocity;
        QColor color;
        double secondsLeft = 0;
        QString text; ///< empty for a chip
    };

    SeededRandom m_random{1};
    std::vector<Spark> m_sparks;
};

} // namespace swapgrid
