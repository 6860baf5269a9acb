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
    QString summary = {};     ///< what an update has changed
};

/// What an export does about a picture that it cannot read.
enum class IfMissing { Fail, Skip };

/// For a page of a document, the cause also says which.
[[nodiscard]] MissingPicture missingPicture(const Picture& picture, const QString& cause);

/// The error of an export that would be empty. It names the first few pictures.
[[nodiscard]] Error noneCanBeRead(const MissingPictures& missing);

/// The first few `names`, and how many more there are.
[[nodiscard]] QString shortList(const QStringList& names);

/// Why the file cannot be copied, or nothing if it can.
[[nodiscard]] QString whyUnreadable(const QString& path);

/// "path: cause", once for each picture however many tiles show it.
[[nodiscard]] QStringList describe(const MissingPictures& missing);

} // namespace swapgrid
