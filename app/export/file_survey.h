#pragma once

#include "base/progress.h"
#include "board/board.h"
#include "export/missing_pictures.h"

#include <QHash>

namespace swapgrid {

/// What a book must know of a board's files before it is planned. Each is looked at once.
struct FileSurvey {
    struct File {
        QByteArray format = {}; ///< by its content, as formatOf() names it
        Result<int> pageCount = 1;
    };

    /// A file that is not listed counts as one readable picture.
    QHash<QString, File> files = {};

    [[nodiscard]] QByteArray formatOf(const QString& file) const {
        return files.value(file).format;
    }
    /// Why the picture cannot be read; empty if it can.
    [[nodiscard]] QString problemOf(const Picture& picture) const;
};

/// With IfMissing::Skip, pictures are also decoded, to find damage behind a good header. Otherwise
/// such damage may only show when the export reaches it.
Result<FileSurvey> surveyFiles(const Board& board, IfMissing ifDamaged, Progress& progress);

/// Decodes the picture, small, and fails with the decoder's reason.
Status checkDecodes(const Picture& picture);

} // namespace swapgrid
