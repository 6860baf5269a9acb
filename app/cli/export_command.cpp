#include "base/files.h"
#include "board/sources.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/passwords.h"
#include "export/export_job.h"
#include "export/sheet/image_export.h"

#include <QFileInfo>

#include <future>
#include <tuple>

namespace swapgrid {
namespace {

void printReport(const ExportPlan& plan, const ExportReport& report) {
    for (const QString& line : plan.remarks + report.remarks + report.removals)
        complain(line);
    for (const QString& name : report.cutText)
        complain(QObject::tr("%1: the text is cut short.").arg(name));
    if (!report.summary.isEmpty())
        complain(report.summary);
    for (const QString& line : describe(report.missing))
        complain(line);
    if (!report.missing.empty())
        complain(QObject::tr("The export is done, but the pictures above could not be read."));
}

struct ExportRun {
    QString boardPath;
    ExportRequest request;
    QStringList idleOptions = {};

    [[nodiscard]] bool readsPictures() const { return request.options.kind() != ExportKind::Csv; }

    Result<Board> openBoard(Progress& progress) const {
        Result<Board> board = readBoardAndTell(boardPath, progress);
        if (board && readsPictures())
            askForPasswords(pagedFilesOf(*board));
        return board;
    }

    Status operator()(Progress& progress) const {
        for (const QString& option : idleOptions)
            complain(QObject::tr("--%1 has no effect on this kind of export.").arg(option));
        // A folder's record takes as long to read as the board and its documents, so both are read
        // at once.
        std::future<Result<Board>> opening =
            std::async(std::launch::async, [&] { return openBoard(progress); });
        FolderRecordReader records;
        if (request.options.kind() == ExportKind::Copies)
            std::ignore = records.readLists(request.target);
        Result<Board> board = opening.get();
        if (!board)
            return board.error();
        ExportJob job(std::move(*board), boardPath, {}, std::move(records));
        const Result<ExportPlan> plan = job.prepare(request, progress);
        const Result<ExportReport> report = plan ? job.run(*plan, progress) : plan.error();
        if (!report)
            return report.error();
        printReport(*plan, *report);
        return {};
    }
};

/// The kind of export follows from OUT's ending, or from the option that names a folder.
ExportRequest readTarget(Arguments& arguments) {
    if (arguments.has("copies") && arguments.has("with-pictures"))
        arguments.noteMistake(QObject::tr("Choose either --copies or --with-pictures."));
    if (const bool copies = arguments.has("copies"); copies || arguments.has("with-pictures")) {
        arguments.expectOperands({"BOARD"});
        const QString folder = arguments.text(copies ? "copies" : "with-pictures").value_or("");
        if (folder.isEmpty())
            arguments.noteMistake(QObject::tr("%1 is missing.").arg("DIR"));
        return {ExportOptions(copies ? ExportKind::Copies : ExportKind::BoardFolder), folder};
    }
    arguments.expectOperands({"BOARD", "OUT"});
    const QString path = arguments.operands().value(1);
    const QString ending = QFileInfo(path).suffix().toLower();
    ExportKind kind = ExportKind::Picture;
    if (ending == u"pdf")
        kind = arguments.has("pages") ? ExportKind::PdfPages : ExportKind::ContactSheet;
    else if (ending == u"cbz")
        kind = ExportKind::Cbz;
    else if (ending == u"csv")
        kind = ExportKind::Csv;
    else if (!imageFormatOf(path))
        arguments.noteMistake(
            QObject::tr("'%1' must end in .png, .jpg, .pdf, .cbz or .csv.").arg(path));
    return {ExportOptions(kind), path};
}

void checkCompanionOptions(Arguments& arguments, const ExportOptions& options) {
    using enum ExportOption;
    const auto expect = [&](ExportOption option, ExportOption needed) {
        if (options.has(option) && !options.has(needed) &&
            infoOf(option).kinds.contains(options.kind())) {
            arguments.noteMistake(
                QObject::tr("Here --%1 needs --%2.").arg(infoOf(option).name, infoOf(needed).name));
        }
    };
    if (options.kind() == ExportKind::PdfPages) {
        expect(Landscape, Paper);
        expect(Margin, Paper);
    }
    if (options.kind() == ExportKind::Copies && !options.flag(Update)) {
        expect(Quality, Size);
        expect(AsFramed, Size);
    }
    expect(ForgetOptions, Update);
}

Intent readExport(Arguments& arguments) {
    ExportRun run{arguments.operands().value(0), readTarget(arguments)};
    run.request.scope.sections = arguments.texts("section");
    ExportOptions& options = run.request.options;
    if (arguments.has("pages") && options.kind() != ExportKind::PdfPages &&
        options.kind() != ExportKind::Cbz)
        run.idleOptions.append("pages");
    for (const ExportOptionInfo& info : exportOptionTable()) {
        if (info.help.isEmpty() || !arguments.has(info.name))
            continue;
        if (info.type == ExportOptionInfo::Type::Flag)
            options.set(info.option, true);
        else if (const Status set = options.setFromText(info.option, *arguments.text(info.name));
                 !set)
            arguments.noteMistake(set.error().message);
        if (!info.kinds.contains(options.kind()))
            run.idleOptions.append(info.name);
    }
    checkCompanionOptions(arguments, options);
    // An SVG picture can hold text, so any export that decodes pictures needs fonts.
    return Job{run, run.readsPictures()};
}

} // namespace

Command exportCommand() {
    QList<Option> options{
        {"pages",
         {},
         QObject::tr("PDF: one page for each picture or page, without loss. Each has its own "
                     "size, unless --paper is given.")},
        {"copies", "DIR",
         QObject::tr("Copy the pictures, with their companions and sidecars, into DIR as "
                     "001_name.jpg, 002_name.jpg and so on.")},
        {"with-pictures", "DIR",
         QObject::tr(
             "Make the folder DIR with the board and all its pictures, to send to someone.")},
        {"section", "TITLE", QObject::tr("Export only this section; may be repeated.")}};
    for (const ExportOptionInfo& info : exportOptionTable()) {
        if (!info.help.isEmpty())
            options.append({info.name, info.valueName, info.help});
    }
    return {"export",
            {"BOARD OUT.{png,jpg,pdf,cbz,csv} [OPTION...]", "BOARD --copies DIR [OPTION...]",
             "BOARD --with-pictures DIR"},
            QObject::tr("Write a board as a picture, a PDF, a CBZ, a list or copies."),
            QObject::tr("The result is written whole or not at all. Missing pictures are named. A "
                        "PNG or JPEG can have up to %1 megapixels.")
                .arg(maxImageMegapixels),
            options,
            {"chart.swapgrid chart.png --scale 2",
             "story.swapgrid story.pdf --landscape --columns 3", "scans.swapgrid book.pdf --pages",
             "wedding.swapgrid --copies handover --size 2048 --update"},
            readExport};
}

} // namespace swapgrid
