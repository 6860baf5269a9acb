#pragma once

#include "editor/canvas/tile_placer.h"
#include "editor/canvas/tile_transfer.h"
#include "editor/canvas/zoom_control.h"
#include "editor/commands/board_files.h"
#include "editor/document/recovery.h"
#include "editor/importing/tile_inserter.h"
#include "editor/recording/collision_overlay.h"
#include "editor/recording/drag_recorder.h"
#include "editor/text/tile_text_tools.h"
#include "editor/window/status_line.h"

#include <QDockWidget>
#include <QMainWindow>

namespace swapgrid {

/// One board's window. It owns the parts and joins them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// A window with an empty board, on show, which deletes itself on closing.
    static MainWindow* openNew();

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] Recovery& recovery() { return m_recovery; }
    [[nodiscard]] BoardView& view() { return m_view; }
    [[nodiscard]] const DragRecorder& recorder() const { return m_recorder; }
    [[nodiscard]] BoardFiles& files() { return m_files; }
    [[nodiscard]] TileInserter& inserter() { return m_inserter; }
    [[nodiscard]] EditorContext& editor() { return m_editor; }
    [[nodiscard]] StatusLine& status() { return m_status; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void open(int slot);
    void showTitle();
    void restoreLayout();

    // Widgets are members rather than children on the heap, so that they are destroyed before the
    // document.
    Document m_document;
    Recovery m_recovery{m_document};
    Thumbnails m_thumbnails;
    BoardView m_view{m_document, m_thumbnails};
    OfferBar m_offers;
    EditorContext m_editor{m_document, m_view, m_offers};
    TilePlacer m_placer{m_editor};
    TileTransfer m_transfer{m_editor, m_placer};
    ZoomControl m_zoom{m_document, m_view};
    CollisionLayer m_collisions{m_view, m_document.model()};
    DragRecorder m_recorder{m_view, m_document.model()};
    BoardFiles m_files{m_document, *this};
    TileInserter m_inserter{m_editor, m_placer};
    StatusLine m_status{m_document, m_view};
    QDockWidget m_dock;
    TileTextTools m_text{m_editor, *this};
};

} // namespace swapgrid
