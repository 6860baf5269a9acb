#include "export/sheet/title_list.h"

#include "faces/text_block.h"
#include "faces/text_line.h"
#include "layout/mirror.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace swapgrid {
namespace {

constexpr double listSpacing = 1.4;
/// Wrapped text needs this much more length, because lines break between words.
constexpr double wrappingLoss = 1.15;

QString listedTitle(const Tile& tile) {
    return tile.title.isEmpty() ? titleFromFileName(tile.image) : tile.title;
}

double emsOfLongestTitle(const BoardPart& part, const FaceStyle& style) {
    constexpr int longestMeasured = 400;
    constexpr double pixels = 100;
    const QFontMetricsF metrics(faceFont(style, pixels, QFont::Normal));
    double longest = 0;
    for (const TilePtr& tile : part.board.tiles) {
        if (tile && !tile->isHeading)
            longest = std::max(
                longest, metrics.horizontalAdvance(excerptOf(listedTitle(*tile), longestMeasured)));
    }
    return longest / pixels;
}

} // namespace

TitleList::TitleList(const BoardPart& part, const Layout& layout, const FaceStyle& style)
    : m_placeInRow(part.board.tiles.size(), -1), m_direction(style.direction) {
    double lineTop = -1;
    int inRow = 0;
    int mostInRow = 1;
    double lowestLine = style.cell.height(); // justified lines differ
    for (int slot = 0; slot < part.board.count(); ++slot) {
        if (!part.board.tiles[slot] || part.board.tiles[slot]->isHeading)
            continue;
        if (const double top = layout.rectOf(slot).top(); std::exchange(lineTop, top) != top)
            inRow = 0;
        lowestLine = std::min(lowestLine, layout.rectOf(slot).height());
        m_placeInRow[slot] = inRow++;
        mostInRow = std::max(mostInRow, inRow);
    }

    // A row with more tiles than fit beside it in legible type gets several columns of lines.
    constexpr double smallestPixels = 10;
    const double height = lowestLine;
    const int mostLines = std::max(1, static_cast<int>(height / (smallestPixels * listSpacing)));
    const int listColumns = (mostInRow + mostLines - 1) / mostLines;
    m_linesPerColumn = (mostInRow + listColumns - 1) / listColumns;
    // Long titles are wrapped, in smaller type if that makes room for their lines.
    constexpr double widestEms = 36;
    const double entryHeight = height / m_linesPerColumn;
    const double longest = emsOfLongestTitle(part, style);
    const double lines =
        std::clamp(std::ceil(longest * wrappingLoss / widestEms), 1.0,
                   longest <= widestEms
                       ? 1
                       : std::max(1.0, std::floor(entryHeight / (smallestPixels * listSpacing))));
    const double pixels = std::max(
        1.0, std::floor(std::min(captionPixels(style) * 1.3, entryHeight / lines / listSpacing)));
    const double ems = lines > 1 ? std::max(widestEms, longest * wrappingLoss / lines) : longest;
    m_font = faceFont(style, pixels, QFont::Normal);
    m_line.setHeight(lines * pixels * listSpacing);

    const int lastNumber = part.numbers.empty() ? 1 : std::ranges::max(part.numbers);
    const auto digits = static_cast<double>(QString::number(lastNumber).size());
    m_numberWidth = std::ceil(digits * QFontMetricsF(m_font).horizontalAdvance(u'0')) + 1;
    m_indent = std::round(pixels * 0.7);
    m_line.setWidth(m_numberWidth + m_indent +
                    std::ceil((std::min(ems, 1.5 * widestEms) + 0.5) * pixels));
    m_width = listColumns * (m_indent + m_line.width()) +
              std::max<double>(layout.metrics().gap, m_indent);
}

QRectF TitleList::rectOf(int slot) const {
    const int column = m_placeInRow[slot] / m_linesPerColumn;
    const int line = m_placeInRow[slot] % m_linesPerColumn;
    return {QPointF(m_indent + column * (m_indent + m_line.width()), line * m_line.height()),
            m_line};
}

bool TitleList::paintLine(QPainter& painter, const QRectF& rect, int number, const Tile& tile,
                          const QColor& background) const {
    const Mirror mirror(m_direction, rect.width());
    const QRectF numberRoom(0, 0, m_numberWidth, m_font.pixelSize() * listSpacing);
    const QRectF titleRoom(QPointF(m_numberWidth + m_indent, 0),
                           QPointF(rect.width(), rect.height()));
    const TextBlock title =
        wrapText(listedTitle(tile), m_font, {titleRoom.width(), m_line.height()}, listSpacing);
    const Qt::Alignment start = m_direction == Qt::RightToLeft ? Qt::AlignRight : Qt::AlignLeft;
    painter.setFont(m_font);
    painter.setPen(mixed(inkOn(background), background, 0.4F));
    paintTextLine(painter, mirror.rect(numberRoom).translated(rect.topLeft()),
                  Qt::AlignTrailing | Qt::AlignVCenter, QString::number(number), m_direction);
    painter.setPen(inkOn(background));
    paintText(painter, mirror.rect(titleRoom).translated(rect.topLeft()), start | Qt::AlignAbsolute,
              title);
    return !title.isCut;
}

} // namespace swapgrid
