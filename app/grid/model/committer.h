#pragma once

#include "grid/model/row_mapping.h"
#include "grid/model/selection.h"

namespace swapgrid {

class TileGridView;

/// Whether the model is, or shows, a proxy that sorts. Such a model would undo any reorder, so the
/// view can refuse a drag at its start.
[[nodiscard]] bool isSortedByProxy(const QAbstractItemModel& model);

struct CommitResult {
    enum class Outcome {
        Done,
        Refused,
        ViewDeleted, ///< in an event loop that the host ran; the caller must return at once
    };

    Outcome outcome = Outcome::Done;
    RowMapping rows = {};
    QString reason = {}; ///< for a refusal
};

/// Applies a drop or a resize to the model, itself or through the host's functions, and keeps the
/// same tiles selected.
class Committer {
public:
    Committer(TileGridView& view, const ViewLayout& layout, Selection& selection)
        : m_view(view), m_layout(layout), m_selection(selection) {}

    void setReorderFunction(std::function<bool(const Reorder&)> commit) {
        m_commitReorder = std::move(commit);
    }
    void setCellFunction(std::function<bool(const CellChange&)> commit) {
        m_commitCells = std::move(commit);
    }

    /// For the host's function, to say why it refuses the commit in progress.
    void setHostReason(const QString& reason) { m_hostReason = reason; }
    /// Whether the model would undo any reorder, and the host has no commit of its own.
    [[nodiscard]] bool isOrderFixed() const;

    /// The tile in model row `current` gets the focus.
    [[nodiscard]] CommitResult commit(const LayoutChange& change, int current);
    /// Changes the model, and leaves the selection to it.
    [[nodiscard]] bool apply(const LayoutChange& change);

private:
    /// Returns the reason for the user, and logs the one for the programmer.
    [[nodiscard]] QString explainRefusal(const LayoutChange& change) const;

    TileGridView& m_view;
    const ViewLayout& m_layout;
    Selection& m_selection;
    std::function<bool(const Reorder&)> m_commitReorder;
    std::function<bool(const CellChange&)> m_commitCells;
    QString m_hostReason;
};

} // namespace swapgrid
