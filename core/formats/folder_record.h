#pragma once

#include "base/files.h"

#include <QByteArray>
#include <QHash>
#include <QMap>
#include <QSet>
#include <QString>

// What an export remembers in its folder, so that a later run knows its own files from others.
// Names are relative to the folder. Paths and titles are kept only as digests, so the record tells
// whoever gets the folder nothing about the originals.

namespace swapgrid {

/// Lists the files of finished exports.
inline constexpr QLatin1StringView recordName(".swapgrid-copies");
/// Holds new files until all are whole, and files on their way to another name. It is there only
/// during an export, or after one was killed.
inline constexpr QLatin1StringView stagingName(".swapgrid-part");
/// Lists the files that an unfinished export has written or may move.
inline constexpr QLatin1StringView journalName(".swapgrid-part/journal");

/// Marks a folder of pictures that were saved with a board. Such a folder has no record.
inline constexpr QLatin1StringView savedPicturesMark(".swapgrid-saved");

struct WrittenFile {
    // Whose copy it is.
    QByteArray origin = {};  ///< the original's path and page
    QByteArray tile = {};    ///< shared by a picture and its followers; it survives a move
    QByteArray section = {}; ///< the title of the tile's section
    QString ending = {};     ///< what follows the stem that a tile's files share

    // How it was made.
    QByteArray content = {};   ///< the original's contentDigest()
    QByteArray stamp = {};     ///< changes with the original, so that it need not be read again
    QByteArray treatment = {}; ///< what was done to the original; empty for a plain copy
    QByteArray options = {};   ///< those of the export, as JSON
    /// Version 1 kept only `origin` and this digest of the original's path, size, time and
    /// treatment. An update works out the fields above, and then drops it.
    QByteArray recipe = {};

    // The file itself.
    QByteArray digest = {};
    qint64 size = 0;
    qint64 modified = 0; ///< milliseconds since 1970
};

using WrittenFiles = QMap<QString, WrittenFile>;

struct FolderRecord {
    /// A digest of the path of the board that wrote the folder; empty if that is not known.
    QByteArray board = {};
    /// The listed files that are there.
    WrittenFiles files = {};
    /// Those of them that a killed export left.
    QSet<QString> unfinished = {};
    /// The size and time that each of `files` has on the disk now, which an edit may have changed.
    QHash<QString, FileState> found = {};
};

/// Reads folders' records. An export looks at one several times, so the last is parsed again only
/// if its text has changed.
class FolderRecordReader {
public:
    /// Empty for a folder without a record, or with one that cannot be read.
    [[nodiscard]] FolderRecord read(const QString& folder);
    /// As read(), but it looks at none of the listed files, and so includes those that have gone.
    [[nodiscard]] FolderRecord readLists(const QString& folder);

private:
    QByteArray m_text;
    FolderRecord m_listed; // m_text, parsed
};

/// For each file of a journal, the name that it may have by now; empty if it stays where it is.
using NextNames = QHash<QString, QString>;

Status writeRecord(const FolderRecord& record, const QString& path);
/// Lists only those files of `record` that are among `names`.
Status writeJournal(const FolderRecord& record, const NextNames& names, const QString& path);

/// Tells exported copies from other files. It reads each folder's record only once.
class ExportedCopies {
public:
    /// The folder whose record lists the file, or whose mark covers it; empty if there is none.
    [[nodiscard]] QString folderOf(const QString& path);
    [[nodiscard]] bool contains(const QString& path) { return !folderOf(path).isEmpty(); }

private:
    QHash<QString, QSet<QString>> m_namesInFolder;
    QSet<QString> m_markedFolders;
};

} // namespace swapgrid
