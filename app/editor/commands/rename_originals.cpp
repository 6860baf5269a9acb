#include "editor/canvas/editor_context.h"
#include "editor/commands/board_files.h"
#include "editor/exporting/rename_dialog.h"
#include "editor/widgets/run_task.h"
#include "export/files/rename_journal.h"

#include <QTimer>

namespace swapgrid {
namespace {

/// Renames the files, and updates their paths in the board's file and in the open document.
bool applyRename(EditorContext& editor, const RenamePlan& plan) {
    const QString path = editor.document().origin().path;
    const auto moved =
        runTask(&editor.view(), QObject::tr("Renaming…"), QObject::tr("Nothing was renamed."),
                [&](Progress& progress) -> Result<Board> {
                    const Status done = runRename(plan, path, progress);
                    if (!done)
                        return done.error();
                    return withFilesMoved(editor.board(), plan.moves);
                });
    if (!moved)
        return false;
    editor.document().followRename(*moved, {path, stampOf(path)});
    editor.view().thumbnails().reloadAll(); // two files may have swapped names
    editor.report(
        QObject::tr("Renamed %Ln file(s).", nullptr, static_cast<int>(plan.moves.size())));
    return true;
}

/// The undo step for renaming the originals. Earlier steps know the files by their old names, so
/// undoing this one renames the files back. If that fails, the undo stack is cleared.
class RenameCommand : public QUndoCommand {
public:
    RenameCommand(EditorContext& editor, BoardFiles& files, RenamePlan done)
        : QUndoCommand(QObject::tr("Rename Originals")), m_editor(editor), m_files(files),
          m_plan(std::move(done)) {}

    void redo() override {
        if (!std::exchange(m_isDoneAlready, false))
            undo();
    }

    void undo() override {
        const Result<RenamePlan> back = planWayBack();
        if (back)
            m_plan = *back;
        else
            showError(&m_editor.view(), QObject::tr("Nothing was renamed."), back.error().message);
        const bool isDone = back && applyRename(m_editor, m_plan);
        // The stack is in the middle of this step, and can be saved or cleared only after it.
        QTimer::singleShot(0, &m_files, [&files = m_files, &editor = m_editor, isDone] {
            if (!isDone)
                editor.document().undoStack().clear();
            files.save();
        });
    }

private:
    /// A rename is taken back as the command line does it, with the sidecars that came since.
    [[nodiscard]] Result<RenamePlan> planWayBack() const {
        if (!m_plan.isUndo) {
            const Result<RenameHistory> history =
                readRenameHistory(m_editor.document().origin().path);
            return history ? planRenameUndo(m_editor.board(), *history) : history.error();
        }
        RenamePlan again{m_plan.moves};
        for (FileMove& move : again.moves)
            std::swap(move.from, move.to);
        return again;
    }

    EditorContext& m_editor;
    BoardFiles& m_files;
    RenamePlan m_plan; // as it was last run
    bool m_isDoneAlready = true;
};

} // namespace

void renameOriginals(EditorContext& editor, BoardFiles& files) {
    // The board needs a file first: the rename history and any pasted pictures are kept beside it.
    Document& document = editor.document();
    if (document.origin().path.isEmpty() && !files.saveAs())
        return;
    const Result<RenameHistory> history = readRenameHistory(document.origin().path);
    if (!history) {
        showError(&editor.view(), QObject::tr("Nothing was renamed."), history.error().message);
        return;
    }
    RenameDialog dialog(editor.view().window(), editor.board(), *history);
    if (dialog.exec() != QDialog::Accepted || !files.save() || !applyRename(editor, dialog.plan()))
        return;
    document.undoStack().push(new RenameCommand(editor, files, dialog.plan()));
    document.markSaved(editor.board(), document.origin());
}

} // namespace swapgrid
