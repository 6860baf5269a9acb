#include "export/sheet/export_layout.h"

#include "layout/mirror.h"

#include "board/board_layout.h"

#include <cmath>

namespace swapgrid {
QColor paperOn(const QColor& background) {
    const bool dark = background.alpha() > 127 && inkOn(background) == Qt::white;
    return dark ? QColor(0x2a, 0x2d, 0x34) : FaceStyle().paper;
}

ExportLayout::ExportLayout(const Board& board, const SheetStyle& style)
    : m_board(&board), m_style(style), m_layout(layoutOf(board, style.columns)) {}

QRectF ExportLayout::rectOf(int slot) const {
    return Mirror(m_style.direction, m_layout->size().width()).rect(m_layout->rectOf(slot));
}

QRectF ExportLayout::pixelRectOf(int slot, double scale) const {
    const auto snapped = [scale](QPointF point) {
        return QPointF(std::round(point.x() * scale), std::round(point.y() * scale));
    };
    const QRectF rect = rectOf(slot);
    return {snapped(rect.topLeft()), snapped(rect.bottomRight())};
}

} // namespace swapgrid
