#pragma once

#include "grid/transfer/drag_source.h"

#include <swapgrid/incoming_drop.h>

class QDragMoveEvent;
class QDropEvent;

namespace swapgrid {

/// Takes the drags that come to the view from outside. It previews their tiles as extra slots after
/// the model's last, so the layout's own targets and rules open the place for them.
class DropTarget {
public:
    using DropFunction = std::function<bool(const QMimeData&, Qt::DropAction, const IncomingDrop&)>;

    DropTarget(QAbstractItemView& view, GridScene& scene, Committer& committer,
               DragController& drag, DragSource& source)
        : m_view(view), m_scene(scene), m_committer(committer), m_drag(drag), m_source(source) {}

    ~DropTarget();
    Q_DISABLE_COPY_MOVE(DropTarget)

    void setDropFunction(DropFunction drop) { m_dropFunction = std::move(drop); }

    /// For a drag that enters, too.
    void move(QDragMoveEvent& event);
    void leave();
    void drop(QDropEvent& event);

private:
    [[nodiscard]] bool isOwn(const QDropEvent& event) const;
    /// Qt::IgnoreAction if the model does not take the drag.
    [[nodiscard]] Qt::DropAction actionFor(const QDropEvent& event) const;
    /// Begins the preview or moves it on, and returns whether a drop there would be taken.
    bool preview(const QDropEvent& event);
    void beginPreview(const QDropEvent& event);
    /// Tells the drag's source what a drop here does.
    void answer(QDropEvent& event, Qt::DropAction action);
    bool insert(const QMimeData& data, Qt::DropAction action, const Layout& previewed,
                const LayoutChange& change);

    QAbstractItemView& m_view;
    GridScene& m_scene;
    Committer& m_committer;
    DragController& m_drag;
    DragSource& m_source;
    DropFunction m_dropFunction;
    QPointer<DragSource> m_visitor; // another view of this program, whose drag is over this one
};

} // namespace swapgrid
