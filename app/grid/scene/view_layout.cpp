#include "grid/scene/view_layout.h"

#include <QAbstractScrollArea>
#include <QScrollBar>
#include <QStyle>

namespace swapgrid {

namespace {

/// The width left beside a vertical scroll bar, whether or not one shows: if the columns depended
/// on the bar, each could call the other in and out for ever.
int widthBesideScrollBar(const QAbstractScrollArea& area) {
    const bool neverTakesRoom =
        area.verticalScrollBarPolicy() != Qt::ScrollBarAsNeeded ||
        area.style()->styleHint(QStyle::SH_ScrollBar_Transient, nullptr, area.verticalScrollBar());
    return area.maximumViewportSize().width() -
           (neverTakesRoom ? 0 : area.verticalScrollBar()->sizeHint().width());
}

} // namespace

double GridRequest::boundedZoom(double wanted) const {
    const auto [shorter, longer] = std::minmax({tileSize.width(), tileSize.height()});
    return std::clamp(wanted, double{minTileSide} / shorter, double{maxTileSide} / longer);
}

GridMetrics GridRequest::metricsFor(int width, bool hasHeadings) const {
    const double scale = boundedZoom(zoom);
    GridMetrics metrics{columns, tileSize * scale, std::min(qRound(gap * scale), maxGap),
                        kind,    minimumRows,      headings};
    if (columns == 0)
        metrics.columns = metrics.columnsFitting(width, hasHeadings);
    if (fitsWidth)
        metrics.tile = metrics.tileFilling(width, hasHeadings);
    return metrics;
}

ViewLayout::ViewLayout(const QAbstractScrollArea& area, ModelObserver& model)
    : m_area(area), m_model(model), m_cached(makeLayout({}, model.attributes())) {}

void ViewLayout::setRequest(const GridRequest& request) {
    m_request = request;
    invalidate();
}

int ViewLayout::fittedWidth() const {
    return widthBesideScrollBar(m_area);
}

void ViewLayout::setPhase(Phase phase) {
    m_phase = phase;
    if (phase == Phase::Committing || phase == Phase::Idle) {
        m_preview.reset();
        invalidate();
    }
}

void ViewLayout::substitute(std::shared_ptr<const Layout> layout) {
    Q_ASSERT(m_phase == Phase::Lifting || m_phase == Phase::Previewing);
    m_preview.reset();
    m_cached = std::move(layout);
}

const std::shared_ptr<const Layout>& ViewLayout::committed() const {
    if (m_isUpToDate || m_phase == Phase::Lifting || m_phase == Phase::Previewing ||
        m_model.isChanging())
        return m_cached;
    m_isUpToDate = true;
    std::shared_ptr<const SlotAttributes> attributes = m_model.attributes();
    const GridMetrics metrics =
        m_phase == Phase::Committing
            ? m_cached->metrics()
            : m_request.metricsFor(widthBesideScrollBar(m_area), !attributes->headings.isEmpty());
    if (metrics != m_cached->metrics() || attributes != m_cached->sharedAttributes())
        m_cached = makeLayout(metrics, std::move(attributes));
    return m_cached;
}

const Arrangement& ViewLayout::shown() const {
    return m_preview ? *m_preview : *committed();
}

} // namespace swapgrid
