#include "editor/text/tile_text_tools.h"

#include "editor/canvas/editor_context.h"

#include <QAction>
#include <QMainWindow>

namespace swapgrid {

TileTextTools::TileTextTools(EditorContext& editor, QMainWindow& window)
    : m_window(window), m_view(editor.view()), m_inPlace(editor.document(), m_view),
      m_findBar(editor.document(), m_view), m_panel(new TileTextForm(editor.document(), m_view)) {
    m_panel->setMinimumWidth(30 * window.fontMetrics().averageCharWidth());
    m_dock.setObjectName(QStringLiteral("notes"));
    m_dock.setWindowTitle(tr("Notes"));
    m_dock.setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    m_dock.setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    m_dock.setWidget(m_panel);
    window.addDockWidget(Qt::RightDockWidgetArea, &m_dock);
    m_dock.hide();

    panelAction()->setText(tr("&Notes Panel"));
    panelAction()->setShortcut(tr("Shift+F2"));
    connect(panelAction(), &QAction::triggered, this, [this](bool isShown) {
        showCurrentInPanel();
        if (isShown) {
            // The dock shares a column with the tall settings, and Qt would give it only a few
            // lines.
            m_window.resizeDocks({&m_dock}, {m_view.height() * 2 / 5}, Qt::Vertical);
            m_panel->focusNote();
        } else {
            m_view.setFocus();
        }
    });
    connect(m_panel, &TileTextForm::finished, &m_view, qOverload<>(&QWidget::setFocus));
    connect(&m_dock, &QDockWidget::visibilityChanged, this, &TileTextTools::showCurrentInPanel);
    // Queued, because the current tile also changes in the middle of an edit.
    connect(m_view.selectionModel(), &QItemSelectionModel::currentChanged, this,
            &TileTextTools::showCurrentInPanel, Qt::QueuedConnection);
}

void TileTextTools::showCurrentInPanel() {
    const int slot = m_dock.isHidden() ? -1 : m_view.currentIndex().row();
    if (slot != m_panel->slot())
        m_panel->showSlot(slot);
}

} // namespace swapgrid
