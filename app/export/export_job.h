#pragma once

#include "board/sections.h"
#include "export/book/book_files.h"
#include "export/export_options.h"
#include "export/files/folder_changes.h"
#include "export/files/numbered_copies.h"
#include "export/sheet/export_layout.h"
#include "export/sheet/pdf_pages.h"
#include "pictures/file_stamp.h"
#include "pictures/picture_sizes.h"

#include <memory>
#include <variant>

// The one way from a board to an export: options, prepare(), run(), a report. The command line and
// the dialogs only fill in a request.

namespace swapgrid {

struct ExportRequest {
    ExportOptions options = ExportOptions();
    /// The file or the folder. A file's name is not needed before run().
    QString target = {};
    ExportScope scope = {};
    /// How a window shows the board. A sheet follows it where no option says otherwise.
    SheetStyle screen = {};
};

struct PicturePlan {
    ExportLayout sheet;
    double scale = 1;
};

struct ContactSheetPlan {
    ExportLayout sheet;
    PageSetup setup;
    std::shared_ptr<const Pagination> pagination;
};

struct BookPlan {
    Book book;
    BookOptions options;
    BookFormat format = BookFormat::Pdf;
};

/// What an export will write. Making it has changed nothing.
struct ExportPlan {
    /// With the options that an update repeats.
    ExportRequest request;
    /// The Board alternative serves the CSV list and the board with its pictures.
    std::variant<Board, PicturePlan, ContactSheetPlan, BookPlan, CopiesPlan> work = {};
    /// What the user may not expect, and should hear beforehand.
    QStringList remarks = {};

    /// The files that it writes, unless it writes a folder.
    [[nodiscard]] QStringList files() const;
};

/// The options that suit a board where none is given. A collage stands alone on one page, which is
/// turned to its shape, and has square corners.
[[nodiscard]] ExportOptions usualOptionsFor(const Board& board, ExportKind kind);

/// Exports one state of a board. It keeps what it has learnt of the board's files, so that a dialog
/// can prepare again at every keystroke. Any thread may use it, but only one at a time.
class ExportJob {
public:
    /// `scratchFolder` holds pasted pictures that have not been saved with a board yet. `records`
    /// may have read the folder already.
    ExportJob(Board board, QString boardPath, QString scratchFolder = {},
              FolderRecordReader records = {});

    [[nodiscard]] const Board& board() const { return *m_board; }
    [[nodiscard]] const QString& boardPath() const { return m_boardPath; }

    Result<ExportPlan> prepare(const ExportRequest& request, Progress& progress);
    /// What run() would do to the folder of a plan for copies.
    Result<FolderChanges> previewFolder(const ExportPlan& plan, Progress& progress);
    /// Writes the result whole or not at all, and never over the board or one of its files.
    Result<ExportReport> run(const ExportPlan& plan, Progress& progress);

private:
    Status checkDocuments(const Board& part, Progress& progress);
    Status planBook(ExportPlan& plan, const BoardPart& part, Progress& progress);
    Status planFolder(ExportPlan& plan, const BoardPart& part, Progress& progress);
    Result<ExportReport> writeList(const Board& board, const QString& path, Progress& progress);

    std::shared_ptr<const Board> m_board;
    QString m_boardPath;
    QString m_scratchFolder;
    QHash<QString, FileStamp> m_checkedDocuments;
    PictureSizes m_pictureSizes;
    FileSurvey m_bookFiles;
    CopySurvey m_copyFiles;
    KnownContents m_contents;
    FolderRecordReader m_records;
};

} // namespace swapgrid
