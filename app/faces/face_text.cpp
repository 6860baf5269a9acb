#include "faces/face_text.h"

#include "faces/text_block.h"
#include "faces/text_line.h"

#include <QFileInfo>
#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <array>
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

/// The type sizes of cards' titles, as multiples of captionPixels().
constexpr std::array cardScales{2.7, 2.4, 2.15, 1.9, 1.65, 1.4, 1.15, 0.95};

/// Wraps a card's title at one type size. It leaves room for any note, and large type also keeps
/// clear of the number and the pin. Only the smallest size breaks a word.
TextBlock cardTitleAt(double scale, const QString& title, bool hasNote, QSizeF room,
                      const FaceStyle& style) {
    const double alone = scale > FaceStyle().cardScale ? 0.72 : 1;
    room.rheight() *= hasNote ? 0.55 : alone;
    const QFont font = faceFont(style, captionPixels(style) * scale, QFont::DemiBold);
    return scale > cardScales.back() ? tryWrapText(title, font, room) : wrapText(title, font, room);
}

/// Wraps a card's title at the board's cardScale, or else at the largest size that cuts nothing.
TextBlock cardTitle(const QString& title, bool hasNote, QSizeF room, const FaceStyle& style) {
    const bool spansBothWays =
        room.width() > style.cell.width() && room.height() > style.cell.height();
    double largest = style.cardScale * (spansBothWays ? 1.6 : 1);
    TextBlock block;
    for (const double scale : cardScales) {
        if (scale > largest && scale != cardScales.back())
            continue;
        block = cardTitleAt(scale, title, hasNote, room, style);
        if (block.isWhole())
            break;
        // Skip the sizes at which a word that had to be broken would still be too wide.
        if (block.brokenWordWidth > 0)
            largest = scale * room.width() / block.brokenWordWidth * 1.02;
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

struct CardText {
    TextBlock title;
    double gap = 0;
    TextBlock note = {};

    [[nodiscard]] double height() const { return title.height() + gap + note.height(); }
};

/// The note is never in larger type than the title. It may run on into `addedHeight`.
CardText wrapCard(const QString& title, const QString& note, QSizeF room, double addedHeight,
                  const FaceStyle& style) {
    CardText text{cardTitle(title, !note.isEmpty(), room, style)};
    if (note.isEmpty())
        return text;
    const double titlePixels = text.title.font.pixelSize();
    text.gap = text.title.lines.empty() ? 0 : titlePixels * 0.2;
    room.rheight() -= text.title.height() + text.gap;
    const auto wrapNote = [&](double pixels, double added) {
        return wrapText(note, faceFont(style, pixels, QFont::Normal), room + QSizeF(0, added),
                        noteSpacing);
    };
    const double smallest = std::min(panelPixels(style), titlePixels * 0.85);
    text.note = wrapNote(std::max(smallest, titlePixels * 0.7), 0);
    if (!text.note.isWhole())
        text.note = wrapNote(smallest, addedHeight);
    return text;
}

/// What the number takes of the start of a panel's first line.
double numberIndent(const FaceStyle& style) {
    return style.digitsBelow > 0 ? std::round(numberWidth(style.digitsBelow, style)) : 0;
}

struct PanelText {
    TextBlock title;
    TextBlock note;
};

PanelText wrapPanel(const QString& title, const QString& note, QSizeF room,
                    const FaceStyle& style) {
    const QFont titleFont = faceFont(style, panelPixels(style), QFont::DemiBold);
    const QFont noteFont = faceFont(style, panelPixels(style), QFont::Normal);
    const double titleWidth = room.width() - numberIndent(style);
    PanelText text{wrapText(title, titleFont, {titleWidth, room.height()}, noteSpacing), {}};
    // Without a title, the number needs the first line for itself.
    if (style.digitsBelow > 0 && text.title.lines.empty())
        text.title.lines.emplace_back();
    // A long title gives up half of the room if the note needs it.
    const double spare = room.height() - text.title.height();
    if (spare < room.height() / 2 &&
        wrapText(note, noteFont, {room.width(), room.height() / 2}, noteSpacing).height() > spare)
        text.title = wrapText(title, titleFont, {titleWidth, room.height() / 2}, noteSpacing);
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
    // A long caption is set in smaller type before it is elided.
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
                   const QString& note, const FaceStyle& style, double addedHeight) {
    const QRectF room = roomInside(frame, style);
    const CardText text =
        wrapCard(title, note, room.size() - QSizeF(0, addedHeight), addedHeight, style);
    const double top = (room.height() - text.height()) / 2;
    paintText(painter, room.translated(0, top), Qt::AlignHCenter, text.title);
    paintText(painter, room.translated(0, top + text.title.height() + text.gap), Qt::AlignHCenter,
              text.note);
    return !text.title.isCut && !text.note.isCut;
}

double cardHeightFor(const QString& title, const QString& note, QSizeF size,
                     const FaceStyle& style) {
    const QSizeF room = roomInside({{}, size}, style).size();
    const double lacking =
        wrapCard(title, note, room, unlimitedHeight, style).height() - room.height();
    // A card that has grown keeps its text clear of the number.
    return size.height() + (lacking > 0 ? std::ceil(lacking + 2.5 * captionPixels(style)) : 0);
}

double cardScaleFor(const Board& board, const FaceStyle& style) {
    // This runs after every edit, so it measures only the longest titles among the first slots.
    constexpr int mostRead = 2000;
    constexpr size_t mostMeasured = 60;
    std::vector<const Tile*> cards;
    for (int slot = 0; slot < std::min(board.count(), mostRead); ++slot) {
        const Tile* tile = board.tiles[slot].get();
        if (tile && !tile->isHeading && tile->image.isEmpty() && !tile->title.isEmpty() &&
            tile->span == QSize(1, 1))
            cards.push_back(tile);
    }
    std::ranges::sort(cards, std::greater(), [](const Tile* card) {
        return std::pair(card->title.size(), QStringView(card->id));
    });
    cards.resize(std::min(cards.size(), mostMeasured));
    const QSizeF room = roomInside({{}, style.cell}, style).size();
    const double usual = FaceStyle().cardScale;
    for (const double scale : cardScales) {
        if (scale <= usual || cards.empty() || !hasRoomForText(style))
            break;
        qsizetype spare = std::ssize(cards) / 20; // titles that may be smaller than the rest
        if (std::ranges::all_of(cards, [&](const Tile* card) {
                return cardTitleAt(scale, card->title, !card->note.isEmpty(), room, style)
                           .isWhole() ||
                       spare-- > 0;
            }))
            return scale;
    }
    return usual;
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
    QRectF room = panel - panelPadding(style);
    PanelText text = wrapPanel(title, note, room.size(), style);
    // A lone title that is too long for its line gets two lines of smaller type before it is cut.
    if (text.title.isCut && note.isEmpty() && !style.roomForNotes) {
        const QFont small = faceFont(
            style, std::min(panelPixels(style), std::floor(panel.height() / 2.6)), QFont::Normal);
        text.title = wrapText(title, small, {room.width() - numberIndent(style), panel.height()});
        room.moveTop(panel.center().y() - text.title.height() / 2);
    }
    painter.setPen(inkOn(ground));
    const bool isMirrored = style.direction == Qt::RightToLeft;
    const double indent = numberIndent(style);
    paintText(painter, room.adjusted(isMirrored ? 0 : indent, 0, isMirrored ? -indent : 0, 0),
              Qt::AlignLeading, text.title);
    painter.setPen(mixed(inkOn(ground), ground, ground == style.tileBackground ? 0.2F : 0));
    paintText(painter, room.translated(0, text.title.height()), Qt::AlignLeading, text.note);
    return !text.title.isCut && !text.note.isCut;
}

} // namespace swapgrid
