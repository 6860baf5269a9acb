#pragma once

#include "drag/resize.h"
#include "grid/input/auto_scroll.h"
#include "grid/model/committer.h"
#include "grid/scene/scene.h"

namespace swapgrid {

/// Runs a resize for every kind of input: previews it, and commits it as one CellChange.
class ResizeController : public QObject {
    Q_OBJECT

public:
    /// A place where a tile can be taken hold of to resize it. Its row is -1 if there is none.
    struct Handle {
        int row = -1;
        Qt::Edges edges = {}; ///< in board coordinates

        bool operator==(const Handle&) const = default;
    };

    ResizeController(GridScene& scene, Selection& selection, Committer& committer,
                     FrameClock& clock);

    [[nodiscard]] bool isEnabled() const { return m_isEnabled; }
    void setEnabled(bool enabled) { m_isEnabled = enabled; }
    /// The function is given a model row.
    void setLimitsFunction(std::function<SpanLimits(int)> limitsOf) {
        m_limitsOf = std::move(limitsOf);
    }

    /// The edges of a tile that have handles; none if it cannot be resized.
    [[nodiscard]] Qt::Edges edgesOf(int row) const;
    /// The tiles that show their handles now.
    [[nodiscard]] std::vector<int> rowsWithHandles() const;
    [[nodiscard]] Handle handleAt(QPointF pointer) const;
    /// Notes which tile the pointer is on. Without a pointer, it is on none.
    void hover(std::optional<QPointF> pointer);

    [[nodiscard]] bool isActive() const { return m_resize.has_value(); }
    [[nodiscard]] bool followsPointer() const { return m_pointer.has_value(); }
    bool beginByPointer(Handle handle, QPointF pointer);
    bool beginByKey(int row);
    void movePointer(QPointF pointer);
    /// Moves the trailing and the bottom edge by whole cells.
    void stepBy(QPoint cells);
    void finish();
    void cancel();

Q_SIGNALS:
    void handlesChanged(int row);
    void previewChanged(const swapgrid::CellChange& change, int row, QSize span);
    void finished(const swapgrid::CellChange& change, int row, QSize span);
    void refused(const QString& reason, int row);
    void cancelled(int row);

private:
    [[nodiscard]] bool hasHandlesUnderPointer() const;
    bool begin(Handle handle);
    void followPointer();
    void showPreview();
    [[nodiscard]] Transitions::Departure endGesture();

    GridScene& m_scene;
    Selection& m_selection;
    Committer& m_committer;
    AutoScroll m_autoScroll;
    bool m_isEnabled = false;
    std::function<SpanLimits(int)> m_limitsOf;
    int m_hovered = -1;
    std::optional<Resize> m_resize;
    QPointF m_start; // on the board
    std::optional<QPointF> m_pointer;
};

} // namespace swapgrid
