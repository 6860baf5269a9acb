#include "cli/sheet_options.h"

#include "board/colors.h"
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
        if (request.product == Product::Image)
            return exportImage({board, style}, scale, request.target, progress);
        PageSetup setup = pages;
        setup.title = title.value_or(board.title);
        SheetStyle onPaper = style;
        if (onPaper.columns == 0)
            onPaper.columns = columnsOnPaper(board, setup);
        return exportPdf({board, onPaper}, setup, request.target, progress);
    }
};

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
    setup.paper = readPaper(arguments).value_or(localPaper());
    setup.orientation = arguments.has("landscape") ? QPageLayout::Landscape : QPageLayout::Portrait;
    setup.marginMm = arguments.number("margin", 0, maxMarginMm).value_or(setup.marginMm);
    setup.pageNumbers = !arguments.has("no-page-numbers");
    setup.onePage = arguments.has("one-page");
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
        {{"scale", "F", QObject::tr("PNG, JPEG: multiply the board's size by F (default 1).")},
         {Image}},
        {{"background", "COLOR",
          QObject::tr("PNG, JPEG: a colour or 'transparent' (default white).")},
         {Image}},
        {{"paper", "SIZE", QObject::tr("PDF: one of %1.").arg(paperNames().join(", "))},
         {Pdf, Pages}},
        {{"landscape", {}, QObject::tr("PDF: turn the paper on its side.")}, {Pdf}},
        {{"margin", "MM", QObject::tr("PDF: the margins in millimetres (default 12).")}, {Pdf}},
        {{"title", "TEXT", QObject::tr("PDF: the pages' heading (default the board's title).")},
         {Pdf}},
        {{"no-page-numbers", {}, QObject::tr("PDF: leave the pages unnumbered.")}, {Pdf}},
        {{"one-page", {}, QObject::tr("PDF: shrink the board to fit one page.")}, {Pdf}},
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
