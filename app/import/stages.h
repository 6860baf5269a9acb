#pragma once

#include "import/import.h"

// The four stages of an import, which import.cpp runs in this order. Each has a file of its name,
// and notes in `imported` what the user is to be told.
namespace swapgrid {

/// A picture, a row of a list, or a whole document, whose pages are sorted as one.
struct FoundItem {
    TilePtr tile;          ///< null for a list's empty slot
    QList<int> pages = {}; ///< of a document, those to make tiles of
};

/// What one folder, one named file, or one section of a list holds.
struct Batch {
    enum class Origin { Folder, NamedFile, List };

    Origin origin = Origin::NamedFile;
    QString title = {};   ///< of its section, if sections are asked for; empty for none
    TilePtr heading = {}; ///< the heading that a list gave it
    std::vector<FoundItem> items = {};
};

/// Scan: lists what the inputs hold, without decoding a picture. A file's kind goes by its content.
/// The folders are entered in `imported.sources`.
Result<std::vector<Batch>> scanInputs(const QStringList& paths, const ImportOptions& options,
                                      Import& imported, Progress& progress);

/// Filter: takes out what `board` has or has had. A file that has appeared beside one of its
/// pictures becomes a companion, in `imported.replacements`.
void keepWhatIsNew(std::vector<Batch>& batches, const Board& board, const Novelty& novelty,
                   Import& imported);

/// Items that are sorted among themselves.
struct ImportPart {
    TilePtr heading = {};
    bool keepsOrder = false;
    std::vector<FoundItem> items = {};
};

/// Order: makes the batches into sections, or into one sequence, and sorts each.
Result<std::vector<ImportPart>> orderBatches(std::vector<Batch> batches,
                                             const ImportOptions& options, Import& imported,
                                             Progress& progress);

/// Tiles: the headings and the items, with a tile for each page of a document.
[[nodiscard]] std::vector<TilePtr> tilesOfParts(const std::vector<ImportPart>& parts);

} // namespace swapgrid
