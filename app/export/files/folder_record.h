#pragma once

#include "base/result.h"

#include <QByteArray>
#include <QMap>
#include <QSet>
#include <QString>

// What an export remembers in its folder, so that a later run knows its own files from others.
// Names are relative to the folder.
namespace swapgrid {

/// Lists the files of finished exports.
inline constexpr QLatin1StringView recordName(".swapgrid-copies");
/// Holds new files until all are whole, and files on their way to another name. It is there only
/// during an export, or after one was killed.
inline constexpr QLatin1StringView stagingName(".swapgrid-part");
/// Lists the files that an unfinished export has written or may move.
inline constexpr QLatin1StringView journalName(".swapgrid-part/journal");

/// Its fields are digests, so the record tells whoever gets the folder nothing about the originals.
struct WrittenFile {
    QByteArray origin = {}; ///< PlannedFile::origin
    QByteArray recipe = {}; ///< PlannedFile::recipe
    QByteArray digest = {}; ///< of the contents
    qint64 size = 0;
    qint64 modified = 0; ///< milliseconds since 1970
};

using WrittenFiles = QMap<QString, WrittenFile>;

struct FolderRecord {
    /// The listed files that are there with their size. Only their digest can prove them unchanged.
    WrittenFiles own = {};
    /// The listed files that someone has changed.
    WrittenFiles edited = {};
    /// Those of `own` that a killed export left.
    QSet<QString> unfinished = {};
};

/// Empty for a folder without a record, or with one that cannot be read.
[[nodiscard]] FolderRecord readFolderRecord(const QString& folder);
Status writeFileList(const WrittenFiles& files, const QString& path);

} // namespace swapgrid
