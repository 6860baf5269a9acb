#pragma once

#include "editor/canvas/size_reader.h"
#include "editor/document/document.h"
#include "editor/tiles/face_delegate.h"

#include <swapgrid/tile_grid_view.h>

namespace swapgrid {

/// The grid bound to a document: it shows the board's tiles and settings, and turns each drop into
/// an undo step.
class BoardView : public TileGridView {
    Q_OBJECT

public:
    BoardView(Document& document, Thumbnails& thumbnails, QWidget* parent = nullptr);

    [[nodiscard]] Thumbnails& thumbnails() { return m_thumbnails; }
    [[nodiscard]] const FaceDelegate& faces() const { return m_faces; }
    /// zoom(), or what Fit Width makes of it.
    [[nodiscard]] double shownZoom() const;
    /// Whether a picture on screen is missing.
    [[nodiscard]] bool lacksPictures() const {
        return m_faces.pictures().has(ProblemCause::Missing);
    }

    /// Performs `edit` as an undo step that restores the present selection.
    void perform(const QString& text, Edit edit);
    /// Makes `slot` the current one and the whole selection, and brings it into view.
    void goTo(int slot);
    /// Folds or unfolds the sections of these headings, as an undo step.
    void setFolded(const SlotSet& headings, bool folded);

Q_SIGNALS:
    /// A double click or Enter.
    void opened(int slot);
    /// At the end of each paint event, when a directly connected slot may paint over the viewport.
    void painted();
    /// The user has made a tile larger by its handles or by the keys.
    void tileEnlarged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// Folds or unfolds a section if the event is on its heading's arrow.
    bool foldAt(const QMouseEvent& event);
    void applySettings();
    void applyColumns();
    void paintLanes();
    bool commitReorder(const Reorder& reorder);
    bool commitCells(const CellChange& change);
    void showEdit(const SlotSet& selection, int current);

    Document& m_document;
    Thumbnails& m_thumbnails;
    FaceDelegate m_faces;
    SizeReader m_sizes{m_document, *this, m_thumbnails};
    Focus m_focusAtLift; // for undo, since the view clears the selection before it commits
};

} // namespace swapgrid
