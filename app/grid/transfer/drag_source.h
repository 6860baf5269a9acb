#pragma once

#include "grid/input/drag_controller.h"

#include <QDrag>
#include <QPointer>

class QDropEvent;

namespace swapgrid {

/// Lets a drag that leaves the view go on as a QDrag.
///
/// When the pointer crosses the view's edge, the view's own drag goes back to its home target and
/// waits, and run() enters QDrag::exec(). If the pointer comes back, DropTarget steers the waiting
/// drag, and a drop there is an ordinary one. Otherwise the waiting drag is cancelled when exec()
/// returns, and after a move the rows are removed.
class DragSource : public QObject {
    Q_OBJECT

public:
    using RemoveFunction = std::function<bool(const SlotSet&)>;

    /// `imageOf` paints the tile in a model row, with the count of the tiles that it stands for.
    DragSource(QAbstractItemView& view, ModelObserver& model, GridScene& scene,
               DragController& drag, std::function<QPixmap(int row, int count)> imageOf);

    /// The source of a drag that comes from a view of this program, or else null.
    [[nodiscard]] static DragSource* of(const QDropEvent& event);

    void setRemoveFunction(RemoveFunction remove) { m_remove = std::move(remove); }
    [[nodiscard]] Qt::DropActions externalActions() const { return m_externalActions; }
    void setExternalActions(Qt::DropActions actions) { m_externalActions = actions; }

    /// Whether the view's dragDropMode() lets a drag leave it.
    [[nodiscard]] bool isEnabled() const;
    [[nodiscard]] bool isActive() const { return !m_drag.isNull(); }
    /// Call it for each key, mouse and touch event that the view gets.
    void noteInput(const QEvent& event);

    /// Whether these keys ask for a move that the model allows, but the QDrag does not offer.
    [[nodiscard]] bool proposesPrivateMove(Qt::KeyboardModifiers modifiers) const;
    /// Whether the view under the pointer takes such a move, which the QDrag knows as a copy.
    void setPrivateMove(bool isMove);
    /// The QDrag has been dropped on this view, so its rows are not to be removed.
    void noteDroppedAtHome() { m_rows.clear(); }
    /// Another view is taking the drop, and its host may remove the rows before the QDrag ends.
    void noteDroppedElsewhere() { m_isDropped = true; }
    void cancel();

Q_SIGNALS:
    /// `action` is Qt::IgnoreAction if nothing took the tiles.
    void finished(Qt::DropAction action);

private:
    [[nodiscard]] bool shouldLeave() const;
    void run();
    [[nodiscard]] QDrag* makeDrag();
    [[nodiscard]] QMimeData* mimeDataOfRows() const;
    void refreshMimeData();
    /// Returns false if the model kept any.
    [[nodiscard]] bool removeRows();

    QAbstractItemView& m_view;
    ModelObserver& m_model;
    GridScene& m_scene;
    DragController& m_controller;
    std::function<QPixmap(int, int)> m_imageOf;
    RemoveFunction m_remove;
    Qt::DropActions m_externalActions = Qt::CopyAction | Qt::MoveAction | Qt::LinkAction;
    bool m_hasKeySincePress = false;
    bool m_isPrivateMove = false;
    bool m_isDropped = false;
    QPointF m_pointer;
    QPointer<QDrag> m_drag;
    QList<QPersistentModelIndex> m_rows;
};

} // namespace swapgrid
