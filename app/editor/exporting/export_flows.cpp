#include "editor/exporting/export_flows.h"

#include "board/sources.h"
#include "editor/exporting/book_dialog.h"
#include "editor/exporting/folder_dialogs.h"
#include "editor/exporting/sheet_dialogs.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/run_task.h"
#include "export/file_names.h"
#include "export/new_files.h"
#include "export/sheet/pdf_export.h"
#include "has_qtprint.h"

#include <QDir>
#include <QMessageBox>
#include <QPainter>
#if SWAPGRID_HAS_QTPRINT
#include <QPrintDialog>
#include <QPrinter>
#endif

#include <tuple>

namespace swapgrid {
namespace {

/// A path in the suggested folder that is no input's. A board of a document's pages is often named
/// after that document.
QString suggestedPath(const ExportContext& context, const FileName& name) {
    const QDir folder(context.suggestedFolder());
    QString path = folder.filePath(name.whole());
    for (int number = 2; !checkNotAnInput(path, context.board, {context.boardPath}); ++number)
        path = folder.filePath(name.variant(number));
    return path;
}

/// Empty after a cancel. The user has agreed to replace any file that is there.
QString askForFile(const ExportContext& context, const QString& title, const QString& stem,
                   const ExportDialog::FileType& type) {
    return askSavePath(context.window, title,
                       suggestedPath(context, {stem, u'.' + type.endings.first()}), type.filter,
                       type.endings);
}

/// Asks before replacing the plan's other files. The file dialog asked only about the typed name.
bool confirmOtherFiles(QWidget* window, const ExportPlan& plan) {
    QStringList names;
    for (const QString& file : plan.files()) {
        if (file != plan.request.target && isTaken(file))
            names.append(QFileInfo(file).fileName());
    }
    if (names.isEmpty())
        return true;
    QMessageBox box(QMessageBox::Warning, QObject::tr("Export"),
                    QObject::tr("These files exist. Replace them?\n\n%1").arg(shortList(names)),
                    QMessageBox::Yes | QMessageBox::No, window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

/// Shows `heading` over the first few `lines`, with the rest behind a button, and waits.
void showRemarks(QWidget* window, const QString& title, const QString& heading,
                 const QStringList& lines) {
    constexpr int mostShown = 6;
    if (lines.isEmpty())
        return;
    QMessageBox box(QMessageBox::Warning, title, heading, QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    box.setText(box.text() + QStringLiteral("\n\n") + lines.mid(0, mostShown).join(u'\n'));
    if (lines.size() > mostShown) {
        box.setText(box.text() + QStringLiteral("\n…"));
        box.setDetailedText(lines.join(u'\n'));
    }
    box.exec();
}

/// Shows the report, less the plan's remarks and the removals, which the dialog has shown already.
void showReport(QWidget* window, const ExportReport& report) {
    const QStringList missing = describe(report.missing);
    showRemarks(window, QObject::tr("Missing Pictures"),
                QObject::tr("The export is done, but %Ln picture(s) could not be read:", nullptr,
                            static_cast<int>(missing.size())),
                missing);
    showRemarks(window, QObject::tr("Text That Did Not Fit"),
                QObject::tr("The export is done, but this text is cut short. Larger tiles hold "
                            "more, and a PDF prints all the text below its pictures."),
                report.cutText);
    showRemarks(window, QObject::tr("Export"), QObject::tr("The export is done. Please note:"),
                report.remarks);
}

/// `done` has a %1 for the path.
QString runAndReport(QWidget* window, const QString& path, const QString& done,
                     const std::function<Result<ExportReport>(Progress&)>& work) {
    const std::optional<ExportReport> report =
        runTask(window, QObject::tr("Exporting “%1”…").arg(QFileInfo(path).fileName()),
                QObject::tr("The export failed, and nothing was written."), work);
    if (!report)
        return {};
    ExportContext::noteExportTo(path);
    showReport(window, *report);
    const QString line = done.arg(QDir::toNativeSeparators(path));
    return report->summary.isEmpty() ? line : line + QStringLiteral(" · ") + report->summary;
}

template <typename Dialog>
QString exportThrough(const ExportContext& context, const QString& done) {
    // A document that the user leaves locked is then named as one that cannot be read.
    std::ignore = askForPasswords(context.window, pagedFilesOf(context.board));
    Dialog dialog(context);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    ExportPlan plan = *dialog.plan();
    if (const ExportDialog::FileType type = dialog.fileType(); !type.endings.isEmpty()) {
        plan.request.target =
            askForFile(context, dialog.windowTitle(), dialog.suggestedStem(), type);
        plan.request.options.set(ExportOption::Force, true);
    }
    if (plan.request.target.isEmpty() || !confirmOtherFiles(context.window, plan))
        return {};
    const QString& target = plan.request.target;
    return runAndReport(context.window, plan.files().value(0, target), done,
                        [&](Progress& progress) { return dialog.job().run(plan, progress); });
}

#if SWAPGRID_HAS_QTPRINT
class PrintLayoutDialog : public ContactSheetDialog {
public:
    explicit PrintLayoutDialog(const ExportContext& context) : ContactSheetDialog(context) {
        setWindowTitle(QObject::tr("Print"));
        setAction(QObject::tr("Print…"));
    }
};

QString askAndPrint(const ExportContext& context, const ContactSheetPlan& plan) {
    const int count = plan.pagination->count();
    QPrinter printer(QPrinter::HighResolution);
    // Print to File takes its file's name from this.
    printer.setDocName(
        QFileInfo(suggestedPath(context, {context.suggestedStem(), ".pdf"})).completeBaseName());
    printer.setPageSize(QPageSize(plan.setup.pageSize));
    printer.setPageOrientation(plan.setup.orientation);
    printer.setFullPage(true); // the sheet has margins of its own
    QPrintDialog dialog(&printer, context.window);
    dialog.setMinMax(1, count);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const auto print = [&](Progress& progress) -> Result<ExportReport> {
        if (const Status safe =
                checkNotAnInput(printer.outputFileName(), context.board, {context.boardPath});
            !safe)
            return safe.error();
        QPainter painter;
        Result<ExportReport> report =
            printSheet(plan.sheet, plan.setup, *plan.pagination, printer, painter, progress);
        if (!report)
            printer.abort();
        if (report && (!painter.end() || printer.printerState() == QPrinter::Error))
            return Error{QObject::tr("The printer reported an error.")};
        return report;
    };
    const auto report = runTask(context.window, QObject::tr("Printing…"),
                                QObject::tr("The board was not printed."), print);
    if (!report)
        return {};
    showReport(context.window, *report);
    if (printer.outputFileName().isEmpty())
        return QObject::tr("Sent the board to the printer.");
    return QObject::tr("Exported the PDF to %1")
        .arg(QDir::toNativeSeparators(printer.outputFileName()));
}
#endif

} // namespace

QString printFlow(const ExportContext& context) {
#if SWAPGRID_HAS_QTPRINT
    std::ignore = askForPasswords(context.window, pagedFilesOf(context.board));
    PrintLayoutDialog dialog(context);
    if (dialog.exec() == QDialog::Accepted)
        return askAndPrint(context, std::get<ContactSheetPlan>(dialog.plan()->work));
#else
    showError(
        context.window, QObject::tr("The board was not printed."),
        QObject::tr(
            "This build of SwapGrid lacks Qt Print Support. Export a contact sheet instead."));
#endif
    return {};
}

QString exportPictureFlow(const ExportContext& context) {
    return exportThrough<PictureDialog>(context, QObject::tr("Exported the picture to %1"));
}

QString exportPdfFlow(const ExportContext& context) {
    return exportThrough<ContactSheetDialog>(context, QObject::tr("Exported the PDF to %1"));
}

QString exportBookFlow(const ExportContext& context) {
    return exportThrough<BookDialog>(context, QObject::tr("Exported the pages to %1"));
}

QString exportCopiesFlow(const ExportContext& context) {
    return exportThrough<CopiesDialog>(context, QObject::tr("Exported the numbered copies to %1"));
}

QString saveWithPicturesFlow(const ExportContext& context) {
    return exportThrough<BoardFolderDialog>(context,
                                            QObject::tr("Saved the board with its pictures in %1"));
}

QString exportCsvFlow(const ExportContext& context) {
    const ExportRequest request{ExportOptions(ExportKind::Csv, {{ExportOption::Force, true}}),
                                askForFile(context, QObject::tr("Export List"),
                                           context.suggestedStem(),
                                           {QObject::tr("CSV lists (*.csv)"), {"csv"}})};
    if (request.target.isEmpty())
        return {};
    ExportJob job(context.board, context.boardPath, context.scratchFolder);
    return runAndReport(context.window, request.target, QObject::tr("Exported the list to %1"),
                        [&](Progress& progress) -> Result<ExportReport> {
                            const Result<ExportPlan> plan = job.prepare(request, progress);
                            return plan ? job.run(*plan, progress) : plan.error();
                        });
}

} // namespace swapgrid
