#pragma once

#include "export/book/book.h"

class QIODevice;

namespace swapgrid {

/// Fails, naming the library, if this build cannot write a CBZ.
Status checkCbzWriter();

/// Replaces the file whole or not at all. A JPEG, PNG, GIF or WebP that is not rotated keeps its
/// picture data; any other page becomes a PNG. Chapters become bookmarks in a ComicInfo.xml.
Result<ExportReport> exportCbz(const Book& book, const BookOptions& options, const QString& path,
                               Progress& progress);

/// Writes a book whose pages all come from one CBZ, each with its own bytes whatever its format.
Status writeComicExcerpt(const Book& book, QIODevice& device, Progress& progress);

} // namespace swapgrid
