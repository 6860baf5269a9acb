#include "export/export_job.h"

#include "base/files.h"
#include "board/sources.h"
#include "export/document_prints.h"
#include "export/files/board_folder.h"
#include "export/files/folder_writer.h"
#include "export/sheet/image_export.h"
#include "export/sheet/pdf_export.h"
#include "formats/lists.h"

#include <QJsonDocument>

#include <limits>

#include <algorithm>

namespace swapgrid {
namespace {

IfMissing ifMissingOf(const ExportOptions& options) {
    return options.flag(ExportOption::SkipMissing) ? IfMissing::Skip : IfMissing::Fail;
}

bool showsLayout(ExportKind kind) {
    return kind == ExportKind::Picture || kind == ExportKind::ContactSheet;
}

bool writesFolder(ExportKind kind) {
    return kind == ExportKind::Copies || kind == ExportKind::BoardFolder;
}

bool isCroppedPicture(const TilePtr& tile) {
    return hasPicture(tile) && tile->edited().isCropped();
}

/// A list and a board with its pictures hold excluded sections too, unless they are narrowed.
Result<BoardPart> partFor(const Board& board, const ExportRequest& request) {
    const ExportKind kind = request.options.kind();
    if ((kind == ExportKind::Csv || kind == ExportKind::BoardFolder) && request.scope.isWhole())
        return BoardPart{board, {}};
    return exportedPart(board, request.scope);
}

SheetStyle sheetStyleOf(const ExportRequest& request, const Board& part) {
    const ExportOptions& options = request.options;
    SheetStyle style = request.screen;
    if (options.has(ExportOption::Columns))
        style.columns = options.wholeNumber(ExportOption::Columns);
    // Use no more columns than are filled. At the window's width, a few selected tiles or a few
    // short tiers would stand in a corner of the sheet.
    else if (part.grid.layout == LayoutKind::Cells)
        style.columns = 0;
    else if (style.columns > 0 && (request.scope.selection || hasElasticLanes(part)))
        style.columns = columnsOfWidestSection(part, style.columns);
    if (options.flag(ExportOption::RightToLeft))
        style.direction = Qt::RightToLeft;
    style.squareCorners = options.flag(ExportOption::SquareCorners);
    style.listsTitles = options.flag(ExportOption::TitleList);
    return style;
}

PicturePlan planPicture(const ExportRequest& request, BoardPart part) {
    SheetStyle style = sheetStyleOf(request, part.board);
    style.title = request.options.text(ExportOption::Title);
    if (request.options.has(ExportOption::Background)) {
        style.background = QColor::fromString(request.options.text(ExportOption::Background));
        style.tileBackground = tileBackgroundOn(style.background);
    }
    return {{std::move(part), style}, request.options.number(ExportOption::Scale)};
}

Status planContactSheet(ExportPlan& plan, BoardPart part) {
    const ExportOptions& options = plan.request.options;
    const PageSetup setup{
        paperNamed(options.text(ExportOption::Paper)),
        options.flag(ExportOption::Landscape) ? QPageLayout::Landscape : QPageLayout::Portrait,
        options.number(ExportOption::Margin),
        options.has(ExportOption::Title) ? options.text(ExportOption::Title) : part.board.title,
        !options.flag(ExportOption::NoPageNumbers),
        options.flag(ExportOption::OnePage),
        options.flag(ExportOption::PagePerSection)};
    SheetStyle style = sheetStyleOf(plan.request, part.board);
    // Paper is white, so do not use the colours of a dark window.
    style.background = SheetStyle().background;
    style.tileBackground = SheetStyle().tileBackground;
    if (style.columns == 0)
        style.columns = columnsOnPaper(part.board, setup);
    const ExportLayout sheet(std::move(part), style);
    Result<Pagination> pagination = paginate(sheet, setup);
    if (!pagination)
        return pagination.error();
    plan.work =
        ContactSheetPlan{sheet, setup, std::make_shared<const Pagination>(std::move(*pagination))};
    return {};
}

BookOptions bookOptionsOf(const ExportOptions& options) {
    BookOptions book{.keepLocation = options.flag(ExportOption::KeepLocation),
                     .keepHidden = options.flag(ExportOption::KeepHidden),
                     .keepPassword = !options.flag(ExportOption::NoPassword),
                     .size = options.wholeNumber(ExportOption::Size),
                     .quality = options.wholeNumber(ExportOption::Quality)};
    // In a book a quality alone recompresses the pictures at their own size.
    if (options.kind() != ExportKind::Copies && options.has(ExportOption::Quality) &&
        book.size == 0)
        book.size = std::numeric_limits<short>::max();
    if (const QString paper = options.text(ExportOption::Paper); !paper.isEmpty())
        book.paper = bookPaper(paperNamed(paper), options.flag(ExportOption::Landscape),
                               options.number(ExportOption::Margin));
    return book;
}

std::vector<BookFile> bookFilesOf(const BookPlan& plan, const ExportRequest& request) {
    if (request.options.flag(ExportOption::FilePerSection) && !plan.book.chapters.empty())
        return filesOfSections(plan.book, request.target);
    return {{request.target, plan.book}};
}

Result<ExportReport> writeBook(const BookPlan& plan, const ExportRequest& request,
                               Progress& progress) {
    const Status whole = checkNoneMissing(plan.book.leftOut.missing, ifMissingOf(request.options));
    if (!whole)
        return whole.error();
    const std::vector<BookFile> files = bookFilesOf(plan, request);
    Result<ExportReport> report = exportBooks(files, plan.format, plan.options, progress);
    if (report && files.front().path != request.target) {
        report->summary = QObject::tr("%Ln file(s), one for each section", nullptr,
                                      static_cast<int>(files.size()));
    }
    return report;
}

} // namespace

QStringList ExportPlan::files() const {
    const auto* book = std::get_if<BookPlan>(&work);
    if (!book)
        return writesFolder(request.options.kind()) ? QStringList() : QStringList(request.target);
    QStringList paths;
    for (const BookFile& file : bookFilesOf(*book, request))
        paths.append(file.path);
    return paths;
}

ExportOptions usualOptionsFor(const Board& board, ExportKind kind) {
    ExportOptions options(kind);
    if (!board.grid.isCollage() || !showsLayout(kind))
        return options;
    options.set(ExportOption::SquareCorners, true);
    if (kind == ExportKind::ContactSheet) {
        const QSizeF size = layoutOf(board)->size();
        options.set(ExportOption::Landscape, size.width() > size.height());
        options.set(ExportOption::OnePage, true);
        options.set(ExportOption::NoPageNumbers, true);
        options.set(ExportOption::Title, QString());
    }
    return options;
}

ExportJob::ExportJob(Board board, QString boardPath, QString scratchFolder,
                     FolderRecordReader records)
    : m_board(std::make_shared<const Board>(std::move(board))), m_boardPath(std::move(boardPath)),
      m_scratchFolder(std::move(scratchFolder)), m_records(std::move(records)) {}

Result<ExportPlan> ExportJob::prepare(const ExportRequest& request, Progress& progress) {
    Result<BoardPart> part = partFor(board(), request);
    if (!part)
        return part.error();
    ExportPlan plan{request};
    Status status = checkDocuments(part->board, progress);
    if (status && showsLayout(request.options.kind()))
        status = renewPictureSizes(part->board, m_pictureSizes, progress);
    if (!status)
        return status.error();
    plan.request.options =
        request.options.over(usualOptionsFor(part->board, request.options.kind()));
    switch (request.options.kind()) {
    case ExportKind::Picture:
        plan.work = planPicture(plan.request, std::move(*part));
        break;
    case ExportKind::ContactSheet:
        status = planContactSheet(plan, std::move(*part));
        break;
    case ExportKind::PdfPages:
    case ExportKind::Cbz:
        status = planBook(plan, *part, progress);
        break;
    case ExportKind::Copies:
        status = planFolder(plan, *part, progress);
        break;
    case ExportKind::BoardFolder:
        status = checkBoardFolder(request.target);
        if (std::ranges::any_of(part->board.tiles, isCroppedPicture)) {
            plan.remarks.append(QObject::tr("Cropped pictures and pages are saved whole. Whoever "
                                            "gets the folder can see what was cropped away."));
        }
        [[fallthrough]];
    case ExportKind::Csv:
        plan.work = std::move(part->board);
        break;
    }
    if (!status)
        return status.error();
    return plan;
}

/// A document is read only if its size or time has changed since it was last found to be right.
Status ExportJob::checkDocuments(const Board& part, Progress& progress) {
    QHash<QString, FileStamp> stamps;
    for (const QString& file : pagedFilesOf(part)) {
        if (const FileStamp stamp = stampOf(file); stamp != m_checkedDocuments.value(file))
            stamps.insert(file, stamp);
    }
    Status status = checkDocumentsUnchanged(board(), stamps.keys(), progress);
    if (status)
        m_checkedDocuments.insert(stamps);
    return status;
}

Status ExportJob::planBook(ExportPlan& plan, const BoardPart& part, Progress& progress) {
    const ExportOptions& options = plan.request.options;
    const BookOptions bookOptions = bookOptionsOf(options);
    const BookFormat format = options.kind() == ExportKind::Cbz ? BookFormat::Cbz : BookFormat::Pdf;
    Status status = checkBookWriter(format);
    if (status)
        status = bookOptions.paper.check();
    if (!status)
        return status;
    Board unseen;
    std::ranges::copy_if(part.board.tiles, std::back_inserter(unseen.tiles),
                         [this](const TilePtr& tile) {
                             return hasPicture(tile) && !m_bookFiles.files.contains(tile->image);
                         });
    const Result<FileSurvey> survey = surveyFiles(unseen, ifMissingOf(options), progress);
    if (survey)
        m_bookFiles.files.insert(survey->files);
    Result<Book> book = survey ? bookOf(part.board, m_bookFiles) : survey.error();
    if (!book)
        return book.error();
    plan.remarks = std::exchange(book->leftOut.remarks, {});
    plan.work = BookPlan{std::move(*book), bookOptions, format};
    return {};
}

Status ExportJob::planFolder(ExportPlan& plan, const BoardPart& part, Progress& progress) {
    ExportOptions& options = plan.request.options;
    if (options.flag(ExportOption::Update) && !options.flag(ExportOption::ForgetOptions))
        options = options.over(recordedOptions(m_records, plan.request.target, board(), part));
    const CopyOptions copyOptions{options.text(ExportOption::Name),
                                  options.flag(ExportOption::SectionFolders),
                                  bookOptionsOf(options), options.flag(ExportOption::AsFramed)};
    const Status surveyed = surveyForCopies(m_copyFiles, part.board, progress);
    Result<CopiesPlan> copies =
        surveyed ? planCopies(board(), part, m_copyFiles, copyOptions) : surveyed.error();
    if (!copies)
        return copies.error();
    FolderPlan& folder = copies->folder;
    folder.board = m_board;
    folder.boardPath = m_boardPath;
    if (!plan.request.scope.isWhole())
        folder.sectionsOfPart = wholeSectionsOf(board(), part);
    folder.options = QJsonDocument(options.toJson(ExportOptionInfo::Memory::Folder))
                         .toJson(QJsonDocument::Compact);
    folder.updates = options.flag(ExportOption::Update);
    folder.isForced = folder.updates && options.flag(ExportOption::Force);
    folder.ifMissing = ifMissingOf(options);
    plan.remarks = copies->remarks;
    plan.work = std::move(*copies);
    return {};
}

Result<FolderChanges> ExportJob::previewFolder(const ExportPlan& plan, Progress& progress) {
    const QString& folder = plan.request.target;
    return findFolderChanges(std::get<CopiesPlan>(plan.work).folder, folder, m_records.read(folder),
                             m_contents, progress);
}

Result<ExportReport> ExportJob::run(const ExportPlan& plan, Progress& progress) {
    const QString& target = plan.request.target;
    const ExportOptions& options = plan.request.options;
    const Result<BoardPart> part = partFor(board(), plan.request);
    if (const Status same = part ? checkDocuments(part->board, progress) : part.error(); !same)
        return same.error();
    for (const QString& file : plan.files()) {
        if (const Status spared = checkNotAnInput(file, board(), {m_boardPath}); !spared)
            return spared.error();
        if (const Status free = checkReplaceable(file, options.flag(ExportOption::Force)); !free)
            return free.error();
    }
    if (const auto* picture = std::get_if<PicturePlan>(&plan.work))
        return exportImage(picture->sheet, picture->scale, target, progress);
    if (const auto* sheet = std::get_if<ContactSheetPlan>(&plan.work))
        return exportPdf(sheet->sheet, sheet->setup, target, progress);
    if (const auto* book = std::get_if<BookPlan>(&plan.work))
        return writeBook(*book, plan.request, progress);
    if (const auto* copies = std::get_if<CopiesPlan>(&plan.work)) {
        Result<ExportReport> report =
            writeFolder(copies->folder, target, m_contents, m_records, progress);
        if (report)
            report->remarks += copies->pageCopier->remarks();
        return report;
    }
    const auto& whole = std::get<Board>(plan.work);
    return options.kind() == ExportKind::Csv ? writeList(whole, target, progress)
                                             : saveWithPictures(whole, target, progress);
}

/// Writes the CSV. Missing pictures keep their rows, and are reported.
Result<ExportReport> ExportJob::writeList(const Board& board, const QString& path,
                                          Progress& progress) {
    NewFiles pictures;
    const Result<Board> adopted = adoptPictures(board, path, m_scratchFolder, pictures, progress);
    if (!adopted)
        return adopted.error();
    ExportReport report;
    for (const TilePtr& tile : adopted->tiles) {
        if (progress.isCancelled())
            return Progress::cancelled();
        if (const QString cause = hasPicture(tile) ? whyUnreadable(tile->image) : QString();
            !cause.isEmpty())
            report.missing.push_back({tile->image, cause});
    }
    if (const Status written = writeCsv(*adopted, path, &progress); !written)
        return written.error();
    pictures.keep();
    return report;
}

} // namespace swapgrid
