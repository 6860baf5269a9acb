#include "export/sheet/export_layout.h"

#include "board/board_layout.h"

#include <cmath>

namespace swapgrid {
namespace {

GridLayout layoutWithColumns(const Board& board, int columns) {
    GridSettings grid = board.grid;
    if (columns > 0)
        grid.columns = columns;
    return {metricsOf(grid, board.count()),
            std::make_shared<const SlotAttributes>(attributesOf(board.tiles))};
}

} // namespace

QColor paperOn(const QColor& background) {
    const bool dark = background.alpha() > 127 && inkOn(background) == Qt::white;
    return dark ? QColor(0x2a, 0x2d, 0x34) : FaceStyle().paper;
}

ExportLayout::ExportLayout(const Board& board, const SheetStyle& style)
    : m_board(&board), m_style(style), m_layout(layoutWithColumns(board, style.columns)) {}

QRectF ExportLayout::rectOf(int slot) const {
    QRectF rect = m_layout.rectOf(slot);
    if (m_style.direction == Qt::RightToLeft)
        rect.moveLeft(m_layout.size().width() - rect.right());
    return rect;
}

QRectF ExportLayout::pixelRectOf(int slot, double scale) const {
    const auto snapped = [scale](QPointF point) {
        return QPointF(std::round(point.x() * scale), std::round(point.y() * scale));
    };
    const QRectF rect = rectOf(slot);
    return {snapped(rect.topLeft()), snapped(rect.bottomRight())};
}

} // namespace swapgrid
