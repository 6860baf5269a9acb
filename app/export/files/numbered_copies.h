#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"
#include "export/missing_pictures.h"

#include <QString>
#include <QStringList>

#include <vector>

// Copies of a board's pictures, named so that name order is board order.
namespace swapgrid {

struct FileCopy {
    QString source;
    QString name;
};

struct NumberedCopy {
    /// The picture, then its sidecars.
    std::vector<FileCopy> files;
    /// Why the picture cannot be copied, if it cannot. Its number then stays unused.
    QString problem;
};

/// One entry for each tile with a picture; entry 0 has the number 1.
using CopyPlan = std::vector<NumberedCopy>;

/// Looks at the pictures and their sidecars (x.xmp and x.jpg.xmp), and writes nothing.
Result<CopyPlan> planCopies(const Board& board, Progress& progress);
[[nodiscard]] MissingPictures missingFrom(const CopyPlan& plan);

struct Clash {
    int entry = 0; ///< in the plan
    QString name;  ///< of the file that is in the way
};

/// The files in `folder` that have a planned name, in any letter case, by name. So are copies of
/// the same pictures under other numbers, which would mix two orders in one folder.
[[nodiscard]] std::vector<Clash> clashesIn(const QString& folder, const CopyPlan& plan);

/// Makes all the copies, and `folder` if need be; or, after a clash, a failure or a cancel,
/// nothing.
Result<MissingPictures> writeCopies(const CopyPlan& plan, const QString& folder,
                                    Progress& progress);

} // namespace swapgrid
