#pragma once

#include "grid/transfer/drag_source.h"

#include <swapgrid/tile_grid_view.h>

class QDragMoveEvent;
class QDropEvent;

namespace swapgrid {

/// Takes the drags that come to the view from outside. It previews their tiles as extra slots after
/// the model's last, so the layout's own targets and rules open the place for them.
class DropTarget : public QObject {
    Q_OBJECT

public:
    using DropFunction = std::function<bool(const QMimeData&, Qt::DropAction, const IncomingDrop&)>;
    using SpanFunction = std::function<QSize(const QMimeData&)>;

    DropTarget(QAbstractItemView& view, const ModelObserver& model, GridScene& scene,
               Committer& committer, DragController& drag, DragSource& source)
        : m_view(view), m_model(model), m_scene(scene), m_committer(committer), m_drag(drag),
          m_source(source) {}

    ~DropTarget() override;
    Q_DISABLE_COPY_MOVE(DropTarget)

    void setDropFunction(DropFunction drop) { m_dropFunction = std::move(drop); }
    void setSpanFunction(SpanFunction spanOf) { m_spanOf = std::move(spanOf); }

    /// Handles both DragEnter and DragMove.
    void move(QDragMoveEvent& event);
    void leave();
    void drop(QDropEvent& event);

Q_SIGNALS:
    void received(const swapgrid::SlotSet& rows, Qt::DropAction action);

private:
    using Rows = QList<QPersistentModelIndex>;

    [[nodiscard]] bool isOwn(const QDropEvent& event) const;
    /// Qt::IgnoreAction if the model does not take the drag.
    [[nodiscard]] Qt::DropAction actionFor(const QDropEvent& event) const;
    /// Begins the preview or moves it on, and returns whether a drop there would be taken.
    bool preview(const QDropEvent& event);
    void beginPreview(const QDropEvent& event);
    /// Tells the drag's source what a drop here does.
    void answer(QDropEvent& event, Qt::DropAction action);
    [[nodiscard]] QSize namedSpanOf(const QMimeData& data) const;
    void takeDrop(QDropEvent& event);
    /// Adds the dropped rows to the model and returns them; nothing if it refuses.
    [[nodiscard]] std::optional<Rows> insert(const QMimeData& data, Qt::DropAction action,
                                             const Layout& previewed, const LayoutChange& change);
    /// Calls `add`, and returns the rows that appear meanwhile; nothing if it fails.
    [[nodiscard]] std::optional<Rows> rowsAddedBy(const std::function<bool()>& add) const;

    QAbstractItemView& m_view;
    const ModelObserver& m_model;
    GridScene& m_scene;
    Committer& m_committer;
    DragController& m_drag;
    DragSource& m_source;
    DropFunction m_dropFunction;
    SpanFunction m_spanOf;
    QPointer<DragSource> m_visitor; // another view of this program, whose drag is over this one
};

} // namespace swapgrid
