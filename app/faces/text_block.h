#pragma once

#include <QFont>
#include <QRectF>
#include <QString>

#include <limits>
#include <vector>

class QPainter;

namespace swapgrid {

/// Text that has been broken into lines.
struct TextBlock {
    struct Line {
        QString text;
        Qt::LayoutDirection direction = Qt::LeftToRight; ///< of its paragraph
    };

    QFont font = {};
    double lineHeight = 0;
    std::vector<Line> lines = {};
    /// The end of the text did not fit, and the last line is elided.
    bool isCut = false;
    /// The width of the widest word that had to be broken to fit the room; 0 if none had.
    double brokenWordWidth = 0;

    [[nodiscard]] bool isWhole() const { return !isCut && brokenWordWidth == 0; }
    [[nodiscard]] double height() const { return lineHeight * static_cast<double>(lines.size()); }
};

inline constexpr double unlimitedHeight = std::numeric_limits<double>::infinity();

/// Fills `room` with lines, at least one unless the text is blank. `spacing` is the least distance
/// between lines, in type sizes. The time taken depends on what fits, not on the text's length.
[[nodiscard]] TextBlock wrapText(QStringView text, const QFont& font, QSizeF room,
                                 double spacing = 1);

/// As wrapText(), but it stops at the first sign that the text will not be whole.
[[nodiscard]] TextBlock tryWrapText(QStringView text, const QFont& font, QSizeF room);

/// Paints with the painter's pen. Qt::AlignLeading is the side where each paragraph starts.
void paintText(QPainter& painter, const QRectF& room, Qt::Alignment alignment,
               const TextBlock& block);

/// The start of `text` as one line, to name a tile by in a message.
[[nodiscard]] QString excerptOf(QStringView text, qsizetype mostCharacters = 60);

} // namespace swapgrid
