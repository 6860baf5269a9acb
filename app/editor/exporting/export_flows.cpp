#include "editor/exporting/export_flows.h"

#include "board/sources.h"
#include "editor/exporting/board_folder_dialog.h"
#include "editor/exporting/book_dialog.h"
#include "editor/exporting/copies_dialog.h"
#include "editor/exporting/folder_field.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/run_task.h"
#include "export/book/cbz_book.h"
#include "export/book/pdf_book.h"
#include "export/files/adopt_pictures.h"
#include "export/files/board_folder.h"
#include "export/files/csv_export.h"
#include "export/files/folder_writer.h"
#include "export/new_files.h"

#include <optional>
#include <tuple>

namespace swapgrid {
namespace {

/// A document that the user leaves locked is then listed as one that cannot be read.
void unlockDocumentsOf(const ExportContext& context) {
    std::ignore = askForPasswords(context.window, pagedFilesOf(context.board));
}

/// runExport() for work that also has remarks to show, and a summary for the status bar.
QString runReportingExport(const ExportContext& context, const QString& path, const QString& done,
                           const std::function<Result<ExportReport>(Progress&)>& work) {
    Result<ExportReport> report;
    const QString line = runExport(context, path, done, [&](Progress& progress) {
        report = work(progress);
        return report ? Result<MissingPictures>(report->missing) : report.error();
    });
    if (line.isEmpty())
        return {};
    if (!report->remarks.isEmpty()) {
        showRemarks(context.window, QObject::tr("Export"),
                    QObject::tr("The export is done. Please note:"), report->remarks);
    }
    return report->summary.isEmpty() ? line : line + QStringLiteral(" · ") + report->summary;
}

} // namespace

QString exportBookFlow(const ExportContext& context) {
    unlockDocumentsOf(context);
    std::optional<FileSurvey> problems = runTask(
        context.window, QObject::tr("Looking at the pictures…"), {},
        [&](Progress& progress) { return surveyFiles(context.board, IfMissing::Skip, progress); });
    if (!problems)
        return {};
    BookDialog dialog(context.window, context.board, context.selection, std::move(*problems));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const bool isPdf = dialog.isPdf();
    const QString path = askForFile(context, dialog.windowTitle(),
                                    isPdf ? QObject::tr("PDF documents (*.pdf)")
                                          : QObject::tr("Comic books (*.cbz)"),
                                    {isPdf ? "pdf" : "cbz"});
    if (path.isEmpty())
        return {};
    Book book = dialog.book();
    book.leftOut.remarks.clear(); // the dialog has shown them
    return runReportingExport(context, path, QObject::tr("Exported the pages to %1"),
                              [&, paper = dialog.paper()](Progress& progress) {
                                  return isPdf ? exportPdfBook(book, {paper}, path, progress)
                                               : exportCbz(book, {}, path, progress);
                              });
}

QString exportCopiesFlow(const ExportContext& context) {
    unlockDocumentsOf(context);
    std::optional<CopySurvey> survey =
        runTask(context.window, QObject::tr("Looking at the pictures…"),
                QObject::tr("There is nothing to copy."),
                [&](Progress& progress) { return surveyForCopies(context.board, progress); });
    if (!survey)
        return {};
    CopiesDialog dialog(context, std::move(*survey));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return runReportingExport(
        context, dialog.folder(), QObject::tr("Exported the numbered copies to %1"),
        [&plan = dialog.plan(), &folder = dialog.folder()](Progress& progress) {
            return writeFolder(plan, folder, IfMissing::Skip, progress);
        });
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
