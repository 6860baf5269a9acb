#pragma once

#include "export/book/book.h"

namespace swapgrid {

/// Fails, naming the library, if this build cannot write a CBZ.
Status checkCbzWriter();

/// Replaces the file whole or not at all. A JPEG, PNG, GIF or WebP that is not rotated keeps its
/// bytes; any other page becomes a PNG. Chapters become bookmarks in a ComicInfo.xml.
Result<ExportReport> exportCbz(const Book& book, const QString& path, Progress& progress);

} // namespace swapgrid
