#pragma once

#include "export/book/book.h"
#include "export/book/pdf/pdf_objects.h"

namespace swapgrid {

class SourceDocument;

struct Bookmark {
    PdfObject entries; ///< its title, style, and destination or action, as objects of the target
    int page = -1;     ///< the book's page that it leads to or stands near
    bool isOpen = false;
    std::vector<Bookmark> children = {};
};

using Bookmarks = std::vector<Bookmark>;

/// The source's bookmarks to pages that are kept. The children of a dropped one take its place.
/// Those that were in page order are in page order again.
[[nodiscard]] Bookmarks readBookmarks(SourceDocument& source);

/// Gives each chapter a bookmark, with the sources' bookmarks to its pages under it.
void writeBookmarks(QPDF& pdf, std::vector<Bookmarks> ofSources,
                    const std::vector<Chapter>& chapters, const std::vector<PdfObject>& pages);

} // namespace swapgrid
