#include "editor/canvas/zoom_control.h"

#include <QEvent>
#include <QScopedValueRollback>

namespace swapgrid {

ZoomControl::ZoomControl(Document& document, BoardView& view) : m_document(document), m_view(view) {
    view.installEventFilter(this);
    connect(&view, &BoardView::zoomChanged, this, &ZoomControl::followUsersZoom);
    connect(&document, &Document::opened, this, &ZoomControl::fitNewBoard);
    connect(&document, &Document::settingsChanged, this, &ZoomControl::refit);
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
}

bool ZoomControl::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        refit();
    return false;
}

double ZoomControl::zoomThatFitsWindow() const {
    constexpr double largest = 1.5;
    constexpr double roomForRounding = 0.99;
    const QSizeF board = layoutOf(m_document.board(), m_view.shownColumns())->size();
    const QSizeF room = QSizeF(m_view.maximumViewportSize()) * roomForRounding;
    return std::min({room.width() / board.width(), room.height() / board.height(), largest});
}

void ZoomControl::fitNewBoard() {
    constexpr int mostFittedRows = 8;
    constexpr int mostFittedColumns = 12;
    const Board& board = m_document.board();
    if (m_document.model().hasCells() && board.grid.columns <= mostFittedColumns &&
        layoutOf(board)->rowCount() <= mostFittedRows)
        setFitting(Fitting::Window);
    else if (m_fitting == Fitting::Window)
        showActualSize();
}

void ZoomControl::refit() {
    if (m_fitting != Fitting::Window)
        return;
    if (m_document.board().grid.columns > 0)
        setOwnZoom(zoomThatFitsWindow());
    else
        setFitting(Fitting::None);
}

void ZoomControl::setOwnZoom(double zoom) {
    const QScopedValueRollback zooming(m_isZooming, true);
    m_view.setZoom(zoom);
}

void ZoomControl::followUsersZoom(double zoom) {
    const double factor = zoom / std::exchange(m_zoom, zoom);
    // With as many columns as fit, zooming changes their number and the width still fits.
    if (m_isZooming || m_fitting == Fitting::None ||
        (m_fitting == Fitting::Width && m_view.columns() == 0))
        return;
    const double wanted = m_fitting == Fitting::Width ? m_view.shownZoom() * factor : zoom;
    setFitting(Fitting::None);
    setOwnZoom(wanted);
}

} // namespace swapgrid
