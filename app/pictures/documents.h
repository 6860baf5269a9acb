#pragma once

#include "base/result.h"
#include "board/picture.h"

#include <QByteArray>
#include <QString>

// Files that hold several pages: PDF, TIFF and CBZ. Safe on any thread. As in decode.h, an error is
// a short reason without the path.
namespace swapgrid {

inline constexpr int maxDocumentPages = 20'000;
/// The most that one page of a CBZ may unpack to, and the most that all its pages may.
inline constexpr qint64 maxComicPageBytes = qint64{256} << 20;
inline constexpr qint64 maxComicBytes = qint64{16} << 30;

/// At least 1, which is also the answer for an ordinary picture. Fails for a file that is missing,
/// damaged, locked or past a limit, or that this build has no decoder for.
Result<int> pageCount(const QString& file);

/// Whether the file is a PDF that cannot be read until unlockDocument() is given its password.
[[nodiscard]] bool needsPassword(const QString& file);
/// Whether the password opens the file. If so it is kept, in memory only, until the program ends.
[[nodiscard]] bool unlockDocument(const QString& file, const QString& password);
/// The password that unlocked the file, or empty.
[[nodiscard]] QString passwordOf(const QString& file);

struct ComicPage {
    /// The member's path within the archive. It is the archive's text: never use it as a file path.
    QString name;
    QByteArray bytes;
};

/// A CBZ's pages are its picture members, in the order of orderByPath(). It may be a ZIP, 7z or
/// RAR archive.
Result<ComicPage> readComicPage(const Picture& page);
/// The archive's ComicInfo.xml; empty if it has none of at most 1 MiB.
[[nodiscard]] QByteArray readComicInfo(const QString& file);

} // namespace swapgrid
