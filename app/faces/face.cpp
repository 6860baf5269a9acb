#include "faces/face.h"

#include "faces/text_line.h"

#include <QFileInfo>
#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

/// Below this side there is no room for words that can be read.
constexpr int smallestWithText = 44;

int shorterSide(const FaceStyle& style) {
    return std::min(style.cell.width(), style.cell.height());
}

double captionPixels(const FaceStyle& style) {
    return std::clamp(6.0 + shorterSide(style) / 23.0, 9.0, 36.0);
}

QFont faceFont(const FaceStyle& style, double pixels, QFont::Weight weight) {
    QFont font = style.font;
    font.setPixelSize(qRound(pixels));
    font.setWeight(weight);
    // Unhinted text breaks its lines at the same words at every scale.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QFont numberFont(const FaceStyle& style) {
    return faceFont(style, captionPixels(style) * 0.85, QFont::DemiBold);
}

/// `text` wrapped to `room`, with the last line that fits elided.
QStringList wrappedLines(QString text, const QFont& font, QSizeF room) {
    constexpr int mostCharacters = 1000;
    text = text.left(mostCharacters).replace(u'\n', QChar::LineSeparator);
    const QFontMetricsF metrics(font);
    const int mostLines = std::max(1, static_cast<int>(room.height() / metrics.height()));
    QTextLayout layout(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        if (lines.size() == mostLines - 1) {
            const QString rest = text.mid(line.textStart()).simplified();
            lines.append(metrics.elidedText(rest, Qt::ElideRight, room.width()));
            break;
        }
        line.setLineWidth(room.width());
        lines.append(text.mid(line.textStart(), line.textLength()).trimmed());
    }
    layout.endLayout();
    return lines;
}

void paintLines(QPainter& painter, const QRectF& room, const QStringList& lines,
                const QFont& font) {
    const double height = QFontMetricsF(font).height();
    QRectF line(room.x(), room.center().y() - height * static_cast<double>(lines.size()) / 2,
                room.width(), height);
    painter.setFont(font);
    for (const QString& text : lines) {
        paintTextLine(painter, line, Qt::AlignCenter, text);
        line.translate(0, height);
    }
}

void paintPicture(QPainter& painter, const QRectF& rect, const QImage& picture, Fit fit) {
    const auto mode = fit == Fit::Cover ? Qt::KeepAspectRatioByExpanding : Qt::KeepAspectRatio;
    QRectF target({}, QSizeF(picture.size()).scaled(rect.size(), mode));
    target.moveCenter(rect.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);

    // The painter's own filter skips pixels when it shrinks; QImage's averages them.
    const QSize pixels = painter.deviceTransform().mapRect(target).size().toSize();
    const bool raster = painter.paintEngine()->type() == QPaintEngine::Raster;
    if (raster && !pixels.isEmpty() && pixels.width() < picture.width()) {
        painter.drawImage(target,
                          picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    } else {
        painter.drawImage(target, picture);
    }
}

/// Dark enough for white text to keep a contrast above 4.5 to 1, even over a white picture.
QColor captionBand(const FaceStyle& style) {
    // Over dark paper the usual band would have the board's colour, and cut the tile's corners off.
    if (style.fit == Fit::Contain && style.paper.value() < 72)
        return {style.paper.red(), style.paper.green(), style.paper.blue(), 200};
    return {16, 18, 24, 160};
}

void paintCaption(QPainter& painter, const QRectF& rect, const QString& title,
                  const FaceStyle& style) {
    constexpr double smallestPixels = 8;
    const double pixels = captionPixels(style);
    const QSizeF room(rect.width() - pixels, std::min(rect.height() * 0.4, pixels * 5));
    QFont font;
    QStringList lines;
    // A long caption gets smaller type before it loses its end.
    for (const double scale : {1.0, 0.85, 0.7}) {
        font = faceFont(style, std::max(pixels * scale, smallestPixels), QFont::Medium);
        lines = wrappedLines(title, font, room);
        if (lines.join(QString()).simplified().remove(u' ') == title.simplified().remove(u' '))
            break;
    }
    const double lineHeight = QFontMetricsF(font).height();
    QRectF band = rect;
    band.setTop(rect.bottom() -
                std::round(lineHeight * static_cast<double>(lines.size()) + pixels * 0.6));
    painter.fillRect(band, captionBand(style));
    painter.setPen(Qt::white);
    paintLines(painter, band, lines, font);
}

void paintCardTitle(QPainter& painter, const QRectF& room, const QString& title,
                    const FaceStyle& style) {
    // The largest size at which no word is broken and nothing is left out.
    const QString whole = title.simplified();
    for (const double scale : {1.4, 1.15, 0.95}) {
        const QFont font = faceFont(style, captionPixels(style) * scale, QFont::DemiBold);
        const QStringList lines = wrappedLines(title, font, room.size());
        if (scale < 1 || lines.join(u' ').simplified() == whole) {
            paintLines(painter, room, lines, font);
            return;
        }
    }
}

void paintProblem(QPainter& painter, const QRectF& room, const Tile& tile, const QString& problem,
                  const FaceStyle& style) {
    const double pixels = captionPixels(style);
    const QFont nameFont = faceFont(style, pixels, QFont::DemiBold);
    const QFont causeFont = faceFont(style, pixels * 0.9, QFont::Normal);
    const QString name = QFontMetricsF(nameFont).elidedText(QFileInfo(tile.image).fileName(),
                                                            Qt::ElideMiddle, room.width());
    const QRectF nameRoom(room.x(), room.y() + room.height() * 0.15, room.width(), pixels * 1.6);
    const QRectF causeRoom(nameRoom.bottomLeft(), QSizeF(room.width(), room.height() * 0.48));
    paintLines(painter, nameRoom, {name}, nameFont);
    paintLines(painter, causeRoom, wrappedLines(problem, causeFont, causeRoom.size()), causeFont);
}

} // namespace

FaceStyle faceStyleOf(const GridSettings& grid) {
    return {{grid.tileWidth, grid.tileHeight}, grid.fit, grid.captions};
}

double cornerRadius(const FaceStyle& style) {
    return std::min(shorterSide(style) / 18.0, 14.0);
}

QColor backgroundOf(const Tile& tile, const FaceStyle& style) {
    return tile.color.isEmpty() ? style.paper : QColor::fromString(tile.color);
}

QColor inkOn(const QColor& background) {
    const auto linear = [](double c) {
        return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
    };
    const double luminance = 0.2126 * linear(background.redF()) +
                             0.7152 * linear(background.greenF()) +
                             0.0722 * linear(background.blueF());
    // Where black and white have the same contrast ratio, 4.58 to 1.
    return luminance > 0.179 ? Qt::black : Qt::white;
}

void paintFace(QPainter& painter, const QRectF& rect, const Tile& tile, const FaceStyle& style,
               const QImage& picture, const QString& problem) {
    const QColor background = backgroundOf(tile, style);
    const bool hasRoom = shorterSide(style) >= smallestWithText;
    const double margin = captionPixels(style) * 0.7;
    const QRectF room = rect.adjusted(margin, margin, -margin, -margin);
    QPainterPath outline;
    outline.addRoundedRect(rect, cornerRadius(style), cornerRadius(style));

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(inkOn(background));
    if (tile.image.isEmpty()) {
        painter.fillPath(outline, background);
        if (hasRoom && style.captions && !tile.title.isEmpty())
            paintCardTitle(painter, room, tile.title, style);
    } else {
        painter.setClipPath(outline, Qt::IntersectClip);
        // An opaque picture that fills the tile needs no ground, which would fringe its corners.
        if (picture.isNull() || picture.hasAlphaChannel() || style.fit == Fit::Contain)
            painter.fillRect(rect, background);
        if (!picture.isNull())
            paintPicture(painter, rect, picture, style.fit);
        else if (hasRoom && !problem.isEmpty())
            paintProblem(painter, room, tile, problem, style);
        if (hasRoom && style.captions && !tile.title.isEmpty())
            paintCaption(painter, rect, tile.title, style);
    }
    painter.restore();
}

QRectF numberRect(const QRectF& tile, int number, const FaceStyle& style,
                  Qt::LayoutDirection direction) {
    if (shorterSide(style) < smallestWithText)
        return {};
    const double pixels = captionPixels(style);
    const double height = std::round(pixels * 1.45);
    const double inset = std::round(pixels * 0.45);
    int digits = 1;
    for (int rest = number; rest >= 10; rest /= 10)
        ++digits;
    const double width = std::max(height, std::round(pixels * (0.6 * digits + 0.7)));
    if (width + inset > tile.width())
        return {};
    const double x = direction == Qt::RightToLeft ? tile.right() - inset - width : tile.x() + inset;
    return {x, tile.y() + inset, width, height};
}

void paintNumber(QPainter& painter, const QRectF& badge, int number, const FaceStyle& style) {
    if (badge.isEmpty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 24, 160));
    painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
    painter.setPen(Qt::white);
    painter.setFont(numberFont(style));
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
    painter.restore();
}

} // namespace swapgrid
