#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"

#include <QString>
#include <QStringList>

#include <vector>

// Tiles from and to plain text and CSV. The pictures are never looked at.
namespace swapgrid {

struct List {
    std::vector<TilePtr> tiles;
    /// What was left out of tiles that were made all the same, each with its line.
    QStringList problems;
};

/// Whether the name ends in .csv, .tsv or .txt, in any letter case.
[[nodiscard]] bool isListName(const QString& path);

/// One tile a row, from the columns title, image and color, with or without a header. Pictures are
/// relative to the file. Empty rows are passed over.
Result<List> readList(const QString& path, Progress* progress = nullptr);

/// Pasted text: a card for each line or colour code, a picture for each absolute path of one.
/// Spreadsheet cells are read as a list if they have its header or its kinds of column; otherwise
/// each is a tile, and an empty one is an empty slot.
Result<List> parsePastedText(const QString& text);

/// Replaces the file whole or not at all with a CSV that readList() reads back unchanged, empty
/// slots included, and in which a spreadsheet finds no formula.
Status writeCsv(const Board& board, const QString& path, Progress* progress = nullptr);

} // namespace swapgrid
