#pragma once

#include "base/progress.h"
#include "board/document_edits.h"

// A tile knows its page by number, so a page inserted into the document would put other pages on
// the board. The board's fingerprints tell when that has happened.

namespace swapgrid {

struct DocumentCheck {
    /// The new value for Board::documents: its fingerprints that are still needed, and fresh ones
    /// for documents that have none.
    DocumentPrints remembered = {};
    /// The documents whose pages differ from those remembered, as they are now.
    DocumentPrints changed = {};
};

/// Reads each document once. One that is missing or locked is left as the board remembers it.
[[nodiscard]] DocumentCheck checkDocuments(const QStringList& files,
                                           const DocumentPrints& remembered, Progress& progress);

/// takePagesEdit() for the board's documents that have changed. The edit is empty if none has.
Result<TakenPages> takeChangedPages(const Board& board, Progress& progress);

/// Fails, naming the document, if one of `files` has changed since the board took its pages.
Status checkDocumentsUnchanged(const Board& board, QStringList files, Progress& progress);

} // namespace swapgrid
