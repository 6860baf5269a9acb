#pragma once

#include "export/book/book.h"

// From a book to its files: one PDF or CBZ, or one for each section.
namespace swapgrid {

enum class BookFormat { Pdf, Cbz };

/// Fails, naming the library, if this build cannot write the format.
Status checkBookWriter(BookFormat format);

struct BookFile {
    QString path;
    Book book;
};

/// A book for each section, named as `path` is with "-01 Title" and so on added. Pages before the
/// first section make a book too.
[[nodiscard]] std::vector<BookFile> filesOfSections(const Book& book, const QString& path);

/// Replaces the files whole, or none of them. They are all in one folder. Their reports are merged,
/// with each remark once.
Result<ExportReport> exportBooks(const std::vector<BookFile>& files, BookFormat format,
                                 const BookOptions& options, Progress& progress);

/// About how large the book's file will be, from a few of its pages. It writes no file.
Result<qint64> expectedBytes(const Book& book, BookFormat format, const BookOptions& options,
                             Progress& progress);

} // namespace swapgrid
