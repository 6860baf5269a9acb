#include "board/colors.h"
#include "cli/command.h"
#include "cli/console.h"
#include "export/files/board_folder.h"
#include "export/files/csv_export.h"
#include "export/files/numbered_copies.h"
#include "export/sheet/image_export.h"
#include "export/sheet/pdf_export.h"
#include "formats/board_file.h"

#include <QFileInfo>

namespace swapgrid {
namespace {

enum class Product { Image, Pdf, Csv, Copies, BoardFolder };

struct Export {
    QString boardPath;
    QString target;
    Product product = Product::Image;
    SheetStyle style;
    double scale = 1;
    PageSetup pages;
    std::optional<QString> title;
    bool force = false;
    bool skipMissing = false;
    QStringList idleOptions;

    Status operator()(Progress& progress) const;
    Result<MissingPictures> write(const Board& board, Progress& progress) const;
    Result<MissingPictures> writePdf(const Board& board, Progress& progress) const;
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
        return exportImage({board, style}, scale, target, progress);
    case Product::Pdf:
        return writePdf(board, progress);
    case Product::Csv:
        return exportCsv(board, target, progress);
    case Product::Copies:
        return copy(board, progress);
    case Product::BoardFolder:
        break;
    }
    return saveWithPictures(board, target, progress);
}

Result<MissingPictures> Export::writePdf(const Board& board, Progress& progress) const {
    PageSetup setup = pages;
    setup.title = title.value_or(board.title);
    SheetStyle onPaper = style;
    if (onPaper.columns == 0)
        onPaper.columns = columnsOnPaper(board, setup);
    return exportPdf({board, onPaper}, setup, target, progress);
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

SheetStyle readStyle(Arguments& arguments) {
    SheetStyle style;
    style.columns = arguments.wholeNumber("columns", 0, maxColumns).value_or(0);
    style.direction = arguments.has("rtl") ? Qt::RightToLeft : Qt::LeftToRight;
    if (const std::optional<QString> color = arguments.text("background")) {
        const bool isClear = color->compare(u"transparent", Qt::CaseInsensitive) == 0;
        style.background = isClear ? QColor(Qt::transparent)
                                   : QColor::fromString(cleanColor(*color).value_or(QString()));
        if (!style.background.isValid()) {
            arguments.noteMistake(
                QObject::tr("--background takes a colour such as black or '#1c1f26', not '%1'.")
                    .arg(*color));
        }
        style.paper = paperOn(style.background);
    }
    return style;
}

QStringList paperNames() {
    QStringList names;
    for (const QPageSize::PageSizeId paper : offeredPapers)
        names.append(QPageSize::key(paper).toLower());
    return names;
}

PageSetup readPageSetup(Arguments& arguments) {
    PageSetup setup;
    const std::optional<int> paper = arguments.choice("paper", paperNames());
    setup.paper = paper ? offeredPapers[*paper] : localPaper();
    setup.orientation = arguments.has("landscape") ? QPageLayout::Landscape : QPageLayout::Portrait;
    setup.marginMm = arguments.number("margin", 0, maxMarginMm).value_or(setup.marginMm);
    setup.pageNumbers = !arguments.has("no-page-numbers");
    setup.onePage = arguments.has("one-page");
    return setup;
}

struct ExportOption {
    Option option;
    QList<Product> products; ///< those that it changes
};

QList<ExportOption> exportOptions() {
    using enum Product;
    return {
        {{"force", {}, QObject::tr("Replace OUT if it exists.")}, {Image, Pdf, Csv}},
        {{"columns", "N", QObject::tr("PNG, JPEG, PDF: use N columns instead of the board's.")},
         {Image, Pdf}},
        {{"rtl", {}, QObject::tr("PNG, JPEG, PDF: run the rows from right to left.")},
         {Image, Pdf}},
        {{"scale", "F", QObject::tr("PNG, JPEG: multiply the board's size by F (default 1).")},
         {Image}},
        {{"background", "COLOR",
          QObject::tr("PNG, JPEG: a colour or 'transparent' (default white).")},
         {Image}},
        {{"paper", "SIZE", QObject::tr("PDF: one of %1.").arg(paperNames().join(", "))}, {Pdf}},
        {{"landscape", {}, QObject::tr("PDF: turn the paper on its side.")}, {Pdf}},
        {{"margin", "MM", QObject::tr("PDF: the margins in millimetres (default 12).")}, {Pdf}},
        {{"title", "TEXT", QObject::tr("PDF: the pages' heading (default the board's title).")},
         {Pdf}},
        {{"no-page-numbers", {}, QObject::tr("PDF: leave the pages unnumbered.")}, {Pdf}},
        {{"one-page", {}, QObject::tr("PDF: shrink the board to fit one page.")}, {Pdf}},
        {{"copies", "DIR",
          QObject::tr("Copy the pictures and their .xmp sidecars into DIR as 001_name.jpg, "
                      "002_name.jpg and so on. No file is ever replaced.")},
         {Copies}},
        {{"skip-missing", {}, QObject::tr("With --copies: go on although pictures are missing.")},
         {Copies}},
        {{"with-pictures", "DIR",
          QObject::tr(
              "Make the folder DIR with the board and all its pictures, to send to someone.")},
         {BoardFolder}},
    };
}

Intent readExport(Arguments& arguments) {
    Export job;
    readTarget(arguments, job);
    job.boardPath = arguments.operands().value(0);
    job.style = readStyle(arguments);
    job.scale = arguments.number("scale", 0.001, 1000).value_or(1);
    job.pages = readPageSetup(arguments);
    job.title = arguments.text("title");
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
