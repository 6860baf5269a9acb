#pragma once

#include "grid/input/drag_controller.h"

#include <QDrag>
#include <QPointer>

namespace swapgrid {

/// Lets a drag that leaves the view go on as a QDrag. The view's own drag waits at home meanwhile,
/// and carries on if the pointer comes back.
class DragSource : public QObject {
    Q_OBJECT

public:
    /// `imageOf` paints the tile in a model row, with the count of the tiles that it stands for.
    DragSource(QAbstractItemView& view, ModelObserver& model, GridScene& scene,
               DragController& drag, std::function<QPixmap(int row, int count)> imageOf);

    /// Whether the view's dragDropMode() lets a drag leave it.
    [[nodiscard]] bool isEnabled() const;
    [[nodiscard]] bool isActive() const { return !m_drag.isNull(); }
    /// The QDrag has been dropped on this view, so its rows are not to be removed.
    void noteDroppedAtHome() { m_rows.clear(); }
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
    QPointF m_pointer;
    QPointer<QDrag> m_drag;
    QList<QPersistentModelIndex> m_rows;
};

} // namespace swapgrid
