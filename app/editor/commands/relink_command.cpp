#include "editor/commands/relink_command.h"

#include "editor/canvas/editor_context.h"
#include "editor/importing/file_dialogs.h"
#include "editor/widgets/run_task.h"
#include "import/relink.h"

#include <QFileDialog>

namespace swapgrid {

void relinkPictures(EditorContext& editor) {
    const std::vector<TilePtr>& tiles = editor.board().tiles;
    const QString label = QObject::tr("Looking for pictures…");
    const QString failure = QObject::tr("No pictures were relinked.");
    const auto missing = runTask(&editor.view(), label, failure,
                                 [&](Progress& p) { return slotsMissingPictures(tiles, p); });
    editor.view().thumbnails().forget();
    if (missing && missing->empty())
        editor.report(QObject::tr("No pictures are missing."));
    if (!missing || missing->empty())
        return;
    const QString folder = QFileDialog::getExistingDirectory(
        &editor.view(), QObject::tr("Choose the Folder That Has the Missing Pictures"),
        lastFolder());
    if (folder.isEmpty())
        return;
    const auto relink = runTask(&editor.view(), label, failure, [&](Progress& progress) {
        return findMissingPictures(editor.board(), folder, progress);
    });
    if (!relink)
        return;
    Edit edit = replaceEdit(relink->replacements, editor.selection());
    if (!edit.isEmpty())
        edit.steps.push_back(settingStep(&Board::sources, relink->sources));
    editor.perform(QObject::tr("Find Missing Pictures"), std::move(edit));
    editor.report(relink->summary());
    showProblems(&editor.view(), relink->missing, relink->summary());
}

} // namespace swapgrid
