#include "editor/exporting/sheet/sheet_flows.h"

#include "board/sources.h"
#include "editor/exporting/sheet/pdf_dialog.h"
#include "editor/exporting/sheet/picture_dialog.h"
#include "editor/widgets/dialogs.h"
#include "export/sheet/image_export.h"
#include "export/sheet/pdf_export.h"

namespace swapgrid {
namespace {

SheetStyle screenStyleOf(const ExportContext& context) {
    return {context.columns, context.background, context.paper,
            context.window ? context.window->layoutDirection() : Qt::LeftToRight};
}

/// A document that stays locked is named on its tiles.
void unlockDocuments(const ExportContext& context) {
    std::ignore = askForPasswords(context.window, pagedFilesOf(context.board));
}

/// runExport(), and then a word on any text that had to be cut.
QString runSheetExport(const ExportContext& context, const QString& path, const QString& done,
                       const std::function<Result<SheetReport>(Progress&)>& work) {
    QStringList cutText;
    QString message =
        runExport(context, path, done, [&](Progress& progress) -> Result<MissingPictures> {
            const Result<SheetReport> report = work(progress);
            if (!report)
                return report.error();
            cutText = report->cutText;
            return report->missing;
        });
    if (!cutText.isEmpty()) {
        showRemarks(context.window, QObject::tr("Text That Did Not Fit"),
                    QObject::tr("The export is done, but this text is cut short. Larger tiles hold "
                                "more, and a PDF prints all the text below its pictures."),
                    cutText);
    }
    return message;
}

} // namespace

QString exportPictureFlow(const ExportContext& context) {
    unlockDocuments(context);
    PictureDialog dialog(context.window, context.board, screenStyleOf(context), context.selection);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const bool png = dialog.format() == ImageFormat::Png;
    const QString path = askForFile(
        context, dialog.windowTitle(),
        png ? QObject::tr("PNG pictures (*.png)") : QObject::tr("JPEG pictures (*.jpg *.jpeg)"),
        png ? QStringList{"png", "jpg", "jpeg"} : QStringList{"jpg", "jpeg", "png"});
    if (path.isEmpty())
        return {};
    return runSheetExport(
        context, path, QObject::tr("Exported the picture to %1"),
        [&path, &sheet = dialog.sheet(), scale = dialog.scale()](Progress& progress) {
            return exportImage(sheet, scale, path, progress);
        });
}

QString exportPdfFlow(const ExportContext& context) {
    unlockDocuments(context);
    PdfDialog dialog(context.window, context.board, screenStyleOf(context), context.board.title,
                     context.selection);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path =
        askForFile(context, dialog.windowTitle(), QObject::tr("PDF documents (*.pdf)"), {"pdf"});
    if (path.isEmpty())
        return {};
    return runSheetExport(
        context, path, QObject::tr("Exported the PDF to %1"),
        [&path, &sheet = dialog.sheet(), setup = dialog.setup()](Progress& progress) {
            return exportPdf(sheet, setup, path, progress);
        });
}

} // namespace swapgrid
