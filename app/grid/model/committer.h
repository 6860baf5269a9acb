#pragma once

#include "grid/model/row_mapping.h"
#include "grid/model/selection.h"

namespace swapgrid {

/// Applies a drop or a resize to the model, itself or through the host's functions. It owns the
/// selection meanwhile: empty during the commit, and on the same tiles afterwards.
class Committer {
public:
    struct Result {
        enum class Outcome {
            Done,
            Refused,
            Outdated, ///< the model changed first, so the change no longer fitted
        };

        Outcome outcome = Outcome::Done;
        RowMapping rows = {};
        QString reason = {}; ///< for a refusal
    };

    Committer(QAbstractItemView& view, const ViewLayout& layout, Selection& selection)
        : m_view(view), m_layout(layout), m_selection(selection) {}

    void setReorderFunction(std::function<bool(const Reorder&)> commit) {
        m_commitReorder = std::move(commit);
    }
    void setCellFunction(std::function<bool(const CellChange&)> commit) {
        m_commitCells = std::move(commit);
    }

    /// What the host's function said when it refused the last commit, if anything.
    [[nodiscard]] const QString& hostReason() const { return m_hostReason; }
    void setHostReason(const QString& reason) { m_hostReason = reason; }
    /// Whether the model would undo any reorder, and the host has no commit of its own.
    [[nodiscard]] bool isOrderFixed() const;

    /// The tile in model row `current` gets the focus.
    [[nodiscard]] Result commit(const LayoutChange& change, int current);
    /// Changes the model, and leaves the selection to it.
    [[nodiscard]] bool apply(const LayoutChange& change);

private:
    [[nodiscard]] QString reasonForRefusing(const LayoutChange& change) const;

    QAbstractItemView& m_view;
    const ViewLayout& m_layout;
    Selection& m_selection;
    std::function<bool(const Reorder&)> m_commitReorder;
    std::function<bool(const CellChange&)> m_commitCells;
    QString m_hostReason;
};

} // namespace swapgrid
