#include "editor/menus/menus.h"

#include "editor/document/scratch_pictures.h"
#include "editor/exporting/export_flows.h"
#include "editor/panel/drag_settings.h"
#include "editor/widgets/icons.h"
#include "editor/window/appearance.h"
#include "editor/window/help.h"
#include "editor/window/main_window.h"
#include "editor/window/sample.h"
#include "pictures/exif.h"
#include "play/games.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

#include <array>

namespace swapgrid {
namespace {

/// What must be there for an action to have anything to do.
enum class Needs { Nothing, Slots, Selection, SelectedTile };

struct Item {
    QString text;
    QKeySequence keys = {};
    Needs needs = Needs::Nothing;
    std::optional<Glyph> glyph = {};
};

/// Lives as long as the window, to keep the actions enabled and checked.
class Menus : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit Menus(MainWindow& window) : QObject(&window), m_window(window), m_view(window.view()) {
        QMenuBar& bar = *window.menuBar();
        fillFile(*bar.addMenu(tr("&File")));
        fillEdit(*bar.addMenu(tr("&Edit")));
        fillTiles(*bar.addMenu(tr("&Tiles")));
        fillArrange(*bar.addMenu(tr("&Arrange")));
        fillView(*bar.addMenu(tr("&View")));
        fillPlay(*bar.addMenu(tr("&Play")));
        QMenu& help = *bar.addMenu(tr("&Help"));
        add(help, {tr("&Shortcuts"), QKeySequence::HelpContents}, [&] { showShortcuts(window); });
        add(help, {tr("&About SwapGrid")}, [&] { showAbout(window); });
        buildToolBar();

        m_view.setContextMenuPolicy(Qt::CustomContextMenu);
        connect(&m_view, &QWidget::customContextMenuRequested, this, &Menus::showContextMenu);
        connect(&window.document(), &Document::changed, this, &Menus::refresh);
        connect(m_view.selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &Menus::refresh);
        refresh();
    }

private:
    template <typename Do>
    QAction* add(QMenu& menu, const Item& item, Do action) {
        QAction* added = menu.addAction(item.text);
        added->setShortcut(item.keys);
        connect(added, &QAction::triggered, this, std::move(action));
        if (item.glyph)
            decorate(added, *item.glyph);
        if (item.needs != Needs::Nothing)
            m_conditional.emplace_back(added, item.needs);
        return added;
    }

    void decorate(QAction* action, Glyph glyph) {
        action->setIcon(iconOf(glyph));
        m_byGlyph.insert(glyph, action);
        // Of a Chinese mnemonic such as "(&E)", Qt would show "(E)" in the toolbar.
        const auto label = [action] {
            action->setIconText(plainLabel(*action));
            action->setToolTip(plainLabel(*action));
        };
        connect(action, &QAction::changed, action, label);
        label();
    }

    void fillFile(QMenu& menu) {
        BoardFiles& files = m_window.files();
        add(menu, {tr("&New"), QKeySequence::New, {}, Glyph::New}, [&] { files.startNew(); });
        add(menu, {tr("New &Window"), tr("Ctrl+Shift+N")}, [] { MainWindow::openNew(); });
        add(menu, {tr("&Open…"), QKeySequence::Open, {}, Glyph::Open}, [&] { files.askOpen(); });
        add(menu, {tr("Open &Folder…"), tr("Ctrl+Shift+O")}, [&] { files.askOpenFolder(); });
        QMenu* recent = menu.addMenu(tr("Open &Recent"));
        connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
        add(menu, {tr("Open Samp&le")}, [&] { files.openSample(); });
        menu.addSeparator();
        add(menu, {tr("&Save"), QKeySequence::Save, {}, Glyph::Save}, [&] { files.save(); });
        add(menu, {tr("Save &As…"), tr("Ctrl+Shift+S")}, [&] { files.saveAs(); });
        addExport(menu, {tr("Save with &Pictures…")}, saveWithPicturesFlow);
        QMenu& exports = *menu.addMenu(tr("&Export"));
        decorate(exports.menuAction(), Glyph::Export);
        addExport(exports, {tr("&Numbered Copies…"), tr("Ctrl+Shift+E")}, exportCopiesFlow);
        addExport(exports, {tr("PD&F Contact Sheet…"), QKeySequence::Print}, exportPdfFlow);
        addExport(exports, {tr("One &Picture…"), tr("Ctrl+E")}, exportPictureFlow);
        addExport(exports, {tr("&CSV List…")}, exportCsvFlow);
        menu.addSeparator();
        add(menu, {tr("Find &Missing Pictures…"), {}, Needs::Slots},
            [this] { m_window.commands().findMissingPictures(); });
        menu.addSeparator();
        add(menu, {tr("&Close"), tr("Ctrl+W")}, [this] { m_window.close(); });
        add(menu, {tr("&Quit"), tr("Ctrl+Q")}, [] { QApplication::closeAllWindows(); });
    }

    void fillRecent(QMenu& menu) {
        menu.clear();
        for (const QString& path : BoardFiles::recentFiles()) {
            const QString label = QDir::toNativeSeparators(path).simplified().replace(u'&', "&&");
            add(menu, {label}, [this, path] { m_window.files().open({path}); });
        }
        const bool hasAny = !menu.isEmpty();
        menu.addSeparator();
        add(menu, {tr("&Clear the List")}, [] {
            BoardFiles::clearRecentFiles();
        })->setEnabled(hasAny);
    }

    void addExport(QMenu& menu, Item item, QString (*flow)(const ExportContext&)) {
        item.needs = Needs::Slots;
        add(menu, item, [this, flow] {
            const Document& document = m_window.document();
            const QPalette& palette = m_view.palette();
            m_window.status().report(
                flow({&m_window, document.board(), document.origin().path, m_view.shownColumns(),
                      palette.color(QPalette::Active, QPalette::Base), paperColor(palette),
                      scratchFolder()}));
        });
    }

    void fillEdit(QMenu& menu) {
        const QUndoStack& stack = m_window.document().undoStack();
        TileCommands& commands = m_window.commands();
        TileInserter& inserter = m_window.inserter();
        QAction* undo = stack.createUndoAction(this, tr("&Undo"));
        QAction* redo = stack.createRedoAction(this, tr("&Redo"));
        undo->setShortcuts(QKeySequence::Undo);
        redo->setShortcuts(QKeySequence::Redo);
        decorate(undo, Glyph::Undo);
        decorate(redo, Glyph::Redo);
        menu.addActions({undo, redo});
        menu.addSeparator();
        m_clipboardActions = {
            add(menu, {tr("Cu&t"), QKeySequence::Cut, Needs::Selection}, [&] { commands.cut(); }),
            add(menu, {tr("&Copy"), QKeySequence::Copy, Needs::Selection},
                [&] { commands.copy(); }),
            add(menu, {tr("&Paste"), QKeySequence::Paste}, [&] { inserter.paste(); }),
            add(menu, {tr("Dupl&icate"), tr("Ctrl+D"), Needs::Selection},
                [&] { inserter.duplicate(); }),
            add(menu, {tr("&Delete"), Qt::Key_Delete, Needs::Selection, Glyph::Delete},
                [&] { commands.remove(); }),
            add(menu, {tr("Delete and &Leave Empty"), tr("Ctrl+Del"), Needs::SelectedTile},
                [&] { commands.clear(); })};
        menu.addSeparator();
        add(menu, {tr("Select &All"), QKeySequence::SelectAll, Needs::Slots},
            [this] { m_view.selectAll(); });
        add(menu, {tr("Select &None"), tr("Ctrl+Shift+A"), Needs::Selection},
            [this] { m_view.clearSelection(); });
    }

    void fillTiles(QMenu& menu) {
        TileCommands& commands = m_window.commands();
        TileInserter& inserter = m_window.inserter();
        m_addActions = {
            add(menu, {tr("Add &Pictures…"), tr("Ctrl+I"), {}, Glyph::AddPictures},
                [&] { inserter.addPictures(); }),
            add(menu, {tr("Add &Folder…"), tr("Ctrl+Shift+I")}, [&] { inserter.addFolder(); }),
            add(menu, {tr("Add &Card…"), tr("Ctrl+T"), {}, Glyph::AddCard},
                [&] { inserter.addCard(); }),
            add(menu, {tr("Add E&mpty Slot"), tr("Ctrl+Shift+T"), {}, Glyph::AddEmptySlot},
                [&] { inserter.addEmptySlot(); })};
        menu.addSeparator();
        m_tileActions = {
            add(menu, {tr("&Large Preview"), {}, Needs::SelectedTile},
                [&] { commands.preview(selectedTiles().nth(0)); }),
            add(menu, {tr("&Edit Title and Colour…"), Qt::Key_F2, Needs::SelectedTile, Glyph::Edit},
                [&] { commands.edit(); }),
            add(menu, {tr("Pi&nned"), tr("Ctrl+L"), Needs::SelectedTile, Glyph::Pin},
                [&](bool isOn) { commands.setPinned(isOn); })};
        m_byGlyph[Glyph::Pin]->setCheckable(true);
        m_byGlyph[Glyph::Pin]->setIconVisibleInMenu(false);

        QMenu& sizes = *menu.addMenu(tr("&Size"));
        m_conditional.emplace_back(sizes.menuAction(), Needs::SelectedTile);
        m_tileActions.append(sizes.menuAction());
        for (const QSize span : {QSize(1, 1), QSize(2, 1), QSize(1, 2), QSize(2, 2), QSize(3, 1),
                                 QSize(3, 2), QSize(3, 3)}) {
            QAction* size =
                add(sizes, {QStringLiteral("%1 × %2").arg(span.width()).arg(span.height())},
                    [&commands, span] { commands.setSpan(span); });
            size->setCheckable(true);
            connect(&sizes, &QMenu::aboutToShow, this, [this, size, span] {
                const SlotSet tiles = selectedTiles();
                size->setChecked(!tiles.isEmpty() && attributes().spanOf(tiles.nth(0)) == span);
            });
        }
        add(sizes, {tr("&Other…")}, [&] { commands.askSpan(); });
    }

    void fillArrange(QMenu& menu) {
        TileCommands& commands = m_window.commands();
        QMenu& sorts = *menu.addMenu(tr("&Sort"));
        decorate(sorts.menuAction(), Glyph::Sort);
        const auto addSort = [&](const QString& text, SortKey key) {
            add(sorts, {text, {}, Needs::Slots}, [&commands, key] { commands.sort(key); });
        };
        addSort(tr("By &Name"), SortKey::Name);
        addSort(missingExifFeatures().isEmpty() ? tr("By Time &Taken")
                                                : tr("By Time &Taken (needs libexif)"),
                SortKey::Taken);
        addSort(tr("By Time &Modified"), SortKey::Modified);
        addSort(tr("By &Colour"), SortKey::Color);
        add(menu, {tr("&Reverse"), {}, Needs::Slots}, [&] { commands.reverse(); });
        add(menu, {tr("S&huffle"), tr("Ctrl+R"), Needs::Slots, Glyph::Shuffle},
            [&] { commands.shuffle(); });
        menu.addSeparator();
        m_moveActions = {add(menu, {tr("Move to S&tart"), tr("Alt+Home"), Needs::Selection},
                             [&] { commands.moveTo(0); }),
                         add(menu, {tr("Move to &End"), tr("Alt+End"), Needs::Selection},
                             [&] { commands.moveTo(attributes().count); }),
                         add(menu, {tr("Move to &Position…"), tr("Ctrl+M"), Needs::Selection},
                             [&] { commands.askPosition(); })};
        menu.addSeparator();
        fillStrategies(*menu.addMenu(tr("&Collision Strategy")));
    }

    void fillStrategies(QMenu& menu) {
        Document& document = m_window.document();
        for (const auto strategy :
             {Strategy::Rectangle, Strategy::NearestCorner, Strategy::PointerInside}) {
            const QKeySequence keys(QStringLiteral("Ctrl+%1").arg(static_cast<int>(strategy) + 1));
            QAction* choice = add(menu, {strategyTitle(strategy), keys}, [&document, strategy] {
                document.setDragOptions(
                    DragOptionsChange{.strategy = strategy}.appliedTo(document.board().drag));
            });
            choice->setCheckable(true);
            m_strategies.addAction(choice);
        }
    }

    void fillView(QMenu& menu) {
        constexpr double zoomStep = 1.25;
        add(menu, {tr("Zoom &In"), {}, {}, Glyph::ZoomIn}, [this] {
            m_view.setZoom(m_view.zoom() * zoomStep);
        })->setShortcuts({QKeySequence::ZoomIn, tr("Ctrl+=")});
        add(menu, {tr("Zoom &Out"), QKeySequence::ZoomOut, {}, Glyph::ZoomOut},
            [this] { m_view.setZoom(m_view.zoom() / zoomStep); });
        add(menu, {tr("&Actual Size"), tr("Ctrl+0")}, [this] { m_view.setZoom(1); });
        menu.addSeparator();
        QAction* overlay = add(menu, {tr("&Collision Overlay"), tr("Ctrl+K")},
                               [this](bool isOn) { m_view.setShowsCollisions(isOn); });
        overlay->setCheckable(true);
        connect(&m_view, &BoardView::showsCollisionsChanged, overlay, &QAction::setChecked);
        QAction* panel = m_window.settingsDock().toggleViewAction();
        panel->setShortcut(Qt::Key_F9);
        panel->setIconVisibleInMenu(false);
        decorate(panel, Glyph::Settings);
        menu.addAction(panel);

        QMenu& looks = *menu.addMenu(tr("A&ppearance"));
        auto* group = new QActionGroup(&looks);
        for (const QString& text : {tr("&System"), tr("&Light"), tr("&Dark")}) {
            const auto appearance = static_cast<Appearance>(group->actions().size());
            group->addAction(add(looks, {text}, [appearance] { setAppearance(appearance); }))
                ->setCheckable(true);
        }
        connect(&looks, &QMenu::aboutToShow, group, [group] {
            group->actions().at(static_cast<int>(savedAppearance()))->setChecked(true);
        });
    }

    void fillPlay(QMenu& menu) {
        for (const Game game : {Game::Bounce, Game::Claw, Game::Bricks}) {
            add(menu, {gameTitle(game)}, [this, game] {
                const Board& board = m_window.document().board();
                if (board.count() == 0)
                    openGame(game, sampleBoard());
                else
                    openGame(game, board);
            });
        }
    }

    void buildToolBar() {
        QToolBar& bar = *m_window.addToolBar(tr("Toolbar"));
        bar.setObjectName(QStringLiteral("toolbar"));
        bar.setMovable(false);
        bar.setIconSize({22, 22});
        bar.toggleViewAction()->setVisible(false);
        // Qt's own arrow to the buttons that do not fit is black on any palette.
        if (auto* more = bar.findChild<QToolButton*>(QStringLiteral("qt_toolbar_ext_button")))
            more->setIcon(iconOf(Glyph::More));
        const std::initializer_list<std::initializer_list<Glyph>> groups{
            {Glyph::New, Glyph::Open, Glyph::Save, Glyph::Export},
            {Glyph::Undo, Glyph::Redo},
            {Glyph::AddPictures, Glyph::AddCard, Glyph::AddEmptySlot},
            {Glyph::Edit, Glyph::Pin, Glyph::Delete},
            {Glyph::Sort, Glyph::Shuffle},
            {Glyph::ZoomOut, Glyph::ZoomIn, Glyph::Settings}};
        for (const auto& group : groups) {
            if (!bar.actions().isEmpty())
                bar.addSeparator();
            for (const Glyph glyph : group) {
                QAction* action = m_byGlyph.value(glyph);
                bar.addAction(action);
                auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(action));
                if (QMenu::menuInAction(action))
                    button->setPopupMode(QToolButton::InstantPopup);
                if (QMenu::menuInAction(action) || glyph == Glyph::AddPictures)
                    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            }
        }
    }

    void showContextMenu(QPoint point) {
        QMenu menu(&m_view);
        const bool isOnTiles = !m_view.selectedSlots().isEmpty();
        for (const QList<QAction*>& group :
             {m_tileActions, m_moveActions, m_clipboardActions, m_addActions}) {
            menu.addSeparator();
            for (QAction* action : group) {
                if (isOnTiles || action->isEnabled())
                    menu.addAction(action);
            }
        }
        menu.exec(m_view.viewport()->mapToGlobal(point));
    }

    [[nodiscard]] const SlotAttributes& attributes() const {
        return *m_window.document().model().attributes();
    }
    [[nodiscard]] SlotSet selectedTiles() const {
        return m_view.selectedSlots().without(attributes().undraggable);
    }

    void refresh() {
        const SlotSet tiles = selectedTiles();
        // In the order of Needs.
        const std::array isThere{true, attributes().count > 0, !m_view.selectedSlots().isEmpty(),
                                 !tiles.isEmpty()};
        for (const auto& [action, needs] : m_conditional)
            action->setEnabled(isThere.at(static_cast<size_t>(needs)));
        m_byGlyph[Glyph::Pin]->setChecked(!tiles.isEmpty() &&
                                          tiles.without(attributes().pinned).isEmpty());
        const Strategy strategy = m_window.document().board().drag.strategy;
        m_strategies.actions().at(static_cast<int>(strategy))->setChecked(true);
    }

    MainWindow& m_window;
    BoardView& m_view;
    QActionGroup m_strategies{nullptr};
    std::vector<std::pair<QAction*, Needs>> m_conditional;
    QMap<Glyph, QAction*> m_byGlyph;
    // The context menu's groups.
    QList<QAction*> m_tileActions;
    QList<QAction*> m_moveActions;
    QList<QAction*> m_clipboardActions;
    QList<QAction*> m_addActions;
};

} // namespace

void buildMenus(MainWindow& window) {
    new Menus(window);
}

} // namespace swapgrid
