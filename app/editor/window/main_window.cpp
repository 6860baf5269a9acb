#include "editor/window/main_window.h"

#include "editor/canvas/hints.h"
#include "editor/commands/commands.h"
#include "editor/commands/menus.h"
#include "editor/panel/settings_panel.h"
#include "editor/widgets/run_task.h"

#include <QCloseEvent>
#include <QScreen>
#include <QSettings>
#include <QVBoxLayout>

namespace swapgrid {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* stateKey = "window/state";

} // namespace

MainWindow::MainWindow() {
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(&m_offers);
    column->addWidget(&m_view, 1);
    addEmptyHint(m_view, m_document.model());
    addPictureDetailsToToolTips(m_editor);
    setStatusBar(&m_status);
    m_dock.setObjectName(QStringLiteral("settings"));
    m_dock.setWindowTitle(tr("Settings"));
    m_dock.setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    m_dock.setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    m_dock.setWidget(new SettingsPanel(m_editor, m_collisions, m_recorder));
    addDockWidget(Qt::RightDockWidgetArea, &m_dock);
    buildMenus({*this, m_editor, m_files, m_placer, m_inserter, m_text, m_zoom, m_collisions,
                *m_dock.toggleViewAction()});

    connect(&m_document, &Document::changed, this, &MainWindow::showTitle);
    connect(&m_view, &BoardView::opened, this, &MainWindow::open, Qt::QueuedConnection);
    connect(&m_transfer, &TileTransfer::received, &m_inserter, &TileInserter::take);
    connect(
        &m_view, &BoardView::tileEnlarged, this, [this] { offerCells(m_editor); },
        Qt::QueuedConnection);
    connect(&m_files, &BoardFiles::windowWanted, this, &MainWindow::openNew);
    connect(&m_inserter, &TileInserter::boardOffered, this,
            [this](const QString& path) { m_files.open({path}); });
    connect(&m_files, &BoardFiles::boardOpened, &m_inserter, &TileInserter::boardOpened);
    connect(&m_files, &BoardFiles::inputsOpened, &m_inserter, &TileInserter::inputsOpened);
    connect(&m_files, &BoardFiles::reported, &m_status, &StatusLine::report);
    connect(&m_editor, &EditorContext::reported, &m_status, &StatusLine::report);
    connect(&m_recovery, &Recovery::progressed, &m_status, &StatusLine::showRecovery);
    connect(&m_recovery, &Recovery::failed, this, [this](const QString& message) {
        m_status.report(tr("No recovery copy could be kept. %1").arg(message));
    });

    showTitle();
    restoreLayout();
    m_view.setFocus();
}

MainWindow* MainWindow::openNew() {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // Refuse to close while a background task is reading the board.
    event->setAccepted(!isTaskRunning() && m_files.mayDiscard());
    if (event->isAccepted()) {
        QSettings settings;
        settings.setValue(geometryKey, saveGeometry());
        settings.setValue(stateKey, saveState());
    }
}

void MainWindow::open(int slot) {
    const Board& board = m_document.board();
    if (slot < 0 || slot >= board.count() || !board.tiles[slot])
        return;
    if (board.tiles[slot]->image.isEmpty())
        m_text.editInPlace(slot);
    else
        showLargePreview(m_editor, slot);
}

void MainWindow::showTitle() {
    // Qt takes "[*]" for the place of the modified mark, so a literal one must be doubled.
    const QString name = m_document.name().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
    setWindowTitle(name + QStringLiteral("[*]"));
    setWindowModified(m_document.isModified());
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    // Room for the sample's six columns beside the panel, where the screen has it.
    if (!restoreGeometry(settings.value(geometryKey).toByteArray()))
        resize(QSize(1380, 980).boundedTo(screen()->availableSize() * 0.95));
    restoreState(settings.value(stateKey).toByteArray());
}

} // namespace swapgrid
