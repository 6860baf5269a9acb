#pragma once

#include "grid/scene/size_cache.h"

#include "layout/layout.h"

namespace swapgrid {

/// The grid as the host asked for it.
struct GridRequest {
    int columns = 0;
    QSize tileSize{160, 160};
    int gap = 12;
    double zoom = 1;
    LayoutKind kind = LayoutKind::Flow;
    int minimumRows = 0;
    HeadingPlace headings = HeadingPlace::Above;
    bool fitsWidth = false;
    Qt::Orientation orientation = Qt::Vertical;

    /// `wanted`, limited to what keeps a tile's sides within their limits.
    [[nodiscard]] double boundedZoom(double wanted) const;
    /// The grid on a board of `width`. Both are in the board's axes.
    [[nodiscard]] GridMetrics metricsFor(int width, bool hasHeadings) const;

    bool operator==(const GridRequest&) const = default;
};

/// The steps of a drag or a resize, in order.
enum class Phase {
    Idle,
    Lifting,    ///< the tile is up, but the host has not been told yet
    Previewing, ///< the layout stands still, and changes to the grid wait
    Committing, ///< the model is being changed; changes to the grid still wait
};

/// Which layout the view shows, and which preview of it. The layout is made when it is first asked
/// for after a change, so a burst of changes costs one.
class ViewLayout {
public:
    ViewLayout(const QAbstractScrollArea& area, ModelObserver& model, SizeCache& sizes);

    [[nodiscard]] const GridRequest& request() const { return m_request; }
    void setRequest(const GridRequest& request);
    /// Call it when the model, the sizes or the viewport's width has changed.
    void invalidate() { m_isUpToDate = false; }

    /// The width that the tiles leave free for a scroll bar, whether or not one shows: if the
    /// layout depended on the bar, each could call the other in and out for ever.
    [[nodiscard]] int scrollBarRoom() const;
    /// The layout that the rows would have on a board of `width`, with every size exact.
    [[nodiscard]] std::shared_ptr<const Layout> exactLayoutFor(const GridRequest& request,
                                                               int width) const;
    /// A layout of `attributes` on the present grid, with the rows' sizes as they are now known.
    [[nodiscard]] std::shared_ptr<const Layout>
    layoutOf(std::shared_ptr<const SlotAttributes> attributes) const;

    [[nodiscard]] Phase phase() const { return m_phase; }
    /// Committing and Idle end any preview.
    void setPhase(Phase phase);
    /// Until the drop, shows `layout` in place of the model's.
    void substitute(std::shared_ptr<const Layout> layout);
    /// `preview` is made from committed().
    void setPreview(std::shared_ptr<const Arrangement> preview) { m_preview = std::move(preview); }

    /// The layout without any preview. During a gesture it is the one that the gesture began with,
    /// or its substitute; during a commit it follows the model, but keeps the old grid.
    [[nodiscard]] const std::shared_ptr<const Layout>& committed() const;
    /// The preview if there is one, and otherwise committed().
    [[nodiscard]] const Arrangement& shown() const;
    [[nodiscard]] const GridMetrics& metrics() const { return committed()->metrics(); }

private:
    [[nodiscard]] int fittedWidth() const;

    const QAbstractScrollArea& m_area;
    ModelObserver& m_model;
    SizeCache& m_sizes;
    GridRequest m_request;
    Phase m_phase = Phase::Idle;
    mutable std::shared_ptr<const Layout> m_cached;
    mutable std::shared_ptr<const SlotAttributes> m_cachedRows; // the model's, which lack the sizes
    mutable bool m_isUpToDate = false;
    std::shared_ptr<const Arrangement> m_preview;
};

} // namespace swapgrid
