#include "faces/face_text.h"

#include "faces/text_block.h"
#include "faces/text_line.h"

#include <QFileInfo>
#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

constexpr double noteSpacing = 1.32;

QRectF roomInside(const QRectF& frame, const FaceStyle& style) {
    const double margin = captionPixels(style) * 0.7;
    return frame.adjusted(margin, margin, -margin, -margin);
}

/// Dark enough for white text to keep a contrast above 4.5 to 1, even over a white picture.
QColor captionBand(const FaceStyle& style) {
    // On a dark tile the usual band would have the board's colour, and cut the tile's corners off.
    const QColor ground = style.tileBackground;
    if (style.fit == Fit::Contain && ground.value() < 72)
        return {ground.red(), ground.green(), ground.blue(), 200};
    return {16, 18, 24, 160};
}

/// The largest size at which no word is broken and nothing is left out.
TextBlock cardTitle(const QString& title, QSizeF room, const FaceStyle& style) {
    const bool spansBothWays =
        room.width() > style.cell.width() && room.height() > style.cell.height();
    TextBlock block;
    for (const double scale : {2.2, 1.4, 1.15, 0.95}) {
        if (scale > 2 && !spansBothWays)
            continue;
        const QFont font = faceFont(style, captionPixels(style) * scale, QFont::DemiBold);
        block = wrapText(title, font, room);
        if (!block.isCut && !block.breaksWord)
            break;
    }
    return block;
}

/// The type size of text below a picture. It grows slowly, so a larger tile holds more words.
double panelPixels(const FaceStyle& style) {
    const int side = std::min(style.cell.width(), style.cell.height());
    return std::round(
        std::max(std::clamp(8.0 + side / 56.0, 9.0, 26.0), style.smallestPanelPixels));
}

QMarginsF panelPadding(const FaceStyle& style) {
    const double pixels = panelPixels(style);
    const double above = std::round(pixels * (style.roomForNotes ? 0.65 : 0.4));
    return {std::round(pixels * 0.8), above, std::round(pixels * 0.8), above};
}

struct PanelText {
    TextBlock title;
    TextBlock note;
};

PanelText wrapPanel(const QString& title, const QString& note, QSizeF room,
                    const FaceStyle& style) {
    const QFont titleFont = faceFont(style, panelPixels(style), QFont::DemiBold);
    const QFont noteFont = faceFont(style, panelPixels(style), QFont::Normal);
    PanelText text{wrapText(title, titleFont, room, noteSpacing), {}};
    // A long title gives up half of the room if the note needs it.
    const double spare = room.height() - text.title.height();
    if (spare < room.height() / 2 &&
        wrapText(note, noteFont, {room.width(), room.height() / 2}, noteSpacing).height() > spare)
        text.title = wrapText(title, titleFont, {room.width(), room.height() / 2}, noteSpacing);
    room.rheight() -= text.title.height();
    text.note = wrapText(note, noteFont, room, noteSpacing);
    if (text.note.height() > room.height() + 0.5)
        text.note = {.isCut = true};
    return text;
}

} // namespace

bool paintCaption(QPainter& painter, const QRectF& frame, const QString& title,
                  const FaceStyle& style) {
    constexpr double smallestPixels = 8;
    const double pixels = captionPixels(style);
    const QSizeF room(frame.width() - pixels, std::min(frame.height() * 0.4, pixels * 5));
    TextBlock block;
    // A long caption gets smaller type before it loses its end.
    for (const double scale : {1.0, 0.85, 0.7}) {
        const QFont font = faceFont(style, std::max(pixels * scale, smallestPixels), QFont::Medium);
        block = wrapText(title, font, room);
        if (!block.isCut)
            break;
    }
    QRectF band = frame;
    band.setTop(frame.bottom() - std::round(block.height() + pixels * 0.6));
    painter.fillRect(band, captionBand(style));
    painter.setPen(Qt::white);
    paintText(painter, band, Qt::AlignCenter, block);
    return !block.isCut;
}

bool paintCardText(QPainter& painter, const QRectF& frame, const QString& title,
                   const QString& note, const FaceStyle& style) {
    const QRectF room = roomInside(frame, style);
    const TextBlock above =
        cardTitle(title, {room.width(), room.height() / (note.isEmpty() ? 1 : 2)}, style);
    const double gap = above.lines.empty() || note.isEmpty() ? 0 : panelPixels(style) * 0.3;
    const TextBlock below = wrapText(note, faceFont(style, panelPixels(style), QFont::Normal),
                                     room.size() - QSizeF(0, above.height() + gap), noteSpacing);
    const double top = (room.height() - above.height() - gap - below.height()) / 2;
    paintText(painter, room.translated(0, top), Qt::AlignHCenter, above);
    paintText(painter, room.translated(0, top + above.height() + gap), Qt::AlignHCenter, below);
    return !above.isCut && !below.isCut;
}

void paintProblem(QPainter& painter, const QRectF& frame, const QString& file,
                  const QString& problem, const FaceStyle& style) {
    const QRectF room = roomInside(frame, style);
    const double pixels = captionPixels(style);
    const QRectF nameRoom(room.x(), room.y() + room.height() * 0.15, room.width(), pixels * 1.6);
    const QRectF causeRoom(nameRoom.bottomLeft(), QSizeF(room.width(), room.height() * 0.48));
    const QFont nameFont = faceFont(style, pixels, QFont::DemiBold);
    painter.setFont(nameFont);
    paintTextLine(painter, nameRoom, Qt::AlignCenter,
                  QFontMetricsF(nameFont).elidedText(QFileInfo(file).fileName(), Qt::ElideMiddle,
                                                     room.width()));
    paintText(painter, causeRoom, Qt::AlignCenter,
              wrapText(problem, faceFont(style, pixels * 0.9, QFont::Normal), causeRoom.size()));
}

double panelHeightOnScreen(const FaceStyle& style) {
    const QMarginsF padding = panelPadding(style);
    const double oneLine = std::ceil(panelPixels(style) * 1.4) + padding.top() + padding.bottom();
    return style.roomForNotes ? std::max(oneLine, std::round(style.cell.height() * 0.4)) : oneLine;
}

double panelHeightFor(const QString& title, const QString& note, double width,
                      const FaceStyle& style) {
    const QMarginsF padding = panelPadding(style);
    const PanelText text =
        wrapPanel(title, note, {width - padding.left() - padding.right(), unlimitedHeight}, style);
    return std::ceil(text.title.height() + text.note.height() + padding.top() + padding.bottom());
}

bool paintPanel(QPainter& painter, const QRectF& panel, const QColor& ground, const QString& title,
                const QString& note, const FaceStyle& style) {
    const QRectF room = panel - panelPadding(style);
    const PanelText text = wrapPanel(title, note, room.size(), style);
    painter.setPen(inkOn(ground));
    paintText(painter, room, Qt::AlignLeading, text.title);
    painter.setPen(mixed(inkOn(ground), ground, ground == style.tileBackground ? 0.2F : 0));
    paintText(painter, room.translated(0, text.title.height()), Qt::AlignLeading, text.note);
    return !text.title.isCut && !text.note.isCut;
}

} // namespace swapgrid
