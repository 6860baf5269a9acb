#include "cli/sheet_options.h"

#include "board/colors.h"
#include "cli/console.h"
#include "export/sheet/image_export.h"
#include "export/sheet/pdf_export.h"

namespace swapgrid {
namespace {

struct SheetWriter {
    ExportRequest request;
    SheetStyle style;
    double scale = 1;
    PageSetup pages;
    std::optional<QString> title;

    Result<MissingPictures> operator()(const Board& board, Progress& progress) const {
        Result<BoardPart> part = exportedPart(board, request.scope);
        if (!part)
            return part.error();
        const Result<SheetReport> report = write(std::move(*part), progress);
        if (!report)
            return report.error();
        for (const QString& name : report->cutText)
            complain(QObject::tr("%1: the text is cut short.").arg(name));
        return report->missing;
    }

    Result<SheetReport> write(BoardPart part, Progress& progress) const {
        SheetStyle used = style;
        if (request.product == Product::Image) {
            used.title = title.value_or(QString());
            return exportImage({std::move(part), used}, scale, request.target, progress);
        }
        PageSetup setup = pages;
        setup.title = title.value_or(part.board.title);
        used.background = SheetStyle().background;
        used.tileBackground = SheetStyle().tileBackground;
        if (used.columns == 0)
            used.columns = columnsOnPaper(part.board, setup);
        return exportPdf({std::move(part), used}, setup, request.target, progress);
    }
};

SheetStyle readStyle(Arguments& arguments) {
    SheetStyle style;
    style.columns = arguments.wholeNumber("columns", 0, maxColumns).value_or(0);
    style.direction = arguments.has("rtl") ? Qt::RightToLeft : Qt::LeftToRight;
    style.squareCorners = arguments.has("square-corners");
    style.listsTitles = arguments.has("title-list");
    if (const std::optional<QString> color = arguments.text("background")) {
        const bool isClear = color->compare(u"transparent", Qt::CaseInsensitive) == 0;
        style.background = isClear ? QColor(Qt::transparent)
                                   : QColor::fromString(cleanColor(*color).value_or(QString()));
        if (!style.background.isValid()) {
            arguments.noteMistake(
                QObject::tr("--background takes a colour such as black or '#1c1f26', not '%1'.")
                    .arg(*color));
        }
        style.tileBackground = tileBackgroundOn(style.background);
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
    setup.pageSize = readPaper(arguments).value_or(localPaper());
    setup.orientation = arguments.has("landscape") ? QPageLayout::Landscape : QPageLayout::Portrait;
    setup.marginMm = arguments.number("margin", 0, maxMarginMm).value_or(setup.marginMm);
    setup.pageNumbers = !arguments.has("no-page-numbers");
    setup.onePage = arguments.has("one-page");
    setup.pagePerSection = arguments.has("page-per-section");
    return setup;
}

} // namespace

QList<ExportOption> sheetOptions() {
    using enum Product;
    return {
        {{"columns", "N", QObject::tr("PNG, JPEG, PDF: use N columns instead of the board's.")},
         {Image, Pdf}},
        {{"rtl", {}, QObject::tr("PNG, JPEG, PDF: run the rows from right to left.")},
         {Image, Pdf}},
        {{"title", "TEXT",
          QObject::tr(
              "PNG, JPEG, PDF: a title above the tiles (a PDF has the board's by default).")},
         {Image, Pdf}},
        {{"title-list",
          {},
          QObject::tr("PNG, JPEG, PDF: list the numbers and titles beside the tiles.")},
         {Image, Pdf}},
        {{"square-corners", {}, QObject::tr("PNG, JPEG, PDF: do not round the tiles' corners.")},
         {Image, Pdf}},
        {{"scale", "F", QObject::tr("PNG, JPEG: multiply the board's size by F (default 1).")},
         {Image}},
        {{"background", "COLOR",
          QObject::tr("PNG, JPEG: a colour or 'transparent' (default white).")},
         {Image}},
        {{"paper", "SIZE", QObject::tr("PDF: one of %1.").arg(paperNames().join(", "))},
         {Pdf, Pages}},
        {{"landscape", {}, QObject::tr("PDF: turn the paper on its side.")}, {Pdf}},
        {{"margin", "MM", QObject::tr("PDF: the margins in millimetres (default 12).")}, {Pdf}},
        {{"no-page-numbers", {}, QObject::tr("PDF: leave the pages unnumbered.")}, {Pdf}},
        {{"one-page", {}, QObject::tr("PDF: shrink the board to fit one page.")}, {Pdf}},
        {{"page-per-section", {}, QObject::tr("PDF: start each section on a new page.")}, {Pdf}},
    };
}

ExportWriter readSheetOptions(Arguments& arguments, const ExportRequest& request) {
    return SheetWriter{request, readStyle(arguments),
                       arguments.number("scale", 0.001, 1000).value_or(1), readPageSetup(arguments),
                       arguments.text("title")};
}

std::optional<QPageSize::PageSizeId> readPaper(Arguments& arguments) {
    const std::optional<int> paper = arguments.choice("paper", paperNames());
    return paper ? std::optional(offeredPapers[*paper]) : std::nullopt;
}

} // namespace swapgrid
