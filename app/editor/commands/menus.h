#pragma once

#include "editor/canvas/editor_context.h"
#include "editor/widgets/icons.h"

#include <QKeySequence>
#include <QMenu>

class QMainWindow;

// The window's menus. Each is filled by one file, which also holds its commands.
namespace swapgrid {

class BoardFiles;
class CollisionLayer;
class TileInserter;
class TilePlacer;
class TileTextTools;
class ZoomControl;

struct ActionSpec {
    QString text;
    QKeySequence keys = {};
    Needs needs = Needs::Nothing;
    std::optional<Glyph> glyph = {};
    /// If set, the action is also disabled while this returns false.
    std::function<bool(const EditorContext&)> when = {};
};

/// For ActionSpec::when.
[[nodiscard]] inline bool isSequence(const EditorContext& editor) {
    return !editor.hasCells();
}

/// Adds actions to a menu, and keeps each enabled as its ActionSpec says.
class CommandMenu {
public:
    CommandMenu(QMenu& menu, EditorContext& editor) : m_menu(menu), m_editor(editor) {}

    [[nodiscard]] EditorContext& editor() const { return m_editor; }
    [[nodiscard]] QMenu& widget() const { return m_menu; }

    QAction* add(const ActionSpec& spec, const std::function<void()>& command) const;
    QAction* add(const ActionSpec& spec, void (*command)(EditorContext&)) const;
    /// A checkable action. `isOn` is asked after each change to the board or the selection.
    QAction* addSwitch(const ActionSpec& spec, const std::function<bool()>& isOn,
                       const std::function<void(bool)>& set) const;
    [[nodiscard]] CommandMenu addMenu(const ActionSpec& spec) const;
    void addSeparator() const { m_menu.addSeparator(); }

private:
    void configure(QAction& action, const ActionSpec& spec) const;

    QMenu& m_menu;
    EditorContext& m_editor;
};

/// The parts of a window that its menus act on.
struct MenuTargets {
    QMainWindow& window;
    EditorContext& editor;
    BoardFiles& files;
    TilePlacer& placer;
    TileInserter& inserter;
    TileTextTools& text;
    ZoomControl& zoom;
    CollisionLayer& collisions;
    QAction& settingsPanel; ///< shows and hides it
};

/// The actions of one menu that appear elsewhere too.
struct SharedActions {
    QList<QAction*> toolBar = {};
    QList<QAction*> contextMenu = {};
    QList<QAction*> headingMenu = {}; ///< the context menu of a heading
};

SharedActions fillFileMenu(const CommandMenu& menu, const MenuTargets& targets);
SharedActions fillEditMenu(const CommandMenu& menu, const MenuTargets& targets);
SharedActions fillTilesMenu(const CommandMenu& menu, const MenuTargets& targets);
SharedActions fillSectionsMenu(const CommandMenu& menu, const MenuTargets& targets);
SharedActions fillArrangeMenu(const CommandMenu& menu, const MenuTargets& targets);
SharedActions fillViewMenu(const CommandMenu& menu, const MenuTargets& targets);
void fillHelpMenu(const CommandMenu& menu, const MenuTargets& targets);
/// The Sort submenu of Arrange. Returns its action.
QAction* addSortMenu(const CommandMenu& menu);
/// The Frame and Crop submenu of Arrange. Returns its action.
QAction* addCropMenu(const CommandMenu& menu);

/// The action's text without its ellipsis and its mnemonic, which in Chinese looks like "(&E)".
[[nodiscard]] QString plainLabel(const QAction& action);

/// Gives the window its menu bar, its toolbar and the board's context menu.
void buildMenus(const MenuTargets& targets);

} // namespace swapgrid
