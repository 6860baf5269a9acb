#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"

#include <QString>
#include <QStringList>

#include <utility>
#include <vector>

namespace swapgrid {

struct Relink {
    /// A slot and the new path of its picture, in slot order.
    std::vector<std::pair<int, QString>> found;
    /// The same slots' tiles, with their pictures and companions relinked.
    std::vector<std::pair<int, TilePtr>> replacements;
    /// The board's sources, with the folders and removed pictures relinked that moved with those
    /// found.
    Sources sources;
    /// The old paths of the pictures that are still missing, each once, in slot order.
    QStringList missing;
    /// How many of those had several equally good matches.
    int ambiguous = 0;

    /// "Found 22 missing pictures. 2 are still missing."
    [[nodiscard]] QString summary() const;
};

/// The slots whose picture file does not exist.
Result<std::vector<int>> slotsMissingPictures(const std::vector<TilePtr>& tiles,
                                              Progress& progress);

/// Looks for the missing pictures in `folder` and below, by name in any letter case. Among files of
/// one name, the one whose folders best match the end of the old path wins; a tie is not guessed.
/// A companion is looked for beside its picture.
Result<Relink> findMissingPictures(const Board& board, const QString& folder, Progress& progress);
Result<Relink> findMissingPictures(const std::vector<TilePtr>& tiles, const QString& folder,
                                   Progress& progress);

} // namespace swapgrid
