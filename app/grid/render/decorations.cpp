#include "grid/render/decorations.h"

#include "grid/render/resize_handles.h"

#include <QLocale>
#include <QPainter>
#include <QStyle>

#include <algorithm>

namespace swapgrid {
namespace {

constexpr int shadowBlur = 18;
constexpr int shadowDrop = 7;
constexpr int mostGrowth = 6;

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

QMargins marginsOf(Decorations::Kind kind) {
    if (kind != Decorations::Kind::Shadow)
        return {};
    return {shadowBlur, shadowBlur - shadowDrop, shadowBlur, shadowBlur + shadowDrop};
}

/// The shadow is drawn at a sixth of its size and scaled up, which blurs it cheaply.
void drawShadow(QPainter& painter, const QRect& rect) {
    constexpr int shrink = 6;
    constexpr int layers = 4;
    const QRect whole = rect + marginsOf(Decorations::Kind::Shadow);
    QImage small(whole.size() / shrink, QImage::Format_ARGB32_Premultiplied);
    small.fill(Qt::transparent);
    QPainter smallPainter(&small);
    smallPainter.setRenderHint(QPainter::Antialiasing);
    smallPainter.setPen(Qt::NoPen);
    for (int layer = 0; layer < layers; ++layer) {
        const double inset = 1 + 0.8 * layer;
        smallPainter.setBrush(QColor(0, 0, 0, 12 + 14 * layer));
        smallPainter.drawRoundedRect(QRectF(small.rect()).adjusted(inset, inset, -inset, -inset),
                                     5 - inset, 5 - inset);
    }
    smallPainter.end();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(whole, small);
}

void drawPin(QPainter& painter, const QRectF& rect) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center());
    painter.scale(rect.width() / 24, rect.height() / 24);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 24, 160));
    painter.drawEllipse(QPointF(), 12, 12);
    painter.rotate(40);
    painter.setPen(QPen(Qt::white, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF({{-2.8, -6.5},
                                   {2.8, -6.5},
                                   {1.6, -5},
                                   {1.8, -1},
                                   {4, 1.8},
                                   {-4, 1.8},
                                   {-1.8, -1},
                                   {-1.6, -5}}));
    painter.drawLine(QPointF(0, 2), QPointF(0, 8));
}

void draw(QPainter& painter, Decorations::Kind kind, const QRect& rect, const QPalette& palette,
          Qt::Edges edges) {
    const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
    const QColor ink = palette.color(QPalette::Active, QPalette::Text);
    switch (kind) {
    case Decorations::Kind::Shadow:
        drawShadow(painter, rect);
        return;
    case Decorations::Kind::Pin:
        drawPin(painter, rect);
        return;
    case Decorations::Kind::ResizeHandles:
        paintResizeHandles(painter, rect, edges, palette);
        return;
    case Decorations::Kind::Landing:
        painter.setPen(QPen(accent, 2));
        painter.setBrush(withAlpha(accent, 36));
        break;
    case Decorations::Kind::Vetoed:
        painter.setPen(QPen(QColor(0xd1, 0x3b, 0x3b), 2));
        painter.setBrush(QBrush(QColor(0xd1, 0x3b, 0x3b, 150), Qt::BDiagPattern));
        break;
    case Decorations::Kind::FreeCell:
        painter.setPen(QPen(withAlpha(ink, 28), 1));
        painter.setBrush(withAlpha(ink, 10));
        break;
    case Decorations::Kind::EmptySlot:
        painter.setPen(QPen(withAlpha(ink, 70), 1.5, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        break;
    case Decorations::Kind::SelectedEmptySlot:
        painter.setPen(QPen(accent, 2, Qt::DashLine));
        painter.setBrush(withAlpha(accent, 50));
        break;
    case Decorations::Kind::StackCard:
        painter.setPen(QPen(withAlpha(ink, 90), 1));
        painter.setBrush(palette.color(QPalette::Active, QPalette::Button));
        break;
    }
    const double inset = painter.pen().widthF() / 2;
    const double radius = Decorations::cornerRadius(rect.size());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius);
}

} // namespace

QRect Decorations::reachOf(const QRect& rect, bool isLifted) {
    if (!isLifted)
        return rect;
    constexpr int stackDepth = mostStackCards * stackStep;
    // A long count on a tiny stack is wider than the stack.
    constexpr int widestCount = 110;
    const int side = std::max(stackDepth, widestCount - shadowBlur - rect.width());
    return grown(rect) + marginsOf(Kind::Shadow) + QMargins(side, 0, side, stackDepth);
}

QRect Decorations::grown(const QRect& rect) {
    const double share = std::min(0.03, double{mostGrowth} / std::max(rect.width(), rect.height()));
    const int x = qRound(rect.width() * share);
    const int y = qRound(rect.height() * share);
    return rect.adjusted(-x, -y, x, y);
}

double Decorations::cornerRadius(QSize size) {
    const double shorter = std::min(size.width(), size.height());
    return std::clamp(shorter / 18, std::min(shorter / 6, 5.0), 10.0);
}

void Decorations::paint(QPainter& painter, Kind kind, const QRect& rect, const QPalette& palette,
                        Qt::Edges edges) {
    if (rect.isEmpty())
        return;
    const double ratio = painter.device()->devicePixelRatio();
    if (palette.cacheKey() != m_paletteKey || ratio != m_pixelRatio)
        m_pixmaps.clear();
    m_paletteKey = palette.cacheKey();
    m_pixelRatio = ratio;

    const QRect whole = rect + marginsOf(kind);
    const QSize pixels = whole.size() * ratio;
    const qsizetype kiB = qsizetype{pixels.width()} * pixels.height() / 256 + 1;
    if (kiB > mostKiB / 4) {
        painter.save();
        draw(painter, kind, rect, palette, edges);
        painter.restore();
        return;
    }
    const quint64 key =
        static_cast<quint64>(edges.toInt()) << 56 | static_cast<quint64>(kind) << 48 |
        static_cast<quint64>(rect.width()) << 24 | static_cast<quint64>(rect.height());
    if (const QPixmap* known = m_pixmaps.object(key)) {
        painter.drawPixmap(whole.topLeft(), *known);
        return;
    }
    QPixmap pixmap(pixels);
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    {
        QPainter pixmapPainter(&pixmap);
        draw(pixmapPainter, kind, rect.translated(-whole.topLeft()), palette, edges);
    }
    painter.drawPixmap(whole.topLeft(), pixmap);
    m_pixmaps.insert(key, new QPixmap(pixmap), kiB);
}

void Decorations::paintPin(QPainter& painter, const QRect& tile, const QPalette& palette) {
    const int side = std::min({24, tile.width() / 2, tile.height() / 2});
    const int inset = side / 5;
    const QRect mark(tile.right() + 1 - inset - side, tile.top() + inset, side, side);
    paint(painter, Kind::Pin, QStyle::visualRect(painter.layoutDirection(), tile, mark), palette);
}

void Decorations::paintCount(QPainter& painter, const QRect& rect, int count,
                             const QPalette& palette) {
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(13);
    font.setBold(true);
    painter.setFont(font);
    const QString text = QLocale().toString(count);
    constexpr int height = 26;
    constexpr int overhang = 9;
    QRect badge(0, rect.top() - overhang,
                std::max(height, painter.fontMetrics().horizontalAdvance(text) + 14), height);
    if (painter.layoutDirection() == Qt::RightToLeft)
        badge.moveLeft(rect.left() - overhang);
    else
        badge.moveRight(rect.right() + overhang);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette.color(QPalette::Active, QPalette::HighlightedText), 1.5));
    painter.setBrush(palette.color(QPalette::Active, QPalette::Highlight));
    painter.drawRoundedRect(badge, height / 2.0, height / 2.0);
    painter.drawText(badge, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace swapgrid
