#pragma once

#include "grid/model/model_observer.h"
#include "layout/grid_metrics.h"

#include <QAbstractItemView>

#include <optional>

namespace swapgrid {

/// The own size of each row, in the board's axes, for the layouts that put tiles on lines.
///
/// Every row has a size at all times, but some are stale: estimates, or sizes from before a change.
/// update() measures the stale rows that are near the screen, and in a small model all of them.
/// Where a line holds several tiles it also measures all before the screen, since those decide
/// where the lines break. While the cache is frozen for a drag, changed rows keep their sizes, and
/// only those that were estimates are measured.
class SizeCache : public QObject {
    Q_OBJECT

public:
    struct Hooks {
        std::function<QStyleOptionViewItem()> viewOption;
        /// Whether a row may yet be given a widget, and so cannot be measured.
        std::function<bool(const QModelIndex&)> awaitsWidget;
    };

    SizeCache(QAbstractItemView& view, ModelObserver& model);

    void setHooks(Hooks hooks) { m_hooks = std::move(hooks); }

    /// Measures what has to be exact for this grid. Returns whether sizes() has changed.
    bool update(const GridMetrics& metrics, Qt::Orientation orientation, int count);
    /// None in a layout of cells.
    [[nodiscard]] const TileSizes& sizes() const { return m_sizes; }
    [[nodiscard]] bool isStale(int row) const { return m_stale.contains(row); }
    [[nodiscard]] bool isExact() const { return m_stale.isEmpty(); }
    /// Measures every row for another grid, and keeps nothing.
    [[nodiscard]] TileSizes measureAll(const GridMetrics& metrics, Qt::Orientation orientation,
                                       int count);

    /// Names the rows that are near the screen. Returns whether update() has any to measure.
    bool setNearRows(const SlotSet& rows);
    void setFrozen(bool frozen);

    /// These rows may have new sizes, to which the tiles glide.
    void invalidate(const SlotSet& rows);
    void invalidateAll() { invalidate(SlotSet::range(0, m_sizes.count())); }
    /// All rows if the view has a new delegate or icon size, and otherwise those near the screen.
    void invalidateForNewLayout();
    /// The sizes of these rows were only estimates, and are to be replaced at once, with no glide.
    void forget(const SlotSet& rows) { m_stale = m_stale.united(known(rows)); }

Q_SIGNALS:
    void invalidated();

private:
    struct Grid {
        GridMetrics metrics;
        Qt::Orientation orientation = Qt::Vertical;
    };

    void followSplice(int first, int removed, int inserted);
    void followMove(const Reorder& move);
    void start(int count);
    [[nodiscard]] SlotSet known(const SlotSet& rows) const {
        return rows.intersected(SlotSet::range(0, m_sizes.count()));
    }
    [[nodiscard]] SlotSet rowsAffectedBy(const Grid& next) const;
    [[nodiscard]] SlotSet rowsToKeepExact() const;
    /// A row that awaits its widget gets the size that it has in sizes(), or else the tile size.
    [[nodiscard]] TileSizes measure(SlotSet::Range rows, const Grid& grid);
    [[nodiscard]] QSize ownSizeOf(const QModelIndex& index, const QStyleOptionViewItem& option,
                                  const Grid& grid);
    void delegateSizeChanged(const QModelIndex& index);

    QAbstractItemView& m_view;
    const ModelObserver& m_model;
    Hooks m_hooks;
    Grid m_grid;
    TileSizes m_sizes;
    QSize m_estimate;
    SlotSet m_stale;
    SlotSet m_near;
    std::optional<SlotSet> m_changedWhileFrozen;
    QPointer<QAbstractItemDelegate> m_viewDelegate; // and the icon size, as last checked
    QSize m_iconSize;
    QPointer<QAbstractItemDelegate> m_lastConnected;
};

} // namespace swapgrid
