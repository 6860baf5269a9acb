#pragma once

#include "base/progress.h"
#include "board/sections.h"
#include "export/files/folder_changes.h"
#include "export/files/name_pattern.h"

// Copies of a board's pictures, named so that name order is board order. planCopies() says which
// files are wanted, and writeFolder() makes them.
namespace swapgrid {

inline constexpr int maxCopySide = 30'000;

struct CopyOptions {
    /// The long side of JPEG copies in pixels; 0 to copy the originals and their followers.
    int size = 0;
    int quality = 90;
    QString pattern = usualNamePattern;
    bool sectionFolders = false;
    bool update = false;
    ExportScope scope = {};
};

/// What planning must know from the disk, so that a dialog can plan again at every keystroke.
struct CopySurvey {
    struct File {
        QString path = {};
        QByteArray state = {}; ///< stateOfSource()
        QString problem = {};
    };
    struct Shot {
        File picture = {};
        std::vector<File> followers = {};
        QByteArray format = {}; ///< PictureInfo::format, for a page or a rotated picture
    };

    QHash<const Tile*, Shot> shots;
    QStringList inputs; ///< FolderPlan::inputs
};

Result<CopySurvey> surveyForCopies(const Board& board, Progress& progress);

struct CopyPlan {
    FolderPlan folder = {};
    /// What the user may not expect: numbers unlike the board's, conversions, files left behind.
    QStringList remarks = {};
};

/// Touches no file. Fails for a pattern that is wrong or would give two files one name.
Result<CopyPlan> planCopies(const Board& board, const CopySurvey& survey,
                            const CopyOptions& options);

} // namespace swapgrid
