#include "editor/canvas/zoom_control.h"

#include <QEvent>
#include <QScopedValueRollback>

#include <algorithm>

namespace swapgrid {

ZoomControl::ZoomControl(Document& document, BoardView& view) : m_document(document), m_view(view) {
    view.installEventFilter(this);
    connect(&view, &BoardView::zoomChanged, this, &ZoomControl::followUsersZoom);
    connect(&document, &Document::opened, this, &ZoomControl::fitNewBoard);
    connect(&document, &Document::settingsChanged, this, &ZoomControl::refit);
    connect(&document.model(), &BoardModel::aboutToEditTiles, this, &ZoomControl::refitCollage,
            Qt::QueuedConnection);
    // After a reorder, refit a collage only if it no longer fits, since zooming jolts the view.
    connect(
        &document.model(), &BoardModel::reordered, this,
        [this] {
            if (m_document.board().grid.isCollage() && fittingZooms().height() < m_view.zoom())
                refit();
        },
        Qt::QueuedConnection);
}

void ZoomControl::setFitting(Fitting fitting) {
    // Giving up a fit leaves the tiles at the size that they have.
    if (m_fitting == Fitting::Width && fitting == Fitting::None)
        setOwnZoom(m_view.shownZoom());
    m_fitting = fitting;
    m_view.setFitWidth(fitting == Fitting::Width);
    refit();
    Q_EMIT fittingChanged();
}

void ZoomControl::showActualSize() {
    setFitting(Fitting::None);
    setOwnZoom(1);
    m_isUsersZoom = true;
}

bool ZoomControl::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        refit();
    return false;
}

QSizeF ZoomControl::fittingZooms() const {
    constexpr double roomForRounding = 0.99;
    const QSizeF board = layoutOf(m_document.board(), m_view.shownColumns())->size();
    const QSizeF room = QSizeF(m_view.maximumViewportSize()) * roomForRounding;
    return {room.width() / board.width(), room.height() / board.height()};
}

void ZoomControl::fitNewBoard() {
    constexpr int mostFittedRows = 8;
    constexpr int mostFittedColumns = 12;
    constexpr double roomForScrollBar = 0.98;
    const Board& board = m_document.board();
    const bool isNarrow = board.grid.columns > 0 && board.grid.columns <= mostFittedColumns;
    const bool isShort = m_document.model().hasCells()
                             ? cellLayoutOf(board)->rowCount() <= mostFittedRows
                             : board.grid.isCollage() && board.grid.rows <= mostFittedRows;
    if (isNarrow && isShort) {
        setFitting(Fitting::Window);
    } else if (!m_isUsersZoom && m_fitting != Fitting::Width) {
        setFitting(Fitting::None);
        // A view that is not yet shown does not know its size.
        const bool canFit = isNarrow && m_view.isVisible();
        setOwnZoom(
            std::min(canFit ? fittingZooms().width() * roomForScrollBar : 1, zoomForLanes()));
    }
}

double ZoomControl::zoomForLanes() const {
    constexpr double smallest = 0.6;
    const GridSettings& grid = m_document.board().grid;
    if (grid.headings != HeadingPlace::Beside || !m_view.isVisible())
        return 1;
    const double rows = m_document.model().headings().size() + 1;
    const double height = rows * (grid.tileHeight + grid.gap) + grid.gap;
    return std::clamp(m_view.maximumViewportSize().height() / height, smallest, 1.0);
}

void ZoomControl::refit() {
    constexpr double largest = 1.5;
    if (m_fitting != Fitting::Window)
        return;
    if (m_document.board().grid.columns == 0) {
        setFitting(Fitting::None);
        return;
    }
    const QSizeF zooms = fittingZooms();
    setOwnZoom(std::min({zooms.width(), zooms.height(), largest}));
    m_isUsersZoom = false;
}

/// A collage's height depends on its pictures.
void ZoomControl::refitCollage() {
    if (m_document.board().grid.isCollage())
        refit();
}

void ZoomControl::setOwnZoom(double zoom) {
    const QScopedValueRollback zooming(m_isZooming, true);
    m_view.setZoom(zoom);
}

void ZoomControl::followUsersZoom(double zoom) {
    const double before = std::exchange(m_zoom, zoom);
    m_isUsersZoom = m_isUsersZoom || !m_isZooming;
    // With as many columns as fit, zooming changes their number and the width still fits.
    if (m_isZooming || m_fitting == Fitting::None ||
        (m_fitting == Fitting::Width && m_view.columns() == 0))
        return;
    double wanted = zoom;
    if (m_fitting == Fitting::Width) {
        setOwnZoom(before); // the fitted size depends on the gap, which has just been zoomed
        wanted = m_view.shownZoom() * zoom / before;
    }
    setFitting(Fitting::None);
    setOwnZoom(wanted);
}

} // namespace swapgrid
