#include "cli/command.h"
#include "cli/console.h"
#include "cli/sheet_options.h"
#include "export/files/board_folder.h"
#include "export/files/csv_export.h"
#include "export/files/numbered_copies.h"
#include "export/sheet/image_export.h"
#include "formats/board_file.h"

#include <QFileInfo>

namespace swapgrid {
namespace {

struct Export : ExportRequest {
    ExportWriter sheet;
    bool force = false;
    bool skipMissing = false;
    QStringList idleOptions;

    Status operator()(Progress& progress) const;
    Result<MissingPictures> write(const Board& board, Progress& progress) const;
    Result<MissingPictures> copy(const Board& board, Progress& progress) const;
};

void nameMissing(const MissingPictures& missing) {
    for (const QString& line : describe(missing))
        complain(line);
}

Status Export::operator()(Progress& progress) const {
    for (const QString& option : idleOptions)
        complain(QObject::tr("--%1 has no effect on this kind of export.").arg(option));
    if (product != Product::Copies && product != Product::BoardFolder) {
        if (Status free = checkReplaceable(target, force); !free)
            return free;
    }
    const Result<Board> board = readBoard(boardPath, &progress);
    if (!board)
        return board.error();
    const Result<MissingPictures> missing = write(*board, progress);
    if (!missing)
        return missing.error();
    nameMissing(*missing);
    if (!missing->empty())
        complain(QObject::tr("The export is done, but it lacks the pictures named above."));
    return {};
}

Result<MissingPictures> Export::write(const Board& board, Progress& progress) const {
    switch (product) {
    case Product::Image:
    case Product::Pdf:
        return sheet(board, progress);
    case Product::Csv:
        return exportCsv(board, target, progress);
    case Product::Copies:
        return copy(board, progress);
    default:
        break;
    }
    return saveWithPictures(board, target, progress);
}

Result<MissingPictures> Export::copy(const Board& board, Progress& progress) const {
    const Result<CopyPlan> plan = planCopies(board, progress);
    if (!plan)
        return plan.error();
    // A sheet shows its holes, but a folder that lacks a photo looks whole.
    if (const MissingPictures missing = missingFrom(*plan); !missing.empty() && !skipMissing) {
        nameMissing(missing);
        return Error{QObject::tr("Nothing was copied. Use --skip-missing to copy the others.")};
    }
    return writeCopies(*plan, target, progress);
}

void readTarget(Arguments& arguments, Export& job) {
    if (arguments.has("copies") && arguments.has("with-pictures"))
        arguments.noteMistake(QObject::tr("Choose either --copies or --with-pictures."));
    if (arguments.has("copies") || arguments.has("with-pictures")) {
        arguments.expectOperands({"BOARD"});
        job.product = arguments.has("copies") ? Product::Copies : Product::BoardFolder;
        job.target =
            arguments.text(arguments.has("copies") ? "copies" : "with-pictures").value_or("");
        if (job.target.isEmpty())
            arguments.noteMistake(QObject::tr("%1 is missing.").arg("DIR"));
        return;
    }
    arguments.expectOperands({"BOARD", "OUT"});
    job.target = arguments.operands().value(1);
    const QString ending = QFileInfo(job.target).suffix().toLower();
    if (ending == u"pdf")
        job.product = Product::Pdf;
    else if (ending == u"csv")
        job.product = Product::Csv;
    else if (!imageFormatOf(job.target))
        arguments.noteMistake(
            QObject::tr("'%1' must end in .png, .jpg, .pdf or .csv.").arg(job.target));
}

QList<ExportOption> exportOptions() {
    using enum Product;
    return sheetOptions() +
           QList<ExportOption>{
               {{"force", {}, QObject::tr("Replace OUT if it exists.")}, {Image, Pdf, Csv}},
               {{"copies", "DIR",
                 QObject::tr("Copy the pictures and their .xmp sidecars into DIR as 001_name.jpg, "
                             "002_name.jpg and so on. No file is ever replaced.")},
                {Copies}},
               {{"skip-missing",
                 {},
                 QObject::tr("With --copies: go on although pictures are missing.")},
                {Copies}},
               {{"with-pictures", "DIR",
                 QObject::tr("Make the folder DIR with the board and all its pictures, to send to "
                             "someone.")},
                {BoardFolder}},
           };
}

Intent readExport(Arguments& arguments) {
    Export job;
    readTarget(arguments, job);
    job.boardPath = arguments.operands().value(0);
    job.sheet = readSheetOptions(arguments, job);
    job.force = arguments.has("force");
    job.skipMissing = arguments.has("skip-missing");
    for (const auto& [option, products] : exportOptions()) {
        if (arguments.has(option.name) && !products.contains(job.product))
            job.idleOptions.append(option.name);
    }
    return Job{job, job.product == Product::Image || job.product == Product::Pdf};
}

} // namespace

Command exportCommand() {
    QList<Option> options;
    for (const ExportOption& each : exportOptions())
        options.append(each.option);
    return {"export",
            {"BOARD OUT.{png,jpg,pdf,csv} [OPTION...]", "BOARD --copies DIR [--skip-missing]",
             "BOARD --with-pictures DIR"},
            QObject::tr("Write a board as a picture, a PDF, a list or numbered copies."),
            QObject::tr("The result is written whole or not at all. Missing pictures are named. A "
                        "PNG or JPEG can have up to %1 megapixels.")
                .arg(maxImageMegapixels),
            options,
            {"chart.swapgrid chart.png --scale 2",
             "story.swapgrid story.pdf --landscape --columns 3",
             "wedding.swapgrid --copies handover"},
            readExport};
}

} // namespace swapgrid
