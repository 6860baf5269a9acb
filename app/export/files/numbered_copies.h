#pragma once

#include "base/progress.h"
#include "export/book/pdf_book.h"
#include "export/export_options.h"
#include "export/files/copy_names.h"
#include "export/files/folder_plan.h"
#include "formats/folder_record.h"

// Copies of a board's pictures, named so that name order is board order. planCopies() says which
// files are wanted, and writeFolder() makes them.

namespace swapgrid {

struct CopyOptions {
    QString pattern = usualNamePattern;
    bool sectionFolders = false;
    /// With a size of 0 the originals and their followers are copied; otherwise JPEGs are made.
    BookOptions pictures = {};
    /// Resized copies are cut to what their tiles show.
    bool asFramed = false;
};

/// Whether tiles cut their pictures to their own shape, so that `asFramed` makes a difference.
[[nodiscard]] bool framesPictures(const GridSettings& grid);

/// What planning must know from the disk.
struct CopySurvey {
    struct File {
        QString path = {};
        QString problem = {};
    };
    struct Shot {
        QString problem = {};
        std::vector<File> followers = {};
        QByteArray fileFormat = {}; ///< formatOfFile()
        QByteArray format = {};     ///< that of the page, in a CBZ
    };
    QHash<const Tile*, Shot> shots = {};
};

/// Adds the tiles of `board` that the survey lacks.
Status surveyForCopies(CopySurvey& survey, const Board& board, Progress& progress);

struct CopiesPlan {
    FolderPlan folder = {};
    /// What the user may not expect: numbers unlike the board's, conversions, files left behind.
    QStringList remarks = {};
    /// Makes the copies of PDF pages, and has more remarks afterwards.
    std::shared_ptr<PageCopier> pageCopier = {};
};

/// Touches no file. Fails for a pattern that is wrong or would give two files one name.
Result<CopiesPlan> planCopies(const Board& board, const BoardPart& part, const CopySurvey& survey,
                              const CopyOptions& options);

/// The options with which the copies of `part` were written into `folder`, even if they have been
/// deleted since. Where they differ, those of resized copies win, because full copies would
/// disclose what these left out.
[[nodiscard]] ExportOptions recordedOptions(FolderRecordReader& records, const QString& folder,
                                            const Board& board, const BoardPart& part);

/// FolderPlan::sectionsOfPart.
[[nodiscard]] QSet<QByteArray> wholeSectionsOf(const Board& board, const BoardPart& part);

} // namespace swapgrid
