#pragma once

#include "board/edits.h"
#include "editor/document/board_model.h"
#include "pictures/file_stamp.h"

#include <QUndoStack>

namespace swapgrid {

/// The file that a board came from, as it was when last read or written.
struct Origin {
    QString path = {}; ///< empty for a board that has never been saved
    FileStamp stamp = {};
};

/// The file's name, or else the board's title.
[[nodiscard]] QString nameOfBoard(const Board& board, const Origin& origin);

/// What is selected, and the slot with the keyboard's focus.
struct Focus {
    SlotSet selection = {};
    int current = -1;
};

/// The open board, with its undo stack and its file. The rules of the drag are saved with the
/// board but are not undo steps, since they may be changed in the middle of a drag.
class Document : public QObject {
    Q_OBJECT

public:
    enum class State { Clean, Unsaved, Sample };

    Document();
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    [[nodiscard]] const Board& board() const { return m_model.board(); }
    [[nodiscard]] BoardModel& model() { return m_model; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }
    [[nodiscard]] const Origin& origin() const { return m_origin; }
    [[nodiscard]] QString name() const { return nameOfBoard(board(), m_origin); }
    [[nodiscard]] bool isModified() const;
    /// Whether this is the built-in sample, with no edit made to it.
    [[nodiscard]] bool isUntouchedSample() const;

    void reset(Board board, Origin origin, State state);
    /// `saved` is the board as written. Its pictures may have been copied from the scratch folder
    /// to beside the file.
    void markSaved(const Board& saved, Origin origin);

    /// The pictures' files have been renamed, and the board's file rewritten to match. `renamed` is
    /// this board with the new names.
    void followRename(const Board& renamed, Origin origin);

    /// One undo step, unless the edit is empty. Undoing it restores `before`.
    void perform(const QString& text, Edit edit, const Focus& before = {});
    /// perform() for a drop or a resize. The view looks after the selection while it commits one,
    /// so aboutToEdit() and edited() are emitted only when the step is undone or redone.
    void commit(const QString& text, Edit edit, const Focus& before);

    /// Undo steps that leave the selection alone. A run of changes to one setting is one step.
    void setTitle(const QString& title);
    void setGrid(const QString& setting, const GridSettings& grid);
    void setDragOptions(const DragOptions& drag);
    /// Board::exports. Like the rules of the drag, they are saved but are no undo step.
    void setExportChoices(const QJsonObject& exports);
    /// Fingerprints are derived from the files, so setting them does not mark the board as
    /// modified.
    void setDocumentPrints(const DocumentPrints& documents);

    /// A tile as it is being typed into, before that is an edit; or null.
    [[nodiscard]] const TilePtr& draft() const { return m_draft; }
    void setDraft(TilePtr draft);

Q_SIGNALS:
    /// After every change to the board or its file.
    void changed();
    /// After reset().
    void opened();
    void settingsChanged();
    void draftChanged();
    /// Before and after each edit, undo and redo.
    void aboutToEdit();
    void edited(const swapgrid::SlotSet& selection, int current);

private:
    void adoptTilesOf(const Board& twin);

    BoardModel m_model;
    QUndoStack m_undoStack;
    Origin m_origin;
    DragOptions m_savedDrag;
    QJsonObject m_savedExports;
    TilePtr m_draft;
    bool m_isSample = false;
};

} // namespace swapgrid
