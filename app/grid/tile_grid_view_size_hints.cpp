// The size that the view asks for in a layout of widgets.
#include "grid/view_parts.h"

namespace swapgrid {

namespace {

QSize asWidgetSize(QSizeF size) {
    return size.boundedTo({QWIDGETSIZE_MAX, QWIDGETSIZE_MAX}).toSize();
}

/// The width of board that a view with no fixed one asks for: in a list that of its widest tile,
/// and otherwise that of the columns, or of four.
int naturalWidthOf(const ViewLayout& layout) {
    GridRequest natural = layout.request();
    natural.fitsWidth = false;
    const bool isList = natural.kind == LayoutKind::List;
    if (natural.columns == 0)
        natural.columns = isList ? 1 : 4;
    if (!isList || natural.orientation == Qt::Horizontal) {
        const GridMetrics metrics = natural.metricsFor(0, false);
        return metrics.lineWidth() + 2 * metrics.gap;
    }
    // Text that wraps takes the width that it is offered, and one tile's would be narrow.
    natural.columns = std::max(2, natural.columns);
    const std::shared_ptr<const Layout> list = layout.exactLayoutFor(natural, 0);
    TileSizes::Reader sizes(list->attributes().sizes);
    int widest = natural.tileSize.width();
    for (int row = 0; row < list->attributes().sizes.count(); ++row)
        widest = std::max(widest, sizes.at(row).width());
    return widest + qRound(list->size().width()) - list->metrics().lineWidth();
}

} // namespace

bool TileGridView::hasHeightForWidth() const {
    return (sizeAdjustPolicy() == AdjustToContents && orientation() == Qt::Vertical) ||
           QAbstractItemView::hasHeightForWidth();
}

int TileGridView::heightForWidth(int width) const {
    if (sizeAdjustPolicy() != AdjustToContents || orientation() != Qt::Vertical)
        return QAbstractItemView::heightForWidth(width);
    const ViewLayout& layout = m_parts->scene.layout;
    const QMargins frame = contentsMargins() + viewportMargins();
    const int boardWidth = width - frame.left() - frame.right() - layout.scrollBarRoom();
    return asWidgetSize(layout.exactLayoutFor(layout.request(), boardWidth)->size()).height() +
           frame.top() + frame.bottom();
}

QSize TileGridView::viewportSizeHint() const {
    const ViewLayout& layout = m_parts->scene.layout;
    const GridRequest& request = layout.request();
    if (request.columns > 0 && !request.fitsWidth)
        return turned(asWidgetSize(layout.exactLayoutFor(request, 0)->size()), orientation());
    // Any width will do, so a view that has been given one keeps it.
    const int width = isVisible() ? turned(maximumViewportSize(), orientation()).width()
                                  : naturalWidthOf(layout) + layout.scrollBarRoom();
    const QSizeF board = layout.exactLayoutFor(request, width - layout.scrollBarRoom())->size();
    return turned(QSize(width, asWidgetSize(board).height()), orientation());
}

} // namespace swapgrid
