#include "editor/exporting/export_flows.h"

#include "editor/exporting/board_folder_dialog.h"
#include "editor/exporting/copies_dialog.h"
#include "editor/exporting/folder_field.h"
#include "editor/exporting/sheet/pdf_dialog.h"
#include "editor/exporting/sheet/picture_dialog.h"
#include "editor/widgets/run_task.h"
#include "editor/widgets/save_path.h"
#include "export/file_names.h"
#include "export/files/adopt_pictures.h"
#include "export/files/board_folder.h"
#include "export/files/csv_export.h"
#include "export/files/numbered_copies.h"
#include "export/new_files.h"
#include "export/sheet/image_export.h"
#include "export/sheet/pdf_export.h"

#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

#include <optional>
#include <utility>

namespace swapgrid {
namespace {

constexpr QLatin1StringView lastFolderKey("export/folder");

SheetStyle screenStyleOf(const ExportContext& context) {
    return {context.columns, context.background, context.paper,
            context.window ? context.window->layoutDirection() : Qt::LeftToRight};
}

QString suggestedStem(const ExportContext& context) {
    if (!context.boardPath.isEmpty())
        return QFileInfo(context.boardPath).completeBaseName();
    const QString title = context.board.title.simplified();
    return title.isEmpty() ? QObject::tr("Board") : safeStem(title);
}

/// Beside the board; for one without a file, where the last export went.
QString suggestedFolder(const ExportContext& context) {
    if (!context.boardPath.isEmpty() && !context.boardPath.startsWith(u':'))
        return QFileInfo(context.boardPath).absolutePath();
    for (const QString& folder :
         {QSettings().value(lastFolderKey).toString(),
          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

QString askForFile(const ExportContext& context, const QString& title, const QString& filter,
                   const QStringList& endings) {
    const QString suggestion =
        QDir(suggestedFolder(context)).filePath(suggestedStem(context) + u'.' + endings.first());
    return askSavePath(context.window, title, suggestion, filter, endings);
}

void showMissing(QWidget* window, const QStringList& lines) {
    constexpr int mostShown = 6;
    QMessageBox box(
        QMessageBox::Warning, QObject::tr("Missing Pictures"),
        lines.size() == 1
            ? QObject::tr("The export is done, but it lacks this picture:")
            : QObject::tr("The export is done, but it lacks %L1 pictures:").arg(lines.size()),
        QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    box.setText(box.text() + QStringLiteral("\n\n") + lines.mid(0, mostShown).join(u'\n'));
    if (lines.size() > mostShown) {
        box.setText(box.text() + QStringLiteral("\n…"));
        box.setDetailedText(lines.join(u'\n'));
    }
    box.exec();
}

/// Runs an export to `path`. `done` is the message for success, with %1 for the name.
template <typename Work>
QString runExport(const ExportContext& context, const QString& path, const QString& done,
                  Work work) {
    const QFileInfo file(path);
    const std::optional<MissingPictures> missing =
        runTask(context.window, QObject::tr("Exporting “%1”…").arg(file.fileName()),
                QObject::tr("The export failed, and nothing was written."), std::move(work));
    if (!missing)
        return {};
    QSettings().setValue(lastFolderKey, file.absolutePath());
    if (!missing->empty())
        showMissing(context.window, describe(*missing));
    return done.arg(QDir::toNativeSeparators(path));
}

} // namespace

QString exportPictureFlow(const ExportContext& context) {
    PictureDialog dialog(context.window, context.board, screenStyleOf(context));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const bool png = dialog.format() == ImageFormat::Png;
    const QString path = askForFile(
        context, dialog.windowTitle(),
        png ? QObject::tr("PNG pictures (*.png)") : QObject::tr("JPEG pictures (*.jpg *.jpeg)"),
        png ? QStringList{"png", "jpg", "jpeg"} : QStringList{"jpg", "jpeg", "png"});
    if (path.isEmpty())
        return {};
    return runExport(context, path, QObject::tr("Exported the picture to %1"),
                     [&path, &sheet = dialog.sheet(), scale = dialog.scale()](Progress& progress) {
                         return exportImage(sheet, scale, path, progress);
                     });
}

QString exportPdfFlow(const ExportContext& context) {
    PdfDialog dialog(context.window, context.board, screenStyleOf(context), context.board.title);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path =
        askForFile(context, dialog.windowTitle(), QObject::tr("PDF documents (*.pdf)"), {"pdf"});
    if (path.isEmpty())
        return {};
    return runExport(context, path, QObject::tr("Exported the PDF to %1"),
                     [&path, &sheet = dialog.sheet(), setup = dialog.setup()](Progress& progress) {
                         return exportPdf(sheet, setup, path, progress);
                     });
}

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
