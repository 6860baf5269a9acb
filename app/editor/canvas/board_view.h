#pragma once

#include "editor/document/document.h"
#include "editor/tiles/face_delegate.h"

#include <swapgrid/tile_grid_view.h>

class QMimeData;

namespace swapgrid {

/// The grid as the editor hosts it: bound to a document, with faces, the collision overlay and
/// drops from other programs. It uses only TileGridView's public surface.
class BoardView : public TileGridView {
    Q_OBJECT

public:
    explicit BoardView(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] Thumbnails& thumbnails() { return m_thumbnails; }
    [[nodiscard]] const FaceDelegate& faces() const { return m_faces; }
    [[nodiscard]] bool showsCollisions() const { return m_showsCollisions; }
    void setShowsCollisions(bool shows);
    /// Whether a picture on screen is missing or unreadable.
    [[nodiscard]] bool lacksPictures() const { return m_lacksPictures; }

    /// Performs `edit` as an undo step that restores the present selection.
    void perform(const QString& text, Edit edit);
    /// The slot that something dropped at `point` takes: the nearest, or the one after the last.
    [[nodiscard]] int slotForDrop(QPoint point) const;

Q_SIGNALS:
    void showsCollisionsChanged(bool shows);
    void lacksPicturesChanged();
    /// A double click or Enter.
    void opened(int slot);
    void received(const QMimeData& data, int slot);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void bindToDocument();
    void applySettings();
    void showEdit(const SlotSet& selection, int current);
    void setDropSlot(int slot);
    void paintDropMark(QPainter& painter) const;
    void paintEmptyHint(QPainter& painter) const;

    Document& m_document;
    Thumbnails m_thumbnails;
    FaceDelegate m_faces;
    SlotSet m_selectionAtLift;
    int m_grabbed = -1; // from the lift until the drop has been committed
    bool m_showsCollisions = false;
    bool m_lacksPictures = false;
    Evaluation m_evaluation;
    int m_dropSlot = -1;
};

} // namespace swapgrid
