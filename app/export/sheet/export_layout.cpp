#include "export/sheet/export_layout.h"

#include "faces/face.h"
#include "faces/heading_face.h"
#include "layout/mirror.h"

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

/// With fewer columns than its own, a cell board's tiles are read in another order.
BoardPart inReadingOrder(const BoardPart& part, const Layout& layout) {
    BoardPart sorted = part;
    sorted.board.tiles = placedTiles(part.board.tiles, layout);
    for (int position = 0; position < layout.count(); ++position) {
        sorted.numbers[position] = part.numbers[layout.slotAtPosition(position)];
        sorted.sourceSlots[position] = part.sourceSlots[layout.slotAtPosition(position)];
    }
    return sorted;
}

FaceStyle sheetFaceStyle(const Board& board, const SheetStyle& style) {
    FaceStyle face = faceStyleOf(board.grid);
    face.tileBackground = style.tileBackground;
    // Subpixel antialiasing would leave coloured fringes on any other screen, and on paper.
    face.font.setStyleStrategy(QFont::NoSubpixelAntialias);
    face.squareCorners = style.squareCorners;
    face.direction = style.direction;
    return fittedToBoard(face, board);
}

/// Sections with labels are read as rows, so they are not wrapped into a square.
int columnsOfSheet(const Board& board, const SheetStyle& style) {
    constexpr int mostInRow = 10;
    if (style.columns > 0 || !hasElasticLanes(board))
        return style.columns;
    return columnsOfWidestSection(
        board, std::max(mostInRow, metricsOf(board.grid, board.count()).columns));
}

} // namespace

bool hasElasticLanes(const Board& board) {
    return board.grid.columns == 0 && board.grid.headings == HeadingPlace::Beside &&
           hasSections(board);
}

int columnsOfWidestSection(const Board& board, int most) {
    int widest = 1;
    int width = 0;
    for (const TilePtr& tile : board.tiles) {
        width = isHeading(tile) ? 0 : width + (tile ? tile->span.width() : 1);
        widest = std::max(widest, width);
        if (widest >= most)
            return most;
    }
    return widest;
}

QColor tileBackgroundOn(const QColor& background) {
    const bool dark = background.alpha() > 127 && inkOn(background) == Qt::white;
    return dark ? QColor(0x2a, 0x2d, 0x34) : FaceStyle().tileBackground;
}

ExportLayout::ExportLayout(BoardPart part, const SheetStyle& style)
    : m_style(style), m_face(sheetFaceStyle(part.board, style)),
      m_layout(layoutOf(part.board, columnsOfSheet(part.board, style))) {
    const GridSettings grid = part.board.grid;
    if (grid.layout == LayoutKind::Cells && m_layout->metrics().columns < grid.columns) {
        part = inReadingOrder(part, *m_layout);
        m_layout = layoutOf(part.board, style.columns);
    }
    m_part = std::make_shared<const BoardPart>(std::move(part));
    m_list = style.listsTitles ? std::make_shared<const TitleList>(*m_part, *m_layout, m_face)
                               : std::make_shared<const TitleList>();
    m_size = m_layout->size() + QSizeF(m_list->width(), 0);
    if (style.title.trimmed().isEmpty())
        return;

    const double pixels = std::round(std::clamp(m_size.width() / 30, 14.0, 160.0));
    // The title lines up with the tiles, unless they touch the picture's edge.
    const double side = grid.gap >= 4 ? grid.gap : std::round(pixels * 0.4);
    const double above = std::max<double>(grid.gap, std::round(pixels * 0.5));
    const QSizeF room(m_size.width() - 2 * side, pixels * 4.5);
    m_title = wrapText(style.title, faceFont(m_face, pixels, QFont::Bold), room);
    m_titleRect = {side, above, room.width(), std::ceil(m_title.height())};
    m_boardTop = m_titleRect.bottom() + above - grid.gap;
    m_size.rheight() += m_boardTop;
}

ExportLayout::ExportLayout(const Board& board, const SheetStyle& style)
    : ExportLayout(std::move(*exportedPart(board)), style) {}

QRectF ExportLayout::rectOf(int slot) const {
    return onSheet(m_layout->rectOf(slot));
}

bool ExportLayout::isLabel(int slot) const {
    return board().grid.headings == HeadingPlace::Beside && isHeading(board().tiles[slot]);
}

QRectF ExportLayout::laneBeside(const QRectF& label) const {
    return swapgrid::laneBeside(label, m_layout->metrics().columns, board().grid.gap, m_face);
}

QRectF ExportLayout::listRectOf(int slot) const {
    const QPointF besideRow(m_layout->size().width(), m_layout->rectOf(slot).top());
    return onSheet(m_list->rectOf(slot).translated(besideRow));
}

QRectF ExportLayout::onSheet(const QRectF& onBoard) const {
    return Mirror(m_style.direction, m_size.width()).rect(onBoard.translated(0, m_boardTop));
}

} // namespace swapgrid
