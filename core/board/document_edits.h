#pragma once

#include "board/edits.h"

// How a board follows a document whose pages have changed.

namespace swapgrid {

/// For each page of `before`, its number in `after`, or 0 if it has gone. Pages with equal digests
/// are paired. So are those between two such pairs, if there are as many as before: they were
/// edited.
[[nodiscard]] std::vector<int> matchPages(const QByteArrayList& before,
                                          const QByteArrayList& after);

struct TakenPages {
    /// It selects the new pages.
    Edit edit = {};
    int added = 0;
    int gone = 0;
    /// A page that was removed from the board is not recognised, and may be among the new ones.
    bool mayRestoreRemoved = false;

    /// Whole sentences.
    [[nodiscard]] QString summary() const;
};

/// Takes the `changed` documents as they are now. Each tile goes on showing the same page under its
/// new number, and removed pages stay removed. A new page comes in after the page before it.
Result<TakenPages> takePagesEdit(const Board& board, const DocumentPrints& changed);

} // namespace swapgrid
