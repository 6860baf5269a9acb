#pragma once

#include "board/edits.h"

// How a board follows a document whose pages have changed.

namespace swapgrid {

/// The tile of a page that has got another number. A title that only names the page follows it.
[[nodiscard]] TilePtr withPageNumber(const TilePtr& tile, int page);

/// For each page of `before`, its number in `after`, or 0 if it has gone. Pages with equal digests
/// are paired. The pages between two such pairs are taken to have been edited, and are paired in
/// order, if their count has not changed.
[[nodiscard]] std::vector<int> matchPages(const QByteArrayList& before,
                                          const QByteArrayList& after);

struct TakenPages {
    /// Selects the new pages.
    Edit edit = {};
    int added = 0;
    int gone = 0;
    /// A page that the user had removed could not be matched, so it may be among the new pages.
    bool mayRestoreRemoved = false;

    /// What changed, in whole sentences for the user.
    [[nodiscard]] QString summary() const;
};

/// Updates the board to the present state of the `changed` documents. Each tile goes on showing the
/// same page under its new number, and removed pages stay removed. A new page comes in after the
/// page before it.
Result<TakenPages> takePagesEdit(const Board& board, const DocumentPrints& changed);

} // namespace swapgrid
