#include "cli/export_options.h"

#include "cli/console.h"
#include "cli/sheet_options.h"
#include "export/book/cbz_book.h"
#include "export/book/pdf_book.h"
#include "export/files/folder_writer.h"
#include "export/files/numbered_copies.h"
#include "export/sheet/pdf_pages.h"

namespace swapgrid {
namespace {

/// A sheet shows its holes, but a book or a folder that lacks a picture looks whole.
Status checkNoneMissing(const MissingPictures& missing, IfMissing ifMissing) {
    if (missing.empty() || ifMissing == IfMissing::Skip)
        return {};
    for (const QString& line : describe(missing))
        complain(line);
    return Error{QObject::tr("Nothing was written. Use --skip-missing to export the others.")};
}

Result<MissingPictures> reportRemarks(const Result<ExportReport>& report,
                                      const QStringList& earlier = {}) {
    if (!report)
        return report.error();
    for (const QString& remark : earlier + report->remarks)
        complain(remark);
    if (!report->summary.isEmpty())
        complain(report->summary);
    return report->missing;
}

IfMissing readIfMissing(const Arguments& arguments) {
    return arguments.has("skip-missing") ? IfMissing::Skip : IfMissing::Fail;
}

struct BookWriter {
    ExportRequest request;
    IfMissing ifMissing;
    BookPaper paper = {};

    Result<MissingPictures> operator()(const Board& board, Progress& progress) const {
        const bool isPdf = request.product == Product::Pages;
        if (const Status able = isPdf ? checkPdfWriter() : checkCbzWriter(); !able)
            return able.error();
        const Result<BoardPart> part = exportedPart(board, request.scope);
        if (!part)
            return part.error();
        const Result<FileSurvey> problems = surveyFiles(part->board, ifMissing, progress);
        const Result<Book> book = problems ? bookOf(part->board, *problems) : problems.error();
        if (!book)
            return book.error();
        if (const Status whole = checkNoneMissing(book->leftOut.missing, ifMissing); !whole)
            return whole.error();
        return reportRemarks(isPdf ? exportPdfBook(*book, {paper}, request.target, progress)
                                   : exportCbz(*book, {}, request.target, progress));
    }
};

struct CopiesWriter {
    QString folder;
    IfMissing ifMissing;
    CopyOptions options = {};

    Result<MissingPictures> operator()(const Board& board, Progress& progress) const {
        const Result<CopySurvey> survey = surveyForCopies(board, progress);
        const Result<CopyPlan> plan = survey ? planCopies(board, *survey, options) : survey.error();
        if (!plan)
            return plan.error();
        if (const Status whole = checkNoneMissing(missingFrom(plan->folder), ifMissing); !whole)
            return whole.error();
        const Result<ExportReport> report = writeFolder(plan->folder, folder, ifMissing, progress);
        if (!report && !progress.isCancelled() && updateWouldHelp(plan->folder)) {
            return Error{report.error().message + u'\n' +
                         QObject::tr("Use --update to bring that export in line with the board.")};
        }
        return reportRemarks(report, plan->remarks);
    }

    [[nodiscard]] bool updateWouldHelp(FolderPlan plan) const {
        const FolderRecord record = readFolderRecord(folder);
        if (changesFor(plan, folder, record).checkNotBlocked())
            return false;
        plan.updates = true;
        return bool{changesFor(plan, folder, record).checkNotBlocked()};
    }
};

/// Notes a mistake if one of `options` is given without `needed`.
void expectOnlyWith(Arguments& arguments, const QString& needed, const QStringList& options) {
    for (const QString& option : options) {
        if (arguments.has(option) && !arguments.has(needed))
            arguments.noteMistake(QObject::tr("Here --%1 needs --%2.").arg(option, needed));
    }
}

} // namespace

QList<ExportOption> bookAndCopyOptions() {
    using enum Product;
    return {
        {{"pages",
          {},
          QObject::tr("PDF: one page for each picture or page, without loss. Each has its own "
                      "size, unless --paper is given.")},
         {Pages, Cbz}},
        {{"copies", "DIR",
          QObject::tr("Copy the pictures, with their companions and sidecars, into DIR as "
                      "001_name.jpg, 002_name.jpg and so on.")},
         {Copies}},
        {{"size", "PIXELS",
          QObject::tr("Copies: make upright sRGB JPEGs with this long side, without location.")},
         {Copies}},
        {{"quality", "Q", QObject::tr("With --size: the JPEG quality, 1 to 100 (default 90).")},
         {Copies}},
        {{"name", "PATTERN",
          QObject::tr("Copies: their names, from {n}, {name}, {title} and {section} (default "
                      "'{n}_{name}').")},
         {Copies}},
        {{"section-folders", {}, QObject::tr("Copies: a folder for each section.")}, {Copies}},
        {{"update",
          {},
          QObject::tr("Copies: bring an earlier export in DIR in line with the board. It touches "
                      "only files that it wrote and that are unchanged.")},
         {Copies}},
        {{"skip-missing",
          {},
          QObject::tr("Copies, pages, CBZ: go on although pictures are missing.")},
         {Copies, Pages, Cbz}},
    };
}

ExportWriter readBookOptions(Arguments& arguments, const ExportRequest& request) {
    BookWriter writer{request, readIfMissing(arguments)};
    if (request.product == Product::Pages)
        expectOnlyWith(arguments, "paper", {"landscape", "margin"});
    if (const std::optional<QPageSize::PageSizeId> paper = readPaper(arguments)) {
        writer.paper = bookPaper(*paper, arguments.has("landscape"),
                                 arguments.number("margin", 0, maxMarginMm).value_or(0));
    }
    return writer;
}

ExportWriter readCopyOptions(Arguments& arguments, const ExportRequest& request) {
    expectOnlyWith(arguments, "size", {"quality"});
    CopyOptions options{.scope = request.scope};
    options.size = arguments.wholeNumber("size", 1, maxCopySide).value_or(0);
    options.quality = arguments.wholeNumber("quality", 1, 100).value_or(options.quality);
    options.pattern = arguments.text("name").value_or(options.pattern);
    options.sectionFolders = arguments.has("section-folders");
    options.update = arguments.has("update");
    if (const Status valid = checkNamePattern(options.pattern); !valid)
        arguments.noteMistake(QStringLiteral("--name: ") + valid.error().message);
    return CopiesWriter{request.target, readIfMissing(arguments), options};
}

} // namespace swapgrid
