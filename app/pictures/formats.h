#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>

// Which files count as pictures. Nothing here touches the disk.
namespace swapgrid {

/// In lower case, without the dot, sorted. With those of HEIC, RAW and other photos that this
/// installation may have no decoder for: they get a tile all the same.
[[nodiscard]] const QStringList& pictureSuffixes();
/// Whether the name ends in one of them, in any letter case.
[[nodiscard]] bool isPictureName(const QString& path);
/// Whether the name is that of a camera's RAW file.
[[nodiscard]] bool isRawName(const QString& path);

/// "cbz" and "pdf": files that are read page by page, and are not pictures by their name.
[[nodiscard]] const QStringList& documentSuffixes();
[[nodiscard]] bool isDocumentName(const QString& path);

/// Whether a file's first 16 bytes are those of a common picture format.
[[nodiscard]] bool startsAsPicture(const QByteArray& head);
/// "HEIC", "RAW" and so on for a file known to be of a format that cannot be shown; else empty.
[[nodiscard]] QString formatWithoutDecoder(const QString& suffix, const QByteArray& head);

} // namespace swapgrid
