#include "editor/exporting/sheet/sheet_flows.h"

#include "editor/exporting/sheet/pdf_dialog.h"
#include "editor/exporting/sheet/picture_dialog.h"
#include "export/sheet/image_export.h"
#include "export/sheet/pdf_export.h"

namespace swapgrid {
namespace {

SheetStyle screenStyleOf(const ExportContext& context) {
    return {context.columns, context.background, context.paper,
            context.window ? context.window->layoutDirection() : Qt::LeftToRight};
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

} // namespace swapgrid
