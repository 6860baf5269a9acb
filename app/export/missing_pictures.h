#pragma once

#include "base/result.h"
#include "board/picture.h"

#include <QString>
#include <QStringList>

#include <vector>

namespace swapgrid {

/// A picture that an export had to do without.
struct MissingPicture {
    QString path;
    QString cause;
};

/// In board order.
using MissingPictures = std::vector<MissingPicture>;

/// What an export that succeeded has to tell the user.
struct ExportReport {
    MissingPictures missing = {};
    QStringList remarks = {}; ///< whole sentences
    /// Names each tile or heading whose text is not all shown on a sheet, in board order.
    QStringList cutText = {};
    /// For each file that an update has removed, a sentence that names it and says where it went.
    QStringList removals = {};
    QString summary = {}; ///< what an update has changed
};

/// What an export does about a picture that it cannot read.
enum class IfMissing { Fail, Skip };

/// For a page of a document, the cause also says which.
[[nodiscard]] MissingPicture missingPicture(const Picture& picture, const QString& cause);

/// The error of an export that would be empty. It names the first few pictures.
[[nodiscard]] Error noneCanBeRead(const MissingPictures& missing);

/// Fails, naming the pictures, unless there are none or they may be skipped. A missing picture
/// stops books and copies, because nothing in the result would show that it is missing.
Status checkNoneMissing(const MissingPictures& missing, IfMissing ifMissing);

/// The first few `names`, and how many more there are.
[[nodiscard]] QString shortList(const QStringList& names);

/// Why the file cannot be copied, or nothing if it can.
[[nodiscard]] QString whyUnreadable(const QString& path);

/// "path: cause", once for each picture however many tiles show it.
[[nodiscard]] QStringList describe(const MissingPictures& missing);

} // namespace swapgrid
