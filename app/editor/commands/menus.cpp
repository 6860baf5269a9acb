#include "editor/commands/menus.h"

#include "editor/canvas/tile_placer.h"
#include "editor/document/starting_points.h"
#include "play/games.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QToolBar>
#include <QToolButton>

namespace swapgrid {
namespace {

void fillPlayMenu(const CommandMenu& menu) {
    EditorContext& editor = menu.editor();
    for (const Game game : {Game::Bounce, Game::Claw, Game::Bricks}) {
        menu.add({gameTitle(game)}, [&editor, game] {
            if (editor.board().count() == 0)
                openGame(game, sampleBoard());
            else
                openGame(game, editor.board());
        });
    }
}

void addToolButton(QToolBar& bar, QAction* action) {
    // Of a Chinese mnemonic such as "(&E)", Qt would show "(E)" in the toolbar.
    const auto relabel = [action] {
        action->setIconText(plainLabel(*action));
        action->setToolTip(plainLabel(*action));
    };
    QObject::connect(action, &QAction::changed, action, relabel);
    relabel();

    bar.addAction(action);
    auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(action));
    if (QMenu::menuInAction(action))
        button->setPopupMode(QToolButton::InstantPopup);
    if (action->priority() == QAction::HighPriority)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

/// Actions of high priority show their text beside their icon.
void addToolBar(QMainWindow& window, const QList<QList<QAction*>>& groups) {
    QToolBar& bar = *window.addToolBar(QObject::tr("Toolbar"));
    bar.setObjectName(QStringLiteral("toolbar"));
    bar.setMovable(false);
    bar.setIconSize({22, 22});
    bar.toggleViewAction()->setVisible(false);
    // Qt's own arrow to the buttons that do not fit is black on any palette.
    if (auto* more = bar.findChild<QToolButton*>(QStringLiteral("qt_toolbar_ext_button")))
        more->setIcon(iconOf(Glyph::More));
    for (const QList<QAction*>& group : groups) {
        if (!bar.actions().isEmpty())
            bar.addSeparator();
        for (QAction* action : group)
            addToolButton(bar, action);
    }
}

bool selectsOnlyHeadings(const EditorContext& editor) {
    const SlotSet selection = editor.selection();
    return !selection.isEmpty() && selection.without(editor.model().headings()).isEmpty();
}

/// Lists only the actions that can be used just now.
void showContextMenu(EditorContext& editor, QPoint point, const QList<QList<QAction*>>& groups) {
    QMenu menu(&editor.view());
    for (const QList<QAction*>& group : groups) {
        menu.addSeparator();
        for (QAction* action : group) {
            if (action->isEnabled())
                menu.addAction(action);
        }
    }
    menu.exec(editor.view().viewport()->mapToGlobal(point));
}

} // namespace

QAction* CommandMenu::add(const ActionSpec& spec, const std::function<void()>& command) const {
    QAction* action = m_menu.addAction(spec.text);
    QObject::connect(action, &QAction::triggered, &m_editor, command);
    configure(*action, spec);
    return action;
}

QAction* CommandMenu::add(const ActionSpec& spec, void (*command)(EditorContext&)) const {
    return add(spec, [&editor = m_editor, command] { command(editor); });
}

QAction* CommandMenu::addSwitch(const ActionSpec& spec, const std::function<bool()>& isOn,
                                const std::function<void(bool)>& set) const {
    QAction* action = add(spec, [isOn, set] { set(!isOn()); });
    action->setCheckable(true);
    m_editor.follow(action, [action, isOn] { action->setChecked(isOn()); });
    return action;
}

CommandMenu CommandMenu::addMenu(const ActionSpec& spec) const {
    QMenu* submenu = m_menu.addMenu(spec.text);
    configure(*submenu->menuAction(), spec);
    return {*submenu, m_editor};
}

void CommandMenu::configure(QAction& action, const ActionSpec& spec) const {
    action.setShortcut(spec.keys);
    if (spec.glyph)
        action.setIcon(iconOf(*spec.glyph));
    m_editor.follow(&action, [&editor = m_editor, &action, needs = spec.needs, when = spec.when] {
        action.setEnabled(editor.meets(needs) && (!when || when(editor)));
    });
}

QString plainLabel(const QAction& action) {
    static const QRegularExpression decoration(QStringLiteral(R"(\(&\w\)|&|…)"));
    return action.text().remove(decoration);
}

void buildMenus(const MenuTargets& targets) {
    EditorContext& editor = targets.editor;
    const auto menu = [&](const QString& title) {
        return CommandMenu(*targets.window.menuBar()->addMenu(title), editor);
    };
    const SharedActions file = fillFileMenu(menu(QObject::tr("&File")), targets);
    const SharedActions edit = fillEditMenu(menu(QObject::tr("&Edit")), targets);
    const SharedActions tiles = fillTilesMenu(menu(QObject::tr("&Tiles")), targets);
    const SharedActions sections = fillSectionsMenu(menu(QObject::tr("&Sections")), targets);
    const SharedActions arrange = fillArrangeMenu(menu(QObject::tr("&Arrange")), targets);
    const SharedActions view = fillViewMenu(menu(QObject::tr("&View")), targets);
    fillPlayMenu(menu(QObject::tr("&Play")));
    fillHelpMenu(menu(QObject::tr("&Help")), targets);

    addToolBar(targets.window, {file.toolBar, edit.toolBar, tiles.toolBar + sections.toolBar,
                                arrange.toolBar, view.toolBar});
    editor.view().setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&editor.view(), &QWidget::customContextMenuRequested, &editor,
                     [=, &editor, &placer = targets.placer](QPoint point) {
                         placer.pointAt(point);
                         if (selectsOnlyHeadings(editor))
                             showContextMenu(editor, point, {sections.headingMenu});
                         else
                             showContextMenu(editor, point,
                                             {tiles.contextMenu,
                                              sections.contextMenu + arrange.contextMenu,
                                              edit.contextMenu});
                         placer.pointAt(std::nullopt);
                     });
}

} // namespace swapgrid
