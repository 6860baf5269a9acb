#include "faces/heading_face.h"

#include "faces/text_block.h"
#include "faces/text_line.h"
#include "layout/mirror.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace swapgrid {
namespace {

/// A label that is lower than this, such as a folded section's, is laid out like a band.
constexpr double lowestLabel = 56;

/// `part` of `whole`, given for left-to-right, as it stands in `direction`.
QRectF facing(const QRectF& part, const QRectF& whole, Qt::LayoutDirection direction) {
    return Mirror(direction, whole.left() + whole.right()).rect(part);
}

void paintHatching(QPainter& painter, const QRectF& rect, const QPainterPath& outline,
                   const QColor& color) {
    constexpr int pitch = 14;
    painter.save();
    painter.setClipPath(outline, Qt::IntersectClip);
    painter.setPen(QPen(color, 4));
    for (int offset = 0; offset < rect.width() + rect.height(); offset += pitch)
        painter.drawLine(rect.topLeft() + QPointF(offset + pitch, -pitch),
                         rect.topLeft() + QPointF(-pitch, offset + pitch));
    painter.restore();
}

void paintFoldArrow(QPainter& painter, const QRectF& square, bool isFolded,
                    Qt::LayoutDirection direction, const QColor& ink) {
    const double unit = square.height() / 8;
    painter.save();
    painter.translate(square.center());
    if (isFolded)
        painter.rotate(direction == Qt::RightToLeft ? 90 : -90);
    painter.setPen(QPen(ink, unit * 0.45, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({QPointF(-unit, -unit / 2), QPointF(0, unit / 2), QPointF(unit, -unit / 2)}));
    painter.restore();
}

bool paintBandText(QPainter& painter, const QRectF& rect, const QString& title,
                   const FaceStyle& style, const HeadingContent& content, const QColor& quiet) {
    const double pixels = std::min(rect.height() * 0.48, captionPixels(style) * 1.3);
    const double start =
        content.hasFoldArrow ? foldArrowRect(rect, Qt::LeftToRight).width() : pixels * 0.75;
    QRectF room = rect.adjusted(start, 0, -pixels * 0.6, 0);
    const QFont remarkFont = faceFont(style, pixels * 0.82, QFont::Normal);
    const double remarkWidth =
        content.remark.isEmpty()
            ? 0
            : QFontMetricsF(remarkFont).horizontalAdvance(content.remark) + pixels * 0.7;
    const bool showsRemark = remarkWidth < room.width() / 2;
    const TextBlock block = wrapText(title, faceFont(style, pixels, QFont::DemiBold),
                                     {room.width() - (showsRemark ? remarkWidth : 0), 0});
    if (!block.lines.empty()) {
        QRectF place = room;
        place.setWidth(QFontMetricsF(block.font).horizontalAdvance(block.lines.front().text));
        paintText(painter, facing(place, rect, style.direction), Qt::AlignCenter, block);
        room.setLeft(place.right() + pixels * 0.7);
    }
    if (showsRemark) {
        painter.setPen(quiet);
        painter.setFont(remarkFont);
        paintTextLine(painter, facing(room, rect, style.direction),
                      Qt::AlignLeading | Qt::AlignVCenter, content.remark, style.direction);
    }
    return !block.isCut;
}

/// Wraps the title at the largest of a few sizes that breaks no word. There are only a few, so that
/// similar labels get the same size.
TextBlock labelTitle(const QString& title, QSizeF room, const FaceStyle& style) {
    const bool isGrade = QStringView(title).trimmed().size() <= 2;
    const double side = std::min({style.cell.width(), style.cell.height(), isGrade ? 400 : 190});
    TextBlock block;
    for (const double share : {isGrade ? 0.45 : 0.17, 0.135, 0.11, 0.085}) {
        block = wrapText(title, faceFont(style, std::max(9.0, side * share), QFont::Bold), room);
        if (block.isWhole() && block.height() <= room.height())
            break;
    }
    return block;
}

bool paintLabelText(QPainter& painter, const QRectF& rect, const QString& title,
                    const FaceStyle& style, const HeadingContent& content, const QColor& quiet) {
    const double pixels = captionPixels(style);
    const QFont remarkFont = faceFont(style, pixels * 0.9, QFont::Normal);
    const QRectF inside = rect.adjusted(pixels * 0.6, pixels * 0.4, -pixels * 0.6, -pixels * 0.4);
    const TextBlock remark = wrapText(content.remark, remarkFont, {inside.width(), pixels * 3});
    const QRectF room = inside.adjusted(0, remark.height() / 2, 0, -remark.height() / 2);
    const TextBlock block = labelTitle(title, room.size(), style);
    paintText(painter, room, Qt::AlignCenter, block);
    painter.setPen(quiet);
    paintText(painter, inside.translated(0, inside.height() - remark.height()), Qt::AlignHCenter,
              remark);
    return !block.isCut;
}

} // namespace

bool paintHeading(QPainter& painter, const QRectF& rect, const Tile& heading,
                  const FaceStyle& style, const HeadingContent& content) {
    QColor ground = backgroundOf(heading, style);
    if (heading.excluded)
        ground = mixed(ground, style.tileBackground, 0.7F);
    else if (heading.color.isEmpty())
        ground = mixed(ground, inkOn(ground), 0.07F);
    const QColor ink = inkOn(ground);
    const QColor quiet = mixed(ink, ground, heading.color.isEmpty() ? 0.3F : 0.12F);
    const double radius = std::min(cornerRadius(style), rect.height() / 5);
    QPainterPath outline;
    outline.addRoundedRect(rect, radius, radius);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outline, ground);
    if (heading.excluded)
        paintHatching(painter, rect, outline, mixed(ground, ink, 0.045F));
    if (content.hasFoldArrow) {
        paintFoldArrow(painter, foldArrowRect(rect, style.direction), heading.folded,
                       style.direction, quiet);
    }
    painter.setPen(ink);
    const bool isLabel = content.place == HeadingPlace::Beside &&
                         rect.height() >= std::min<double>(lowestLabel, style.cell.height());
    const bool isWhole = isLabel
                             ? paintLabelText(painter, rect, heading.title, style, content, quiet)
                             : paintBandText(painter, rect, heading.title, style, content, quiet);
    painter.restore();
    return isWhole;
}

QRectF laneBeside(const QRectF& label, int columns, int gap, const FaceStyle& style) {
    const double reach = columns * (style.cell.width() + gap);
    return style.direction == Qt::RightToLeft ? label.adjusted(-reach, 0, 0, 0)
                                              : label.adjusted(0, 0, reach, 0);
}

void paintLane(QPainter& painter, const QRectF& lane, const Tile& heading, const FaceStyle& style) {
    const bool isPlain = heading.color.isEmpty() || heading.excluded;
    QColor tint = isPlain ? style.tileBackground : backgroundOf(heading, style);
    tint.setAlphaF(isPlain ? 0.4F : 0.16F);
    QPainterPath outline;
    outline.addRoundedRect(lane, cornerRadius(style), cornerRadius(style));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outline, tint);
    painter.restore();
}

QRectF foldArrowRect(const QRectF& heading, Qt::LayoutDirection direction) {
    constexpr double largest = 32;
    const double side = std::min({largest, heading.height(), heading.width() / 3});
    const double top = heading.height() < lowestLabel ? (heading.height() - side) / 2 : 0;
    return facing({heading.x(), heading.y() + top, side, side}, heading, direction);
}

} // namespace swapgrid
