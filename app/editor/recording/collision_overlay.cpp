#include "editor/recording/collision_overlay.h"

#include "editor/canvas/board_view.h"

#include <QPainter>

namespace swapgrid {
namespace {

constexpr QColor winnerColor(0x00, 0x85, 0x4a);
constexpr QColor loserColor(0xb8, 0x5c, 0x00);
constexpr QColor missColor(0x6b, 0x72, 0x80);
constexpr QColor neutralColor(0x22, 0x26, 0x2e);

/// Strokes with a white edge, so that the line shows on any picture.
template <typename Draw>
void strokeTwice(QPainter& painter, const QColor& color, Qt::PenStyle style, Draw draw) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::white, 4.5, Qt::SolidLine, Qt::RoundCap));
    draw();
    painter.setPen(QPen(color, 2.5, style, Qt::RoundCap));
    draw();
}

void paintScoreLabel(QPainter& painter, QPointF centre, const QString& text, const QColor& color,
                     const QRect& viewport) {
    QRectF pill({}, QSizeF(painter.fontMetrics().size(Qt::TextSingleLine, text)) + QSizeF(16, 6));
    const QRectF room = viewport.adjusted(4, 4, -4, -4);
    pill.moveCenter(centre);
    pill.moveTo(std::max(room.left(), std::min(pill.left(), room.right() - pill.width())),
                std::max(room.top(), std::min(pill.top(), room.bottom() - pill.height())));
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(color);
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter.drawText(pill, Qt::AlignCenter, text);
}

/// Returns where the label belongs.
QPointF paintShape(QPainter& painter, const SlotHit& hit, const QColor& color,
                   const QTransform& toViewport) {
    const QRectF slot = toViewport.mapRect(hit.rect);
    const auto dot = [&](QPointF centre) {
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(color);
        painter.drawEllipse(centre, 5, 5);
    };
    const auto shade = [&](const QRectF& area, int alpha) {
        painter.fillRect(area, QColor(color.red(), color.green(), color.blue(), alpha));
        strokeTwice(painter, color, Qt::SolidLine, [&] { painter.drawRect(area); });
    };
    if (const auto* overlap = std::get_if<Overlap>(&hit.hit.shape)) {
        shade(toViewport.mapRect(overlap->area), 110);
        return toViewport.map(overlap->area.center());
    }
    if (const auto* between = std::get_if<QLineF>(&hit.hit.shape)) {
        const QLineF line = toViewport.map(*between);
        strokeTwice(painter, color, Qt::SolidLine, [&] { painter.drawLine(line); });
        dot(line.p1());
        dot(line.p2());
        return line.length() < 70 ? line.p2() - QPointF(0, 20) : line.pointAt(0.6);
    }
    shade(slot, 60);
    if (const auto* point = std::get_if<QPointF>(&hit.hit.shape))
        dot(toViewport.map(*point));
    return {slot.center().x(), slot.top()};
}

/// A large tile in the cell layout hits dozens of positions, of which only the best tell anything.
std::vector<SlotHit> bestOf(std::vector<SlotHit> hits, int wish) {
    constexpr size_t mostShown = 4;
    std::ranges::sort(hits, [wish](const SlotHit& a, const SlotHit& b) {
        return std::tuple(a.slot == wish, a.hit.score, b.slot) >
               std::tuple(b.slot == wish, b.hit.score, a.slot);
    });
    hits.resize(std::min(hits.size(), mostShown));
    std::ranges::reverse(hits);
    return hits;
}

} // namespace

QString hitLabel(const SlotHit& hit, const Probe& probe) {
    if (const auto* overlap = std::get_if<Overlap>(&hit.hit.shape)) {
        return (overlap->share > probe.overlap ? QStringLiteral("%1% > %2%")
                                               : QStringLiteral("%1% ≤ %2%"))
            .arg(qRound(overlap->share * 100))
            .arg(qRound(probe.overlap * 100));
    }
    if (const auto* line = std::get_if<QLineF>(&hit.hit.shape))
        return QObject::tr("%1 px").arg(qRound(line->length()));
    return QObject::tr("slot %1").arg(hit.slot + 1);
}

QString lockLabel(const Evaluation& evaluation) {
    QStringList parts{evaluation.locked ? QObject::tr("Lock closed") : QObject::tr("Lock open"),
                      QObject::tr("showing %1").arg(evaluation.shown + 1)};
    if (evaluation.wish != evaluation.shown)
        parts.append(QObject::tr("%1 is waiting").arg(evaluation.wish + 1));
    if (evaluation.hold)
        parts.append(QObject::tr("holding"));
    if (evaluation.hits.empty())
        parts.append(QObject::tr("no hit"));
    return parts.join(QStringLiteral(" · "));
}

void paintCollisions(QPainter& painter, const Evaluation& evaluation, const QTransform& toViewport,
                     const QRect& viewport) {
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = painter.font();
    font.setBold(true);
    painter.setFont(font);
    struct Label {
        QPointF place;
        QString text;
        QColor color;
    };
    // The winner comes last, on top of the rest.
    std::vector<Label> labels;
    const auto paintHit = [&](const SlotHit& hit, const QColor& color) {
        labels.push_back(
            {paintShape(painter, hit, color, toViewport), hitLabel(hit, evaluation.probe), color});
    };
    for (const SlotHit& miss : bestOf(evaluation.nearMisses, -1))
        paintHit(miss, missColor);
    for (const SlotHit& hit : bestOf(evaluation.hits, evaluation.wish))
        paintHit(hit, hit.slot == evaluation.wish ? winnerColor : loserColor);
    if (evaluation.hold) {
        strokeTwice(painter, neutralColor, Qt::SolidLine, [&] {
            painter.drawEllipse(toViewport.map(*evaluation.hold), holdDistance, holdDistance);
        });
    }
    for (const Label& label : labels)
        paintScoreLabel(painter, label.place, label.text, label.color, viewport);
    paintScoreLabel(painter, QPointF(viewport.center().x(), viewport.bottom() - 20),
                    lockLabel(evaluation), evaluation.locked ? loserColor : neutralColor, viewport);
}

CollisionLayer::CollisionLayer(BoardView& view) : m_view(view) {
    connect(&view, &BoardView::evaluated, this, [this](const Evaluation& evaluation) {
        m_evaluation = evaluation;
        if (m_isShown)
            m_view.viewport()->update();
    });
    connect(&view, &BoardView::painted, this, [this] {
        if (!m_isShown || !m_view.isDragging())
            return;
        QPainter painter(m_view.viewport());
        paintCollisions(painter, m_evaluation, m_view.boardTransform(), m_view.viewport()->rect());
    });
}

void CollisionLayer::setShown(bool shown) {
    if (std::exchange(m_isShown, shown) == shown)
        return;
    m_view.viewport()->update();
    Q_EMIT shownChanged(shown);
}

} // namespace swapgrid
