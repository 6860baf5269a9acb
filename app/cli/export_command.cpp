#include "board/sources.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/export_options.h"
#include "cli/passwords.h"
#include "cli/sheet_options.h"
#include "export/files/board_folder.h"
#include "export/files/csv_export.h"
#include "export/sheet/image_export.h"

#include <QFileInfo>

namespace swapgrid {
namespace {

struct ExportRun {
    ExportRequest request;
    ExportWriter write;
    bool force = false;
    QStringList idleOptions = {};

    Status operator()(Progress& progress) const;
};

bool readsPictures(Product product) {
    return product != Product::Csv && product != Product::BoardFolder;
}

Status ExportRun::operator()(Progress& progress) const {
    for (const QString& option : idleOptions)
        complain(QObject::tr("--%1 has no effect on this kind of export.").arg(option));
    const Result<Board> board = readBoardAndTell(request.boardPath, progress);
    if (!board)
        return board.error();
    if (request.product != Product::Copies && request.product != Product::BoardFolder) {
        if (Status spared = checkNotAnInput(request.target, *board, {request.boardPath}); !spared)
            return spared;
        if (Status free = checkReplaceable(request.target, force); !free)
            return free;
    }
    if (readsPictures(request.product))
        askForPasswords(pagedFilesOf(*board));
    const Result<MissingPictures> missing = write(*board, progress);
    if (!missing)
        return missing.error();
    for (const QString& line : describe(*missing))
        complain(line);
    if (!missing->empty())
        complain(QObject::tr("The export is done, but it lacks the pictures named above."));
    return {};
}

void readTarget(Arguments& arguments, ExportRequest& request) {
    if (arguments.has("copies") && arguments.has("with-pictures"))
        arguments.noteMistake(QObject::tr("Choose either --copies or --with-pictures."));
    if (arguments.has("copies") || arguments.has("with-pictures")) {
        arguments.expectOperands({"BOARD"});
        request.product = arguments.has("copies") ? Product::Copies : Product::BoardFolder;
        request.target =
            arguments.text(arguments.has("copies") ? "copies" : "with-pictures").value_or("");
        if (request.target.isEmpty())
            arguments.noteMistake(QObject::tr("%1 is missing.").arg("DIR"));
        return;
    }
    arguments.expectOperands({"BOARD", "OUT"});
    request.target = arguments.operands().value(1);
    const QString ending = QFileInfo(request.target).suffix().toLower();
    if (ending == u"pdf")
        request.product = arguments.has("pages") ? Product::Pages : Product::Pdf;
    else if (ending == u"cbz")
        request.product = Product::Cbz;
    else if (ending == u"csv")
        request.product = Product::Csv;
    else if (!imageFormatOf(request.target))
        arguments.noteMistake(
            QObject::tr("'%1' must end in .png, .jpg, .pdf, .cbz or .csv.").arg(request.target));
}

/// A list and a board with its pictures hold excluded sections too, unless --section narrows them.
ExportWriter wholeBoardWriter(const ExportRequest& request) {
    return [request](const Board& whole, Progress& progress) -> Result<MissingPictures> {
        const Result<BoardPart> part = request.scope.sections.isEmpty()
                                           ? BoardPart{whole, {}}
                                           : exportedPart(whole, request.scope);
        if (!part)
            return part.error();
        return request.product == Product::Csv
                   ? exportCsv(part->board, request.target, progress)
                   : saveWithPictures(part->board, request.target, progress);
    };
}

ExportWriter readWriter(Arguments& arguments, const ExportRequest& request) {
    // Always read, so that a wrong value is a mistake even where the option has no effect.
    ExportWriter sheet = readSheetOptions(arguments, request);
    switch (request.product) {
    case Product::Image:
    case Product::Pdf:
        return sheet;
    case Product::Pages:
    case Product::Cbz:
        return readBookOptions(arguments, request);
    case Product::Copies:
        return readCopyOptions(arguments, request);
    case Product::Csv:
    case Product::BoardFolder:
        break;
    }
    return wholeBoardWriter(request);
}

QList<ExportOption> exportOptions() {
    using enum Product;
    const QList<ExportOption> common{
        {{"force", {}, QObject::tr("Replace OUT if it exists.")}, {Image, Pdf, Pages, Cbz, Csv}},
        {{"section", "TITLE", QObject::tr("Export only this section; may be repeated.")},
         {Image, Pdf, Pages, Cbz, Csv, Copies, BoardFolder}},
    };
    const ExportOption withPictures{
        {"with-pictures", "DIR",
         QObject::tr(
             "Make the folder DIR with the board and all its pictures, to send to someone.")},
        {BoardFolder}};
    QList<ExportOption> options = common + sheetOptions() + bookAndCopyOptions();
    options.append(withPictures);
    return options;
}

bool shapesPaper(const QString& option) {
    return option == u"paper" || option == u"landscape" || option == u"margin";
}

Intent readExport(Arguments& arguments) {
    ExportRequest request;
    readTarget(arguments, request);
    request.boardPath = arguments.operands().value(0);
    request.scope.sections = arguments.texts("section");
    ExportRun run{request, readWriter(arguments, request), arguments.has("force")};
    for (const auto& [option, products] : exportOptions()) {
        const bool applies = products.contains(request.product) ||
                             (request.product == Product::Pages && shapesPaper(option.name));
        if (arguments.has(option.name) && !applies)
            run.idleOptions.append(option.name);
    }
    // A drawing can hold text, so whatever decodes pictures needs fonts.
    return Job{run, readsPictures(request.product)};
}

} // namespace

Command exportCommand() {
    QList<Option> options;
    for (const ExportOption& each : exportOptions())
        options.append(each.option);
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
