#pragma once

#include "grid/input/pointer_input.h"

namespace swapgrid {

class TileGridView;

/// Tells the user what a drag or a resize does, apart from moving tiles: by the cursor, the tooltip
/// of a refusal, and the screen reader.
class GestureFeedback : public QObject {
public:
    GestureFeedback(TileGridView& view, GridScene& scene, const DragHandle& handle,
                    DragController& drag, ResizeController& resize);

    /// Shows the cursor of the handle under a pointer that holds nothing.
    void hover(std::optional<QPointF> pointer);
    /// Why the target that was tested last is vetoed, if it is. Empty gives a general reason.
    void setVetoReason(const QString& reason) { m_vetoReason = reason; }

private:
    /// What keeps the dragged tile from the place that it is held over.
    struct Obstacle {
        QString reason;
        QRectF rect; // on the board
    };

    [[nodiscard]] std::optional<Obstacle> obstacleOf(const Evaluation& evaluation) const;
    void showReasonAt(const QRect& place, const QString& reason, int row);
    void followDrag();
    void followResize();
    void setCursor(std::optional<Qt::CursorShape> shape);
    void showRefusal(const QString& reason, int row);

    TileGridView& m_view;
    GridScene& m_scene;
    const DragHandle& m_handle;
    DragController& m_drag;
    ResizeController& m_resize;
    std::optional<Qt::CursorShape> m_cursor;
    std::optional<QCursor> m_hostCursor;
    std::optional<QRectF> m_vetoed;
    QString m_vetoReason;
    std::optional<Obstacle> m_obstacle; // at the latest evaluation
};

} // namespace swapgrid
