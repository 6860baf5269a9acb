#pragma once

#include <QByteArray>
#include <QImage>
#include <QString>
#include <QStringList>

// The one list of formats: which files count as pictures and documents.
namespace swapgrid {

enum class FileKind {
    Other,
    Picture,
    Tiff, ///< one picture or several pages: ask pageCount()
    Pdf,
    Comic,
};

/// What the file holds, by its first bytes; by its name if they do not tell or cannot be read. So
/// a PDF named doc.jpg is a Pdf, and a JPEG named scan.pdf a Picture.
[[nodiscard]] FileKind kindOfFile(const QString& path);
/// Whether such a file is always read page by page.
[[nodiscard]] constexpr bool isDocument(FileKind kind) {
    return kind == FileKind::Pdf || kind == FileKind::Comic;
}

/// In lower case, without the dot, sorted. They include formats that this build has no decoder
/// for, because such a picture gets a tile all the same.
[[nodiscard]] const QStringList& pictureSuffixes();
/// Whether the name ends in one of them, in any letter case.
[[nodiscard]] bool isPictureName(const QString& path);
/// Whether the name is that of a camera's RAW file.
[[nodiscard]] bool isRawName(const QString& path);

/// "cbz" and "pdf": files that are read page by page, and are not pictures by their name.
[[nodiscard]] const QStringList& documentSuffixes();
[[nodiscard]] bool isDocumentName(const QString& path);

/// The format of a file, as PictureInfo::format names it: by its first 16 bytes or else by its
/// name. Empty for a format that only Qt's plugins can tell.
[[nodiscard]] QByteArray formatOf(const QString& path, const QByteArray& head);
/// The same, reading those bytes.
[[nodiscard]] QByteArray formatOfFile(const QString& path);

/// Names this program in a picture of a board, which is then not taken for a new picture.
void markAsExportedSheet(QImage& image);
/// Reads the file's header.
[[nodiscard]] bool isExportedSheet(const QString& path);

} // namespace swapgrid
