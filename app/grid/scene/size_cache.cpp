#include "grid/scene/size_cache.h"

#include "grid/scene/viewpoint.h"

#include <QAbstractItemDelegate>

namespace swapgrid {

namespace {

/// The rows measured at once on either side of those needed, so that scrolling seldom has to.
constexpr int rowsMeasuredAhead = 32;
/// A model with no more rows is measured whole, which makes its scroll bar exact.
constexpr int rowsOfSmallModel = 256;

/// The size that a layout of widgets would give `widget` where `width` is on offer; 0 for any.
QSize preferredSizeOf(const QWidget& widget, int width, bool takesFullWidth) {
    const auto bounded = [&](QSize size) {
        return size.boundedTo(widget.maximumSize()).expandedTo(widget.minimumSize());
    };
    QSize size = bounded(widget.sizeHint().expandedTo(widget.minimumSizeHint()));
    if (widget.hasHeightForWidth()) {
        const int given =
            takesFullWidth || (width > 0 && size.width() > width) ? width : size.width();
        if (const int height = widget.heightForWidth(given); height > 0)
            size = bounded({size.width(), height});
    }
    return size;
}

/// The rows as they are numbered after some have been replaced by others.
SlotSet afterSplice(const SlotSet& rows, int first, int removed, int inserted) {
    std::vector<SlotSet::Range> ranges;
    for (const auto [begin, end] : rows.ranges()) {
        ranges.push_back({begin, std::min(end, first)});
        ranges.push_back(
            {std::max(begin, first + removed) + inserted - removed, end + inserted - removed});
    }
    return SlotSet(std::move(ranges));
}

} // namespace

SizeCache::SizeCache(QAbstractItemView& view, ModelObserver& model) : m_view(view), m_model(model) {
    connect(&model, &ModelObserver::rowsSpliced, this, &SizeCache::followSplice);
    connect(&model, &ModelObserver::rowsShifted, this, &SizeCache::followMove);
    connect(&model, &ModelObserver::rowsRearranged, this,
            [this] { forget(SlotSet::range(0, m_sizes.count())); });
}

void SizeCache::followSplice(int first, int removed, int inserted) {
    if (m_sizes.count() == 0 || first + removed > m_sizes.count())
        return;
    m_sizes = m_sizes.replaced(first, first + removed, TileSizes(inserted, m_estimate));
    m_stale = afterSplice(m_stale, first, removed, inserted)
                  .united(SlotSet::range(first, first + inserted));
}

void SizeCache::followMove(const Reorder& move) {
    if (move.slotCount() != m_sizes.count())
        return;
    m_sizes = m_sizes.reordered(move);
    m_stale = move.destinationsOf(m_stale);
}

void SizeCache::invalidate(const SlotSet& rows) {
    const SlotSet changed = known(rows);
    if (changed.isEmpty())
        return;
    if (m_changedWhileFrozen) {
        m_changedWhileFrozen = m_changedWhileFrozen->united(changed);
        return;
    }
    forget(changed);
    Q_EMIT invalidated();
}

void SizeCache::invalidateForNewLayout() {
    const bool looksAlike =
        m_viewDelegate == m_view.itemDelegate() && m_iconSize == m_view.iconSize();
    m_viewDelegate = m_view.itemDelegate();
    m_iconSize = m_view.iconSize();
    if (looksAlike && m_sizes.count() > rowsOfSmallModel)
        invalidate(m_near);
    else
        invalidateAll();
}

void SizeCache::delegateSizeChanged(const QModelIndex& index) {
    if (const int row = m_model.rowOf(index); row >= 0)
        invalidate(SlotSet::range(row, row + 1));
    else if (!index.isValid())
        invalidateAll();
}

void SizeCache::setFrozen(bool frozen) {
    if (frozen && !m_changedWhileFrozen)
        m_changedWhileFrozen.emplace();
    else if (!frozen && m_changedWhileFrozen)
        invalidate(*std::exchange(m_changedWhileFrozen, std::nullopt));
}

bool SizeCache::setNearRows(const SlotSet& rows) {
    m_near = rows;
    if (rowsToKeepExact().intersected(m_stale).isEmpty())
        return false;
    std::vector<SlotSet::Range> wider = rows.ranges();
    for (SlotSet::Range& range : wider)
        range = {range.begin - rowsMeasuredAhead, range.end + rowsMeasuredAhead};
    m_near = known(SlotSet(std::move(wider)));
    return true;
}

SlotSet SizeCache::rowsToKeepExact() const {
    const GridMetrics& metrics = m_grid.metrics;
    const bool isCollage = metrics.kind == LayoutKind::Justified && metrics.minimumRows > 0;
    if (isCollage || m_sizes.count() <= rowsOfSmallModel)
        return SlotSet::range(0, m_sizes.count());
    if (metrics.kind == LayoutKind::List || m_near.isEmpty())
        return m_near;
    return SlotSet::range(0, m_near.ranges().back().end);
}

SlotSet SizeCache::rowsAffectedBy(const Grid& next) const {
    const GridMetrics& was = m_grid.metrics;

    const bool isSameOffer =
        was.tile == next.metrics.tile && was.lineWidth() == next.metrics.lineWidth();
    if (isSameOffer || was.kind == LayoutKind::Justified)
        return {};
    if (was.kind == LayoutKind::List || was.tile != next.metrics.tile)
        return SlotSet::range(0, m_sizes.count());
    // A wrapped tile that is far narrower than both lines cannot depend on their width.
    const int narrow = std::min(was.lineWidth(), next.metrics.lineWidth()) / 2;
    std::vector<int> wide;
    TileSizes::Reader reader(m_sizes);
    for (int row = 0; row < m_sizes.count(); ++row) {
        if (reader.at(row).width() > narrow)
            wide.push_back(row);
    }
    return SlotSet::of(wide);
}

/// Takes the mean of the first rows as the estimate for all.
void SizeCache::start(int count) {
    m_sizes = {};
    const TileSizes first = measure({0, std::min(count, rowsMeasuredAhead)}, m_grid);
    QSizeF sum(0, 0);
    for (int row = 0; row < first.count(); ++row)
        sum += first.at(row);
    m_estimate = (sum / std::max(1, first.count())).toSize();
    m_sizes = TileSizes(count, m_estimate).replaced(0, first.count(), first);
    m_stale = SlotSet::range(first.count(), count);
}

bool SizeCache::update(const GridMetrics& metrics, Qt::Orientation orientation, int count) {
    const Grid next{metrics, orientation};
    const int wanted = hasOwnSizes(metrics.kind) ? count : 0;
    const bool startsAnew = wanted != m_sizes.count() || metrics.kind != m_grid.metrics.kind ||
                            orientation != m_grid.orientation;
    if (!startsAnew)
        forget(rowsAffectedBy(next));
    m_grid = next;
    if (startsAnew)
        start(wanted);

    bool hasChanged = startsAnew;
    const SlotSet due = rowsToKeepExact().intersected(m_stale);
    m_stale = m_stale.without(due);
    for (const SlotSet::Range& rows : due.ranges()) {
        const TileSizes measured = measure(rows, m_grid);
        if (measured != m_sizes.part(rows.begin, rows.end)) {
            m_sizes = m_sizes.replaced(rows.begin, rows.end, measured);
            hasChanged = true;
        }
    }
    return hasChanged;
}

TileSizes SizeCache::measureAll(const GridMetrics& metrics, Qt::Orientation orientation,
                                int count) {
    return measure({0, hasOwnSizes(metrics.kind) ? count : 0}, {metrics, orientation});
}

TileSizes SizeCache::measure(SlotSet::Range rows, const Grid& grid) {
    if (rows.begin >= rows.end)
        return {};
    QSize offer = grid.metrics.tile;
    if (grid.metrics.kind != LayoutKind::Justified)
        offer.setWidth(grid.metrics.lineWidth());
    QStyleOptionViewItem option = m_hooks.viewOption();
    option.rect = QRect({}, turned(offer, grid.orientation));

    std::vector<QSize> sizes;
    sizes.reserve(rows.end - rows.begin);
    for (int row = rows.begin; row < rows.end; ++row) {
        const QModelIndex index = m_model.indexOf(row);
        if (index.isValid() && !m_hooks.awaitsWidget(index))
            sizes.push_back(ownSizeOf(index, option, grid));
        else
            sizes.push_back(row < m_sizes.count() ? m_sizes.at(row) : grid.metrics.tile);
    }
    return TileSizes(sizes);
}

QSize SizeCache::ownSizeOf(const QModelIndex& index, const QStyleOptionViewItem& option,
                           const Grid& grid) {
    const LayoutKind kind = grid.metrics.kind;
    QSize size;
    if (const QWidget* widget = m_view.indexWidget(index)) {
        const bool isOfferedWidth =
            grid.orientation == Qt::Vertical && kind != LayoutKind::Justified;
        size = preferredSizeOf(*widget, isOfferedWidth ? option.rect.width() : 0,
                               isOfferedWidth && kind == LayoutKind::List);
    } else if (QAbstractItemDelegate* delegate = m_view.itemDelegateForIndex(index)) {
        if (std::exchange(m_lastConnected, delegate) != delegate) {
            connect(delegate, &QAbstractItemDelegate::sizeHintChanged, this,
                    &SizeCache::delegateSizeChanged, Qt::UniqueConnection);
        }
        size = delegate->sizeHint(option, index);
    }
    size = turned(size, grid.orientation);
    // Half a shape is none, and an empty size follows the tile's shape when that changes.
    if (kind == LayoutKind::Justified)
        return size.isEmpty() ? QSize(0, 0) : size;
    return {size.width() > 0 ? size.width() : grid.metrics.tile.width(),
            size.height() > 0 ? size.height() : grid.metrics.tile.height()};
}

} // namespace swapgrid
