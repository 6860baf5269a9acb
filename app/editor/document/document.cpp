#include "editor/document/document.h"

#include <QFileInfo>

namespace swapgrid {
namespace {

enum class FirstRun { Announced, Silent };

/// The undo step for any Edit. Applying an edit turns it into its own inverse, so undo is redo.
class EditCommand : public QUndoCommand {
public:
    EditCommand(const QString& text, Document& document, Edit edit, Focus before, FirstRun firstRun)
        : QUndoCommand(text), m_document(document), m_edit(std::move(edit)),
          m_other(std::move(before)), m_isSilent(firstRun == FirstRun::Silent) {
        // An edit that does not scroll the view does not scroll it when undone either.
        if (m_edit.current < 0)
            m_other.current = -1;
    }

    void undo() override { redo(); }
    void redo() override {
        const bool announces = !std::exchange(m_isSilent, false);
        if (announces)
            Q_EMIT m_document.aboutToEdit();
        m_document.model().apply(m_edit.steps);
        if (announces)
            Q_EMIT m_document.edited(m_edit.selection, m_edit.current);
        std::swap(m_edit.selection, m_other.selection);
        std::swap(m_edit.current, m_other.current);
    }

private:
    Document& m_document;
    Edit m_edit;
    Focus m_other;
    bool m_isSilent;
};

/// A new title or grid. It absorbs later changes of the same name, such as a spin box's steps.
class SettingsCommand : public QUndoCommand {
public:
    SettingsCommand(const QString& text, BoardModel& model, QString title, const GridSettings& grid)
        : QUndoCommand(text), m_model(model), m_title(std::move(title)), m_grid(grid) {}

    [[nodiscard]] int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* later) override {
        if (later->text() != text())
            return false;
        setObsolete(m_title == m_model.board().title && m_grid == m_model.board().grid);
        return true;
    }
    void undo() override { redo(); }
    void redo() override {
        m_model.changeSettings([this](Board& board) {
            std::swap(board.title, m_title);
            std::swap(board.grid, m_grid);
        });
    }

private:
    BoardModel& m_model;
    QString m_title;
    GridSettings m_grid;
};

} // namespace

QString nameOfBoard(const Board& board, const Origin& origin) {
    if (!origin.path.isEmpty())
        return QFileInfo(origin.path).completeBaseName();
    return board.title.isEmpty() ? Document::tr("Untitled") : board.title.simplified().left(100);
}

Document::Document() {
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &Document::changed);
    connect(&m_model, &BoardModel::settingsChanged, this, &Document::settingsChanged);
}

// Disconnect the stack, which emits signals as it is destroyed, when the document is half gone.
Document::~Document() {
    m_undoStack.disconnect();
}

bool Document::isModified() const {
    // Changing only the drag options or export choices of the sample needs no prompt to save.
    return !m_undoStack.isClean() ||
           (!m_isSample && (board().drag != m_savedDrag || board().exports != m_savedExports));
}

bool Document::isUntouchedSample() const {
    return m_isSample && m_undoStack.isClean();
}

void Document::reset(Board board, Origin origin, State state) {
    m_origin = std::move(origin);
    m_savedDrag = board.drag;
    m_savedExports = board.exports;
    m_draft = nullptr;
    m_isSample = state == State::Sample;
    m_model.setBoard(std::move(board));
    m_undoStack.clear();
    if (state == State::Unsaved)
        m_undoStack.resetClean();
    Q_EMIT opened();
    Q_EMIT changed();
}

void Document::adoptTilesOf(const Board& twin) {
    Replacements adopted;
    for (int slot = 0; slot < twin.count(); ++slot) {
        if (twin.tiles[slot] != board().tiles[slot])
            adopted.emplace_back(slot, twin.tiles[slot]);
    }
    m_model.exchange(adopted);
}

void Document::followRename(const Board& renamed, Origin origin) {
    adoptTilesOf(renamed);
    m_model.changeSettings([&renamed](Board& board) { board.sources = renamed.sources; });
    m_origin = std::move(origin);
    Q_EMIT changed();
}

void Document::markSaved(const Board& saved, Origin origin) {
    adoptTilesOf(saved);
    m_origin = std::move(origin);
    m_savedDrag = board().drag;
    m_savedExports = board().exports;
    m_isSample = false;
    m_undoStack.setClean();
    Q_EMIT changed();
}

void Document::perform(const QString& text, Edit edit, const Focus& before) {
    if (!edit.isEmpty())
        m_undoStack.push(
            new EditCommand(text, *this, std::move(edit), before, FirstRun::Announced));
}

void Document::commit(const QString& text, Edit edit, const Focus& before) {
    if (!edit.isEmpty())
        m_undoStack.push(new EditCommand(text, *this, std::move(edit), before, FirstRun::Silent));
}

void Document::setTitle(const QString& title) {
    if (title != board().title)
        m_undoStack.push(new SettingsCommand(tr("Board title"), m_model, title, board().grid));
}

void Document::setGrid(const QString& setting, const GridSettings& grid) {
    if (grid != board().grid)
        m_undoStack.push(new SettingsCommand(setting, m_model, board().title, grid));
}

void Document::setDragOptions(const DragOptions& drag) {
    if (drag == board().drag)
        return;
    m_model.changeSettings([&drag](Board& board) { board.drag = drag; });
    Q_EMIT changed();
}

void Document::setExportChoices(const QJsonObject& exports) {
    m_model.changeSettings([&exports](Board& board) { board.exports = exports; });
    Q_EMIT changed();
}

void Document::setDocumentPrints(const DocumentPrints& documents) {
    if (documents != board().documents)
        m_model.changeSettings([&documents](Board& board) { board.documents = documents; });
}

void Document::setDraft(TilePtr draft) {
    if (draft == m_draft)
        return;
    m_draft = std::move(draft);
    Q_EMIT draftChanged();
}

} // namespace swapgrid
