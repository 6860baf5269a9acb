#pragma once

#include "export/book/book.h"

class QIODevice;

namespace swapgrid {

/// Fails, naming the library, if this build cannot write a CBZ.
Status checkCbzWriter();

/// A JPEG, PNG, GIF or WebP that is not rotated keeps its picture data; any other page becomes a
/// PNG. Chapters become bookmarks in a ComicInfo.xml.
Result<ExportReport> writeCbz(const Book& book, const BookOptions& options, QIODevice& device,
                              Progress& progress);

/// Writes a book whose pages all come from one CBZ, each with its own bytes whatever its format.
Status writeComicExcerpt(const Book& book, QIODevice& device, Progress& progress);

} // namespace swapgrid
