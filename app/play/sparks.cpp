#include "play/sparks.h"

#include "play/drawing.h"
#include "play/motion.h"

#include <QPainter>

namespace swapgrid {

void Sparks::burst(const QRectF& from, const QColor& color, int count) {
    for (int i = 0; i < count; ++i) {
        const QPointF side{m_random.between(-0.5, 0.5), m_random.between(-0.5, 0.5)};
        m_sparks.push_back(
            {from.center() + QPointF(side.x() * from.width(), side.y() * from.height()),
             side * 280 - QPointF(0, 50),
             color.lighter(100 + m_random.below(50)),
             m_random.between(0.35, 0.75),
             {}});
    }
}

void Sparks::say(QPointF where, const QString& text, const QColor& color) {
    m_sparks.push_back({where, {0, -36}, color, 0.85, text});
}

void Sparks::step() {
    constexpr double gravity = 620;
    for (Spark& spark : m_sparks) {
        if (spark.text.isEmpty())
            spark.velocity.ry() += gravity * stepSeconds;
        spark.place += spark.velocity * stepSeconds;
        spark.secondsLeft -= stepSeconds;
    }
    std::erase_if(m_sparks, [](const Spark& spark) { return spark.secondsLeft <= 0; });
}

void Sparks::paint(QPainter& painter) const {
    setFontPixels(painter, 17, QFont::Bold);
    for (const Spark& spark : m_sparks) {
        const double opacity = spark.secondsLeft * 4;
        if (spark.text.isEmpty()) {
            const double side = 2 + 6 * spark.secondsLeft;
            painter.fillRect(QRectF(spark.place, QSizeF(side, side)), faded(spark.color, opacity));
        } else {
            paintText(painter, spark.place + QPointF(1, 1), spark.text, faded(hue::night, opacity));
            paintText(painter, spark.place, spark.text, faded(spark.color, opacity));
        }
    }
}

} // namespace swapgrid
