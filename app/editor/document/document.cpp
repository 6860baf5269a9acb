#include "editor/document/document.h"

#include <QFileInfo>

namespace swapgrid {
namespace {

/// The one undo command. Running it turns it into its own inverse.
class EditCommand : public QUndoCommand {
public:
    EditCommand(const QString& text, Document& document, Edit edit, SlotSet selection, int current)
        : QUndoCommand(text), m_document(document), m_edit(std::move(edit)),
          m_otherSelection(std::move(selection)), m_otherCurrent(current) {}

    void undo() override { redo(); }
    void redo() override {
        Q_EMIT m_document.aboutToEdit();
        applyAndInvert(m_edit.steps, m_document.model());
        Q_EMIT m_document.edited(m_edit.selection, m_edit.current);
        std::swap(m_edit.selection, m_otherSelection);
        std::swap(m_edit.current, m_otherCurrent);
    }

private:
    Document& m_document;
    Edit m_edit;
    SlotSet m_otherSelection;
    int m_otherCurrent;
};

} // namespace

QString nameOfBoard(const Board& board, const Origin& origin) {
    if (!origin.path.isEmpty())
        return QFileInfo(origin.path).completeBaseName();
    return board.title.isEmpty() ? Document::tr("Untitled") : board.title.simplified().left(100);
}

Document::Document() {
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &Document::changed);
}

// The stack announces its own clearing, when there is no document left to hear of it.
Document::~Document() {
    m_undoStack.disconnect();
}

bool Document::isModified() const {
    return !m_undoStack.isClean() || settings() != m_savedSettings;
}

void Document::reset(Board board, Origin origin, State state) {
    m_model.setBoard(std::move(board));
    m_origin = std::move(origin);
    m_savedSettings = settings();
    m_undoStack.clear();
    if (state == State::Unsaved)
        m_undoStack.resetClean();
    Q_EMIT settingsChanged();
    Q_EMIT changed();
}

void Document::markSaved(const Board& saved, Origin origin) {
    BoardModel::Replacements adopted;
    for (int slot = 0; slot < saved.count(); ++slot) {
        if (saved.tiles[slot] != board().tiles[slot])
            adopted.emplace_back(slot, saved.tiles[slot]);
    }
    m_model.exchange(adopted);
    m_origin = std::move(origin);
    m_savedSettings = settings();
    m_undoStack.setClean();
    Q_EMIT changed();
}

void Document::perform(const QString& text, Edit edit, const SlotSet& selection, int current) {
    if (edit.isEmpty())
        return;
    // An edit that does not move the view does not move it when undone either.
    const int currentBefore = edit.current < 0 ? -1 : current;
    m_undoStack.push(new EditCommand(text, *this, std::move(edit), selection, currentBefore));
}

void Document::setTitle(const QString& title) {
    setSettings({title, board().grid, board().drag});
}

void Document::setGrid(const GridSettings& grid) {
    setSettings({board().title, grid, board().drag});
}

void Document::setDragOptions(const DragOptions& drag) {
    setSettings({board().title, board().grid, drag});
}

void Document::setSettings(const Settings& wanted) {
    if (wanted == settings())
        return;
    m_model.setSettings(wanted.title, wanted.grid, wanted.drag);
    Q_EMIT settingsChanged();
    Q_EMIT changed();
}

} // namespace swapgrid
