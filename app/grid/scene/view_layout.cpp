#include "grid/scene/view_layout.h"

#include "grid/scene/viewpoint.h"

#include <QScrollBar>
#include <QStyle>

namespace swapgrid {

namespace {

/// Gives `sizes` to the model's rows. Incoming tiles, which follow those, keep theirs.
std::shared_ptr<const SlotAttributes> withSizes(std::shared_ptr<const SlotAttributes> rows,
                                                const TileSizes& sizes) {
    if (sizes.count() == 0)
        return rows;
    auto sized = std::make_shared<SlotAttributes>(*rows);
    sized->sizes = rows->sizes.replaced(0, sizes.count(), sizes);
    return sized;
}

} // namespace

double GridRequest::boundedZoom(double wanted) const {
    const auto [shorter, longer] = std::minmax({tileSize.width(), tileSize.height()});
    return std::clamp(wanted, double{minTileSide} / shorter, double{maxTileSide} / longer);
}

GridMetrics GridRequest::metricsFor(int width, bool hasHeadings) const {
    // A zoom would scale only the gaps between tiles that have their own sizes in pixels.
    const double scale = hasPixelSizes(kind) ? 1 : boundedZoom(zoom);
    GridMetrics metrics{columns,
                        turned(tileSize, orientation) * scale,
                        std::min(qRound(gap * scale), maxGap),
                        kind,
                        minimumRows,
                        headings};
    if (columns == 0)
        metrics.columns = metrics.columnsFitting(width, hasHeadings);
    if (fitsWidth)
        metrics.tile = metrics.tileFilling(width, hasHeadings);
    if (hasOwnSizes(kind) && columns == 0)
        metrics.fixedLineWidth = metrics.lineFilling(width, hasHeadings);
    return metrics;
}

ViewLayout::ViewLayout(const QAbstractScrollArea& area, ModelObserver& model, SizeCache& sizes)
    : m_area(area), m_model(model), m_sizes(sizes), m_cached(makeLayout({}, model.attributes())) {}

void ViewLayout::setRequest(const GridRequest& request) {
    m_request = request;
    invalidate();
}

int ViewLayout::scrollBarRoom() const {
    const bool isVertical = m_request.orientation == Qt::Vertical;
    const QScrollBar* bar = isVertical ? m_area.verticalScrollBar() : m_area.horizontalScrollBar();
    const Qt::ScrollBarPolicy policy =
        isVertical ? m_area.verticalScrollBarPolicy() : m_area.horizontalScrollBarPolicy();
    const bool neverTakesRoom =
        policy != Qt::ScrollBarAsNeeded ||
        m_area.style()->styleHint(QStyle::SH_ScrollBar_Transient, nullptr, bar);
    return neverTakesRoom ? 0 : std::max(0, turned(bar->sizeHint(), m_request.orientation).width());
}

int ViewLayout::fittedWidth() const {
    return turned(m_area.maximumViewportSize(), m_request.orientation).width() - scrollBarRoom();
}

std::shared_ptr<const Layout> ViewLayout::exactLayoutFor(const GridRequest& request,
                                                         int width) const {
    m_model.readAll();
    std::shared_ptr<const Layout> present = committed();
    const SlotAttributes& rows = present->attributes();
    const GridMetrics metrics = request.metricsFor(width, !rows.headings.isEmpty());
    if (metrics == present->metrics() && m_sizes.isExact())
        return present;
    return makeLayout(metrics, withSizes(present->sharedAttributes(),
                                         m_sizes.measureAll(metrics, request.orientation,
                                                            rows.count - rows.incomingCount)));
}

std::shared_ptr<const Layout>
ViewLayout::layoutOf(std::shared_ptr<const SlotAttributes> attributes) const {
    const GridMetrics grid = metrics();
    m_sizes.update(grid, m_request.orientation, attributes->count - attributes->incomingCount);
    return makeLayout(grid, withSizes(std::move(attributes), m_sizes.sizes()));
}

void ViewLayout::setPhase(Phase phase) {
    m_phase = phase;
    m_sizes.setFrozen(phase == Phase::Lifting || phase == Phase::Previewing);
    if (phase == Phase::Committing || phase == Phase::Idle) {
        m_preview.reset();
        invalidate();
    }
}

void ViewLayout::substitute(std::shared_ptr<const Layout> layout) {
    Q_ASSERT(m_phase == Phase::Lifting || m_phase == Phase::Previewing);
    m_preview.reset();
    m_cached = std::move(layout);
    m_cachedRows.reset();
}

const std::shared_ptr<const Layout>& ViewLayout::committed() const {
    if (m_isUpToDate || m_phase == Phase::Lifting || m_phase == Phase::Previewing ||
        m_model.isChanging())
        return m_cached;
    std::shared_ptr<const SlotAttributes> attributes = m_model.attributesUpTo(0);
    m_isUpToDate = true;
    const GridMetrics metrics =
        m_phase == Phase::Committing
            ? m_cached->metrics()
            : m_request.metricsFor(fittedWidth(), !attributes->headings.isEmpty());
    const bool haveNewSizes = m_sizes.update(metrics, m_request.orientation, attributes->count);
    if (haveNewSizes || metrics != m_cached->metrics() || attributes != m_cachedRows) {
        m_cachedRows = attributes;
        m_cached = makeLayout(metrics, withSizes(std::move(attributes), m_sizes.sizes()));
    }
    return m_cached;
}

const Arrangement& ViewLayout::shown() const {
    return m_preview ? *m_preview : *committed();
}

} // namespace swapgrid
