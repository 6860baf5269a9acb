#include "play/claw_art.h"

#include "play/drawing.h"
#include "play/game_piece_cache.h"
#include "play/motion.h"
#include "play/rays.h"

#include <QLinearGradient>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>
#include <QtMath>

#include <cmath>
#include <numbers>

namespace swapgrid {
namespace {

constexpr double groundLevel = 104;
constexpr double fullTurn = 2 * std::numbers::pi;
constexpr QColor steel{0xd5, 0xdc, 0xea};
constexpr QColor darkGold{0xc4, 0x82, 0x1e};

QPen roundPen(const QColor& color, double width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Fills all that is below a wavy line at `level`.
void paintLayer(QPainter& painter, const QRectF& visible, double level, double swell, QRgb color) {
    constexpr double stride = 8;
    QPolygonF outline{visible.bottomRight(), visible.bottomLeft()};
    for (int i = 0; i <= qCeil(visible.width() / stride); ++i) {
        const double x = visible.left() + i * stride;
        const double wave = std::sin(x / 83 + level) + 0.5 * std::sin(x / 37 + 2 * level);
        outline.append(QPointF(x, level + swell * wave));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(color));
    painter.drawPolygon(outline);
}

/// A regular polygon in the circle. Hits are tested against the circle, so use enough corners.
QPolygonF facets(const Circle& circle, int corners, double turn) {
    QPolygonF polygon;
    for (int i = 0; i < corners; ++i)
        polygon.append(circle.centre + fromDown(turn + fullTurn * i / corners) * circle.radius);
    return polygon;
}

/// A cut shape lit from the upper left: a flat table ringed by sloping faces.
void paintCut(QPainter& painter, const QPolygonF& rim, const QPolygonF& table, const QColor& color,
              double contrast) {
    const QPointF centre = rim.boundingRect().center();
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(rim);
    for (int i = 0; i < rim.size(); ++i) {
        const auto next = (i + 1) % rim.size();
        const double light = dot(unit((rim[i] + rim[next]) / 2 - centre), {-0.6, -0.8});
        painter.setBrush(faded(light > 0 ? Qt::white : hue::night, std::abs(light) * contrast));
        painter.drawPolygon(QPolygonF{rim[i], rim[next], table[next], table[i]});
    }
}

void paintStone(QPainter& painter, const ClawItem& item) {
    const Circle& shape = item.shape;
    SeededRandom random(item.number);
    QPolygonF rim = facets(shape, 9, item.number);
    QPolygonF table;
    for (QPointF& corner : rim) {
        const QPointF spoke = corner - shape.centre;
        corner = shape.centre + spoke * random.between(0.98, 1.07);
        table.append(shape.centre + spoke * random.between(0.45, 0.75));
    }
    paintCut(painter, rim, table, QColor(0x7b, 0x7a, 0x88), 0.3);
}

void paintGem(QPainter& painter, const Circle& shape) {
    QRadialGradient glow(shape.centre, shape.radius * 2.2);
    glow.setStops({{0.3, faded(hue::sky, 0.45)}, {1, faded(hue::sky, 0)}});
    paintCircle(painter, {shape.centre, shape.radius * 2.2}, glow);
    paintCut(painter, facets({shape.centre, shape.radius * 1.05}, 8, fullTurn / 16),
             facets({shape.centre, shape.radius * 0.55}, 8, fullTurn / 16), hue::sky, 0.7);
}

void paintMedal(QPainter& painter, const Circle& shape, const QPixmap& disc) {
    QLinearGradient metal(bounds(shape).topLeft(), bounds(shape).bottomRight());
    metal.setStops({{0.15, hue::gold.lighter(130)}, {0.5, hue::gold}, {0.85, darkGold}});
    paintCircle(painter, {shape.centre + QPointF(1, 3), shape.radius}, faded(hue::night, 0.35));
    paintCircle(painter, shape, metal);
    PixelSpace(painter).stamp(shape.centre, disc);
}

void paintPrice(QPainter& painter, const ClawItem& item) {
    const bool isGem = item.kind == ClawItem::Kind::Gem;
    const QPointF middle = item.shape.centre + QPointF(0, item.shape.radius + (isGem ? 10 : -1));
    paintPill(painter, {middle - QPointF(17, 8), QSizeF(34, 16)}, faded(hue::night, 0.85));
    setFontPixels(painter, 11, QFont::Bold);
    paintText(painter, middle, QLocale().toString(item.value), isGem ? hue::sky : hue::gold);
}

void paintItemAfresh(QPainter& painter, const ClawItem& item, const QPixmap& disc) {
    switch (item.kind) {
    case ClawItem::Kind::Stone:
        paintStone(painter, item);
        return;
    case ClawItem::Kind::Gem:
        paintGem(painter, item.shape);
        break;
    case ClawItem::Kind::Medal:
        paintMedal(painter, item.shape, disc);
        break;
    }
    paintPrice(painter, item);
}

void paintWinch(QPainter& painter, double ropeLength) {
    constexpr double radius = 17;
    painter.setPen(roundPen(hue::night, 6));
    for (const double side : {-1, 1})
        painter.drawLine(clawPivot, QPointF(clawPivot.x() + side * 62, groundLevel - 1));
    paintCircle(painter, {clawPivot, radius}, hue::night, QPen(hue::gold, 3.5));
    painter.setPen(roundPen(hue::gold, 2));
    for (const QPointF& end : facets({clawPivot, radius}, 5, ropeLength / radius / 3))
        painter.drawLine(clawPivot, end);
    paintCircle(painter, {clawPivot, 4.5}, steel);
}

} // namespace

void paintMine(QPainter& painter, const QRectF& visible) {
    QLinearGradient sky(0, -10, 0, groundLevel);
    sky.setStops({{0, hue::dusk}, {0.55, QColor(0x5a, 0x42, 0x78)}, {1, QColor(0xf2, 0x96, 0x6b)}});
    painter.fillRect(visible, sky);
    paintCircle(painter, {{520, 80}, 21}, QColor(0xff, 0xdf, 0xa3));
    paintLayer(painter, visible, 87, 7, 0x6b4870);
    paintLayer(painter, visible, 97, 4, 0x43365c);
    paintLayer(painter, visible, groundLevel, 0, 0x4f8f68);
    paintLayer(painter, visible, groundLevel + 8, 1.5, 0x63452f);
    paintLayer(painter, visible, 205, 9, 0x533829);
    paintLayer(painter, visible, 330, 12, 0x422c26);
    paintLayer(painter, visible, 470, 10, 0x312123);

    SeededRandom random(7);
    for (int pebble = 0; pebble < 170; ++pebble) {
        const QPointF place{random.between(clawField.left(), clawField.right()),
                            random.between(groundLevel + 24, clawField.bottom())};
        paintCircle(painter, {place, random.between(1, 3)},
                    faded(pebble % 2 == 0 ? hue::night : hue::gold, 0.13));
    }
    // The hollow in which the claw swings.
    painter.setBrush(faded(hue::night, 0.5));
    painter.drawChord(bounds({{clawPivot.x(), groundLevel}, 72}), 0, -180 * 16);

    // Bedrock, where a miss ends.
    QPainterPath beyond;
    beyond.addRect(QRectF(QPointF(visible.left(), groundLevel + 8), visible.bottomRight()));
    beyond.addRect(clawField.adjusted(0, groundLevel + 8, 0, 0));
    painter.fillPath(beyond, faded(hue::night, 0.55));
}

void paintClawItem(QPainter& painter, const ClawItem& item, GamePieceCache& pieceCache) {
    PixelSpace space(painter);
    const QPixmap disc =
        item.kind == ClawItem::Kind::Medal
            ? pieceCache.disc(item.number, space.pixels(item.shape.radius * 1.9 - 5))
            : QPixmap();
    // Items are cached as sprites: drawing their gradients and outlines would take half of a frame.
    const double side = 2 * item.shape.radius + 40;
    const int pixels = space.pixels(side);
    const QString key = QStringLiteral("claw item %1 %2 %3 %4")
                            .arg(item.value)
                            .arg(item.number)
                            .arg(pixels)
                            .arg(disc.cacheKey());
    QPixmap sprite;
    if (!QPixmapCache::find(key, &sprite)) {
        sprite = QPixmap(pixels, pixels);
        sprite.fill(Qt::transparent);
        QPainter spritePainter(&sprite);
        spritePainter.setRenderHint(QPainter::Antialiasing);
        spritePainter.scale(pixels / side, pixels / side);
        spritePainter.translate(QPointF(side, side) / 2 - item.shape.centre);
        paintItemAfresh(spritePainter, item, disc);
        spritePainter.end();
        QPixmapCache::insert(key, sprite);
    }
    space.stamp(item.shape.centre, sprite);
}

void paintRig(QPainter& painter, const Ray& line, double ropeLength, double spread) {
    constexpr double hub = -9; // behind the end of the rope, where a load begins
    painter.setPen(roundPen(QColor(0xe8, 0xd3, 0xa9), 2.5));
    painter.drawLine(line.origin, line.at(ropeLength + hub));
    paintWinch(painter, ropeLength);

    QPainterPath fingers;
    for (const double side : {-1, 1}) {
        fingers.moveTo(0, hub);
        fingers.lineTo(side * (spread * 0.75 + 5), hub + 4 + spread * 0.2);
        fingers.lineTo(side * (spread + 3), 4 + spread * 0.5);
        fingers.lineTo(side * (spread - 4), 9 + spread * 0.65);
    }
    painter.save();
    painter.translate(line.at(ropeLength));
    painter.rotate(-qRadiansToDegrees(std::asin(line.direction.x())));
    painter.strokePath(fingers, roundPen(hue::night, 7));
    painter.strokePath(fingers, roundPen(steel, 4));
    paintCircle(painter, {{0, hub}, 6}, hue::rose, QPen(hue::night, 1.5));
    painter.restore();
}

} // namespace swapgrid
