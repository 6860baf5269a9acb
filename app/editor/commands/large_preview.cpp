#include "editor/commands/commands.h"

#include "editor/viewer/picture_viewer.h"

#include <QFileInfo>
#include <QMenu>

#include <algorithm>

namespace swapgrid {
namespace {

/// Runs the window's own commands on the tile that the large preview shows.
class Culling {
public:
    Culling(EditorContext& editor, int slot)
        : m_editor(editor), m_viewer(editor.board(), slot, &editor.view()),
          m_selectedAtStart(tilesIn(editor.board(), editor.selectedTiles().toVector())) {
        using enum ViewerButton::Drawing;
        QObject::connect(&editor, &EditorContext::reported, &m_viewer,
                         [this](const QString& message) { m_report = message; });
        m_viewer.addCommand(
            makeAction(QObject::tr("Rotate Left"), QObject::tr("Ctrl+L"), [this] { rotate(-90); }),
            RotateLeft);
        m_viewer.addCommand(
            makeAction(QObject::tr("Rotate Right"), QObject::tr("Ctrl+R"), [this] { rotate(90); }),
            RotateRight);
        m_viewer.addCommand(makeAction(QObject::tr("Crop"), Qt::Key_C, [this] { crop(); }), Crop);
        if (hasSections(editor.board()))
            addSectionCommands();
        QAction* deletion =
            makeAction(QObject::tr("Delete"), Qt::Key_Delete, [this] { deleteTile(); });
        m_viewer.addCommand(deletion, Delete);
        addUndoCommands();
    }

    void run() {
        const int first = m_viewer.slot();
        m_viewer.exec();
        if (m_viewer.slot() >= 0 && (m_viewer.slot() != first || m_hasEdited))
            m_editor.view().goTo(m_viewer.slot());
    }

private:
    QAction* makeAction(const QString& text, const QKeySequence& keys,
                        const std::function<void()>& command) {
        auto* action = new QAction(text, &m_viewer);
        action->setShortcut(keys);
        // No auto-repeat, or a key held a moment too long would delete or move pictures unseen.
        action->setAutoRepeat(false);
        QObject::connect(action, &QAction::triggered, &m_viewer, command);
        return action;
    }

    void addSectionCommands() {
        auto* menu = new QMenu(QObject::tr("Move to Section"), &m_viewer);
        menu->setPalette(m_editor.view().palette());
        QObject::connect(menu, &QMenu::aboutToShow, menu, [this, menu] {
            constexpr int mostListed = 200;
            menu->clear();
            const SlotSet& headings = m_editor.model().headings();
            for (int index = 0; index < std::min(headings.size(), mostListed); ++index) {
                QString text = sectionMenuText(m_editor, index);
                if (index < 9)
                    text += u'\t' + QString::number(index + 1);
                menu->addAction(text, menu, [this, index] { sendToNthSection(index); });
            }
        });
        m_viewer.addCommand(menu->menuAction(), ViewerButton::Drawing::Section);
        for (int index = 0; index < 9; ++index)
            m_viewer.addAction(
                makeAction({}, Qt::Key_1 + index, [this, index] { sendToNthSection(index); }));
    }

    void addUndoCommands() {
        QUndoStack& stack = m_editor.document().undoStack();
        QAction* undo = makeAction(QObject::tr("Undo"), QKeySequence::Undo, [this, &stack] {
            const QString message = QObject::tr("Undone: %1").arg(stack.undoText());
            stack.undo();
            showBoard(m_editor.view().currentIndex().row(), message);
        });
        undo->setEnabled(stack.canUndo());
        QObject::connect(&stack, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
        m_viewer.addCommand(undo, ViewerButton::Drawing::Undo);

        QAction* redo = makeAction({}, {}, [this, &stack] {
            const QString message = QObject::tr("Redone: %1").arg(stack.redoText());
            const int slot = m_viewer.slot();
            stack.redo();
            showBoard(slot, message);
        });
        redo->setShortcuts(QKeySequence::Redo);
        redo->setEnabled(stack.canRedo());
        QObject::connect(&stack, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
        m_viewer.addAction(redo);
    }

    void rotate(int degrees) {
        editShownTile(m_viewer.tile(), [&] { rotateTiles(m_editor, degrees); });
    }

    void crop() {
        if (!hasPicture(m_viewer.tile()))
            return;
        const int slot = m_viewer.slot();
        const SlotSet selected = slotsOf(m_editor.board(), m_selectedAtStart);
        editShownTile(m_viewer.tile(), [&] {
            cropTiles(m_editor, m_viewer, slot, selected.contains(slot) ? selected : SlotSet());
        });
    }

    void deleteTile() {
        editShownTile(m_viewer.tile(1) ? m_viewer.tile(1) : m_viewer.tile(-1), [this] {
            const Tile& tile = *m_viewer.tile();
            const QString name = tile.title.isEmpty() ? QFileInfo(tile.image).fileName()
                                                      : tile.title.left(80).simplified();
            m_report = QObject::tr("Deleted “%1” from the board.").arg(name);
            deleteTiles(m_editor);
        });
    }

    void sendToNthSection(int index) {
        const SlotSet& headings = m_editor.model().headings();
        if (index >= headings.size() || !m_viewer.tile())
            return;
        // A pinned tile stays where it is, and so does the preview.
        const bool movesOn = m_viewer.tile(1) && !m_viewer.tile()->pinned;
        editShownTile(m_viewer.tile(movesOn ? 1 : 0), [&] { sendToSection(m_editor, index); });
    }

    /// Runs `command` on the shown tile alone, and then shows `next`, wherever that now stands.
    void editShownTile(const TilePtr& next, const std::function<void()>& command) {
        if (!m_viewer.tile())
            return;
        m_editor.view().goTo(m_viewer.slot());
        m_report.clear();
        command();
        const std::vector<TilePtr>& tiles = m_editor.board().tiles;
        const auto found = std::ranges::find_if(
            tiles, [&next](const TilePtr& tile) { return tile && next && tile->id == next->id; });
        showBoard(static_cast<int>(found - tiles.begin()), m_report);
    }

    void showBoard(int slot, const QString& message) {
        m_hasEdited = true;
        m_viewer.setBoard(m_editor.board(), slot);
        m_viewer.showMessage(message);
    }

    EditorContext& m_editor;
    PictureViewer m_viewer;
    std::vector<TilePtr> m_selectedAtStart;
    QString m_report; // what the running command has told the status bar
    bool m_hasEdited = false;
};

} // namespace

void showLargePreview(EditorContext& editor, int slot) {
    Culling(editor, slot).run();
}

} // namespace swapgrid
