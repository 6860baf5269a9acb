#pragma once

#include "export/book/book.h"

class QIODevice;

namespace swapgrid {

/// Fails, naming the library, if this build cannot write a PDF page by page.
Status checkPdfWriter();

/// Replaces the file whole or not at all. JPEGs keep their bytes, other pictures their pixels, and
/// PDF pages their text, links, bookmarks and form fields. Memory does not grow with the pictures.
Result<ExportReport> exportPdfBook(const Book& book, const BookPaper& paper, const QString& path,
                                   Progress& progress);

/// One page of a PDF as a PDF of its own.
Result<QByteArray> singlePagePdf(const BookPage& page);

} // namespace swapgrid
