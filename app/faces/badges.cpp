#include "faces/badges.h"

#include "faces/face.h"
#include "faces/face_text.h"

#include <QFileInfo>
#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

double badgeHeight(const FaceStyle& style) {
    return std::round(captionPixels(style) * 1.45);
}

double badgeInset(const FaceStyle& style) {
    return std::round(captionPixels(style) * 0.45);
}

QFont badgeFont(const FaceStyle& style) {
    return faceFont(style, captionPixels(style) * 0.85, QFont::DemiBold);
}

void paintBadge(QPainter& painter, const QRectF& badge, const QString& text,
                const FaceStyle& style) {
    painter.save();
    paintBlankBadge(painter, badge);
    paintBadgeText(painter, badge, text, style);
    painter.restore();
}

/// "+CR2" for one companion, and "+2" for two.
QString companionsText(const Tile& tile) {
    const QString suffix = QFileInfo(tile.companions.first()).suffix().toUpper();
    const bool namesSuffix = tile.companions.size() == 1 && !suffix.isEmpty() && suffix.size() <= 4;
    return u'+' + (namesSuffix ? suffix : QString::number(tile.companions.size()));
}

/// Three lines of text, the last one short.
void paintNoteGlyph(QPainter& painter, const QRectF& badge) {
    const double unit = badge.height() / 5.5;
    const QPointF middle = badge.center();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, unit * 0.4, Qt::SolidLine, Qt::RoundCap));
    for (const int line : {-1, 0, 1}) {
        painter.drawLine(middle + QPointF(-1.25, line) * unit,
                         middle + QPointF(line < 1 ? 1.25 : 0.1, line) * unit);
    }
    painter.restore();
}

/// The badge for that many characters at a tile's leading side; empty if it does not fit.
QRectF leadingBadgeRect(const QRectF& tile, int characters, const FaceStyle& style) {
    if (!hasRoomForText(style))
        return {};
    const double height = badgeHeight(style);
    const double inset = badgeInset(style);
    const double width = numberWidth(characters, style);
    if (width + inset > tile.width())
        return {};
    const double x =
        style.direction == Qt::RightToLeft ? tile.right() - inset - width : tile.x() + inset;
    const double below = tile.bottom() - std::round((panelHeightOnScreen(style) + height) / 2);
    return {x, style.digitsBelow > 0 ? below : tile.y() + inset, width, height};
}

} // namespace

QRectF numberRect(const QRectF& tile, int number, const FaceStyle& style) {
    int digits = 1;
    for (int rest = number; rest >= 10; rest /= 10)
        ++digits;
    return leadingBadgeRect(tile, digits, style);
}

void paintBlankBadge(QPainter& painter, const QRectF& badge) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 24, 160));
    painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
}

void paintBadgeText(QPainter& painter, const QRectF& badge, const QString& text,
                    const FaceStyle& style) {
    painter.setPen(Qt::white);
    painter.setFont(badgeFont(style));
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintNumber(QPainter& painter, const QRectF& badge, int number, const FaceStyle& style) {
    if (!badge.isEmpty())
        paintBadge(painter, badge, QString::number(number), style);
}

bool paintNumberRange(QPainter& painter, const QRectF& tile, int first, int last,
                      const FaceStyle& style) {
    const QString text = QStringLiteral("%1–%2").arg(first).arg(last);
    QRectF badge = leadingBadgeRect(tile, static_cast<int>(text.size()), style);
    // A range always stands at the top: beside a caption there is room for only one number.
    badge.moveTop(tile.y() + badgeInset(style));
    if (!badge.isEmpty())
        paintBadge(painter, badge, text, style);
    return !badge.isEmpty();
}

void paintHiddenContentBadges(QPainter& painter, const QRectF& rect, const Tile& tile,
                              const FaceStyle& style) {
    if (!hasRoomForText(style))
        return;
    constexpr double roomForPin = 26;
    const double height = badgeHeight(style);
    double used = badgeInset(style) + (tile.pinned ? roomForPin : 0);
    // The badges line up from the corner opposite the number's, and stop short of the number.
    const auto paintNext = [&](double width, const QString& text) {
        if (used + width > rect.width() - height * 1.5)
            return QRectF();
        const double x =
            style.direction == Qt::RightToLeft ? rect.x() + used : rect.right() - used - width;
        const QRectF badge(x, rect.y() + badgeInset(style), width, height);
        paintBadge(painter, badge, text, style);
        used += width + 3;
        return badge;
    };
    if (!tile.companions.isEmpty()) {
        const QString text = companionsText(tile);
        const double width = QFontMetricsF(badgeFont(style)).horizontalAdvance(text);
        paintNext(std::round(width + height * 0.6), text);
    }
    if (hidesNote(tile, style)) {
        if (const QRectF badge = paintNext(height, {}); !badge.isEmpty())
            paintNoteGlyph(painter, badge);
    }
}

} // namespace swapgrid
