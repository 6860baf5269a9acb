#pragma once

#include "board/board.h"

#include <QColor>
#include <QFont>
#include <QSize>

// The sizes, fonts and colours that all the faces of a board share. Sizes are the painter's logical
// units, so an export scales the painter and gets the screen's look at any resolution.
namespace swapgrid {

struct FaceStyle {
    QSize cell{160, 160}; ///< of a 1×1 tile; text and corners are sized by it
    Fit fit = Fit::Contain;
    bool captions = true;                    ///< the text of pictures; a card always shows its own
    QColor tileBackground{0xe9, 0xeb, 0xef}; ///< behind a tile that has no colour of its own
    QFont font = {};
    CaptionPlace captionPlace = CaptionPlace::Over;
    /// Text below the picture gets room for a note, rather than a single line.
    bool roomForNotes = false;
    /// The type size of every card's title that fits in it, as a multiple of captionPixels().
    double cardScale = 1.4;
    /// If not 0, a tile's number stands before the title below its picture, with room for this many
    /// digits.
    int digitsBelow = 0;
    /// Notes stand below their pictures wherever the captions are, in height added for them.
    bool printsNotes = false;
    double smallestPanelPixels = 0; ///< the least type size of text below a picture
    bool squareCorners = false;
    bool outlinesPlainCards = false; ///< so that they do not look like free cells
    Qt::LayoutDirection direction = Qt::LeftToRight;

    bool operator==(const FaceStyle&) const = default;
};

[[nodiscard]] FaceStyle faceStyleOf(const GridSettings& grid);
/// Whether any tile has a note. It takes time in proportion to the slots.
[[nodiscard]] bool hasNotes(const Board& board);

[[nodiscard]] double cornerRadius(const FaceStyle& style);
/// Whether the tiles are large enough for words that can be read.
[[nodiscard]] bool hasRoomForText(const FaceStyle& style);
/// The type size of a caption over a picture. Other text and the badges are sized by it.
[[nodiscard]] double captionPixels(const FaceStyle& style);
/// The width of the badge for a number of that many characters.
[[nodiscard]] double numberWidth(int characters, const FaceStyle& style);
[[nodiscard]] QFont faceFont(const FaceStyle& style, double pixels, QFont::Weight weight);

[[nodiscard]] QColor backgroundOf(const Tile& tile, const FaceStyle& style);
/// Black or white, whichever reads better on `background`.
[[nodiscard]] QColor inkOn(const QColor& background);
/// An opaque colour that lies `share` of the way from `from` to `to`.
[[nodiscard]] QColor mixed(const QColor& from, const QColor& to, float share);

} // namespace swapgrid
