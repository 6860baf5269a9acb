#pragma once

#include "editor/document/edits.h"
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

/// The open board, with its undo stack and its file. Settings are saved with the board, but are no
/// undo steps: Undo always takes back a change to the tiles.
class Document : public QObject {
    Q_OBJECT

public:
    enum class State { Clean, Unsaved };

    Document();
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    [[nodiscard]] const Board& board() const { return m_model.board(); }
    [[nodiscard]] BoardModel& model() { return m_model; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }
    [[nodiscard]] const Origin& origin() const { return m_origin; }
    [[nodiscard]] QString name() const { return nameOfBoard(board(), m_origin); }
    [[nodiscard]] bool isModified() const;

    void reset(Board board, Origin origin, State state);
    /// `saved` is the board as written. Its pictures may have been given a home beside the file.
    void markSaved(const Board& saved, Origin origin);

    /// One undo step, unless the edit is empty. Undoing it restores `selection` and `current`.
    void perform(const QString& text, Edit edit, const SlotSet& selection, int current);

    void setTitle(const QString& title);
    void setGrid(const GridSettings& grid);
    void setDragOptions(const DragOptions& drag);

Q_SIGNALS:
    /// After every change to the board or its file.
    void changed();
    void settingsChanged();
    /// Round each edit, undo and redo.
    void aboutToEdit();
    void edited(const swapgrid::SlotSet& selection, int current);

private:
    struct Settings {
        QString title;
        GridSettings grid;
        DragOptions drag;
        bool operator==(const Settings&) const = default;
    };

    [[nodiscard]] Settings settings() const { return {board().title, board().grid, board().drag}; }
    void setSettings(const Settings& wanted);

    BoardModel m_model;
    QUndoStack m_undoStack;
    Origin m_origin;
    Settings m_savedSettings;
};

} // namespace swapgrid
