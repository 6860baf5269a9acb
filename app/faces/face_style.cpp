#include "faces/face_style.h"

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

int shorterSide(const FaceStyle& style) {
    return std::min(style.cell.width(), style.cell.height());
}

} // namespace

FaceStyle faceStyleOf(const GridSettings& grid) {
    // A justified tile has its picture's shape to the nearest pixel. A caption below would take
    // room from that, and fitting the picture whole would leave a hairline.
    const bool isJustified = grid.layout == LayoutKind::Justified;
    return {.cell = {grid.tileWidth, grid.tileHeight},
            .fit = isJustified ? Fit::Cover : grid.fit,
            .captions = grid.captions,
            .captionPlace = isJustified ? CaptionPlace::Over : grid.captionPlace,
            .outlinesPlainCards = grid.layout == LayoutKind::Cells};
}

bool hasNotes(const Board& board) {
    return std::ranges::any_of(board.tiles, [](const TilePtr& tile) {
        return tile && !tile->isHeading && !tile->note.isEmpty();
    });
}

double cornerRadius(const FaceStyle& style) {
    return style.squareCorners ? 0 : std::min(shorterSide(style) / 18.0, 14.0);
}

bool hasRoomForText(const FaceStyle& style) {
    constexpr int smallestWithText = 44;
    return shorterSide(style) >= smallestWithText;
}

double captionPixels(const FaceStyle& style) {
    return std::clamp(6.0 + shorterSide(style) / 23.0, 9.0, 36.0);
}

double numberWidth(int characters, const FaceStyle& style) {
    return std::round(captionPixels(style) * std::max(1.45, 0.6 * characters + 0.7));
}

QFont faceFont(const FaceStyle& style, double pixels, QFont::Weight weight) {
    QFont font = style.font;
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    // Unhinted text breaks its lines at the same words at every scale.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QColor backgroundOf(const Tile& tile, const FaceStyle& style) {
    return tile.color.isEmpty() ? style.tileBackground : QColor::fromString(tile.color);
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

QColor mixed(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace swapgrid
