#pragma once

#include "editor/text/find_bar.h"
#include "editor/text/in_place_editor.h"

#include <QDockWidget>

class QMainWindow;

namespace swapgrid {

class EditorContext;

/// A window's tools for titles and notes: the editor in place, the side panel, and Find. It must be
/// made after the view and destroyed before it.
class TileTextTools : public QObject {
    Q_OBJECT

public:
    /// Adds the panel, hidden, to `window`; so call QMainWindow::restoreState() after this.
    TileTextTools(EditorContext& editor, QMainWindow& window);

    /// Edits the title and the note of a tile, or the title of a heading.
    void editInPlace(int slot) { m_inPlace.open(slot); }
    [[nodiscard]] FindBar& findBar() { return m_findBar; }
    /// Shows and hides the side panel.
    [[nodiscard]] QAction* panelAction() const { return m_dock.toggleViewAction(); }

private:
    void showCurrentInPanel();

    QMainWindow& m_window;
    BoardView& m_view;
    InPlaceEditor m_inPlace;
    FindBar m_findBar;
    QDockWidget m_dock;
    TileTextForm* m_panel;
};

} // namespace swapgrid
