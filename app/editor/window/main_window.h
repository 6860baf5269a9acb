#pragma once

#include "editor/commands/board_files.h"
#include "editor/commands/tile_commands.h"
#include "editor/document/recovery.h"
#include "editor/importing/tile_inserter.h"
#include "editor/recording/drag_recorder.h"
#include "editor/window/status_line.h"

#include <QDockWidget>
#include <QMainWindow>

namespace swapgrid {

/// One board's window. It owns the parts and joins them; the menus call the parts directly.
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
    [[nodiscard]] TileCommands& commands() { return m_commands; }
    [[nodiscard]] StatusLine& status() { return m_status; }
    [[nodiscard]] QDockWidget& settingsDock() { return m_dock; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void showTitle();
    void restoreLayout();

    // Widgets are members rather than children on the heap, so that they end before the document.
    Document m_document;
    Recovery m_recovery{m_document};
    BoardView m_view{m_document};
    DragRecorder m_recorder{m_view, m_document.model()};
    BoardFiles m_files{m_document, *this};
    TileInserter m_inserter{m_document, m_view};
    TileCommands m_commands{m_document, m_view};
    StatusLine m_status{m_document, m_view};
    QDockWidget m_dock;
};

} // namespace swapgrid
