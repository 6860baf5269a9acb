#pragma once

#include "grid/model/model_observer.h"

#include "layout/layout.h"

class QAbstractScrollArea;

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

    /// `wanted`, limited to what keeps a tile's sides within their limits.
    [[nodiscard]] double boundedZoom(double wanted) const;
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
    ViewLayout(const QAbstractScrollArea& area, ModelObserver& model);

    [[nodiscard]] const GridRequest& request() const { return m_request; }
    void setRequest(const GridRequest& request);
    /// Call it when the model or the viewport's width has changed.
    void invalidate() { m_isUpToDate = false; }

    /// The width that the columns are fitted to.
    [[nodiscard]] int fittedWidth() const;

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
    const QAbstractScrollArea& m_area;
    ModelObserver& m_model;
    GridRequest m_request;
    Phase m_phase = Phase::Idle;
    mutable std::shared_ptr<const Layout> m_cached;
    mutable bool m_isUpToDate = false;
    std::shared_ptr<const Arrangement> m_preview;
};

} // namespace swapgrid
