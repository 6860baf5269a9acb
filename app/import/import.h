#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"
#include "import/sort_keys.h"

#include <QString>
#include <QStringList>

#include <optional>
#include <vector>

namespace swapgrid {

struct ImportOptions {
    bool recursive = false;
    /// Without one, the inputs keep the order given, and a folder's pictures go by name.
    std::optional<SortKey> sort = SortKey::Name;
    /// Whether `sort` also applies to the rows of lists: set it when the user asked for a sort.
    bool sortLists = false;
};

struct Import {
    std::vector<TilePtr> tiles;
    /// The name of the one folder or list that the tiles came from, or empty.
    QString title;
    /// One "path: cause" for each input that is missing or unreadable, or was read only in part.
    QStringList problems;
    /// Whether an input is missing or may not be read, or is a list that gave nothing.
    bool lacksAnInput = false;
    // What was passed over in folders.
    int hidden = 0;
    int nonPictures = 0;
    int subfolders = 0;

    /// "Added 24 pictures. Passed over 2 hidden files and 1 file that is not a picture."
    [[nodiscard]] QString summary() const;
};

/// Makes tiles of picture files, folders and lists (.csv, .tsv, .txt) without decoding a picture.
/// One that cannot be shown keeps its tile. Fails, saying why, if there is no tile at all or there
/// are more than a board holds.
Result<Import> importInputs(const QStringList& paths, const ImportOptions& options,
                            Progress& progress);

/// A new board of the tiles, in insert mode if any is a picture.
[[nodiscard]] Board boardFrom(Import imported);

} // namespace swapgrid
