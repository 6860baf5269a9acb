#include "editor/menus/tool_bar.h"

#include "editor/menus/help.h"
#include "editor/widgets/icons.h"

#include <QMainWindow>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace swapgrid {
namespace {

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

} // namespace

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

} // namespace swapgrid
