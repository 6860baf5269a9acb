#include "editor/exporting/export_flows.h"

#include "editor/exporting/board_folder_dialog.h"
#include "editor/exporting/copies_dialog.h"
#include "editor/exporting/folder_field.h"
#include "editor/widgets/run_task.h"
#include "export/files/adopt_pictures.h"
#include "export/files/board_folder.h"
#include "export/files/csv_export.h"
#include "export/files/numbered_copies.h"
#include "export/new_files.h"

#include <optional>

namespace swapgrid {

QString exportCopiesFlow(const ExportContext& context) {
    const std::optional<CopyPlan> plan =
        runTask(context.window, QObject::tr("Looking at the pictures…"),
                QObject::tr("There is nothing to copy."),
                [&](Progress& progress) { return planCopies(context.board, progress); });
    if (!plan)
        return {};
    const QString name = QObject::tr("%1 numbered").arg(suggestedStem(context));
    CopiesDialog dialog(context.window, *plan, unusedPath(suggestedFolder(context), name));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString folder = dialog.folder();
    return runExport(context, folder, QObject::tr("Exported the numbered copies to %1"),
                     [&](Progress& progress) { return writeCopies(*plan, folder, progress); });
}

QString exportCsvFlow(const ExportContext& context) {
    const QString path =
        askForFile(context, QObject::tr("Export List"), QObject::tr("CSV lists (*.csv)"), {"csv"});
    if (path.isEmpty())
        return {};
    const auto write = [&](Progress& progress) -> Result<MissingPictures> {
        NewFiles pictures;
        const Result<Board> board =
            adoptPictures(context.board, path, context.scratchFolder, pictures, progress);
        if (!board)
            return board.error();
        Result<MissingPictures> missing = exportCsv(*board, path, progress);
        if (missing)
            pictures.keep();
        return missing;
    };
    return runExport(context, path, QObject::tr("Exported the list to %1"), write);
}

QString saveWithPicturesFlow(const ExportContext& context) {
    BoardFolderDialog dialog(context.window,
                             unusedPath(suggestedFolder(context), suggestedStem(context)));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString folder = dialog.folder();
    return runExport(
        context, folder, QObject::tr("Saved the board with its pictures in %1"),
        [&](Progress& progress) { return saveWithPictures(context.board, folder, progress); });
}

} // namespace swapgrid
