#pragma once

#include "editor/text/find_bar.h"
#include "editor/text/in_place_editor.h"

#include <QDockWidget>

class QMainWindow;
class QMenu;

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
    /// Adds the action that edits the selected tile or heading in place.
    QAction* addEditAction(QMenu& menu);
    /// Adds Find. Find Next and Find Previous are keys alone, to keep the menu short.
    void addFindActions(QMenu& menu);
    /// Shows and hides the side panel.
    [[nodiscard]] QAction* panelAction() const { return m_dock.toggleViewAction(); }

private:
    void showCurrentInPanel();

    EditorContext& m_editor;
    QMainWindow& m_window;
    BoardView& m_view;
    InPlaceEditor m_inPlace;
    FindBar m_findBar;
    QDockWidget m_dock;
    TileTextForm* m_panel;
};

} // namespace swapgrid
