// The size that the view asks for in a layout of widgets.

#include "grid/view_parts.h"

namespace swapgrid {

bool TileGridView::hasHeightForWidth() const {
    return sizeAdjustPolicy() == AdjustToContents || QAbstractItemView::hasHeightForWidth();
}

int TileGridView::heightForWidth(int width) const {
    if (sizeAdjustPolicy() != AdjustToContents)
        return QAbstractItemView::heightForWidth(width);
    const QMargins frame = contentsMargins() + viewportMargins();
    return m_parts->boardSizeFor(width - frame.left() - frame.right()).height() + frame.top() +
           frame.bottom();
}

QSize TileGridView::viewportSizeHint() const {
    const GridRequest& request = m_parts->scene.layout.request();
    if (request.columns > 0 && !request.fitsWidth)
        return m_parts->boardSizeFor(0);
    // Any width will do, so a view that has been given one keeps it.
    GridRequest natural = request;
    natural.columns = request.columns > 0 ? request.columns : 4;
    natural.fitsWidth = false;
    const int width = isVisible() ? maximumViewportSize().width()
                                  : qRound(natural.metricsFor(0, false).boardSize(0).width()) +
                                        m_parts->scrollBarRoom();
    return {width, m_parts->boardSizeFor(width).height()};
}

} // namespace swapgrid
