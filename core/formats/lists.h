#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"
#include "formats/lists_shape.h"

#include <QString>
#include <QStringList>

#include <vector>

// Tiles from and to plain text and CSV. The pictures are never looked at.
namespace swapgrid {

struct List {
    /// With a heading before each section. Tiles have a cell if the list gives one; it is
    /// unchecked.
    std::vector<TilePtr> tiles = {};
    /// Each line or value that was passed over, with the reason.
    QStringList problems = {};
    /// What was decided without being sure: the encoding, the header, a column's use.
    QStringList guesses = {};
};

/// The beginning of a list as it would be read, for the user to check.
struct ListPreview {
    std::vector<ListRow> rows;
    ListShape shape; ///< its guesses include the encoding
    QString encoding;
};

/// Whether the name ends in .csv, .tsv or .txt, in any letter case.
[[nodiscard]] bool isListName(const QString& path);
/// Whether the name is that of a spreadsheet program's own file. readList() says what to do.
[[nodiscard]] bool isWorkbookName(const QString& path);

/// One tile a row, with or without a header. Pictures are relative to the file.
Result<List> readList(const QString& path, PictureNameTest isPicture,
                      const ListOptions& options = {}, Progress* progress = nullptr);
Result<ListPreview> previewList(const QString& path, PictureNameTest isPicture,
                                const ListOptions& options = {});

/// Pasted text: a card for each line or colour code, a picture for each absolute path of one.
/// Spreadsheet cells are read as a list if they have its header or its kinds of column; otherwise
/// each is a tile, and an empty one is an empty slot.
Result<List> parsePastedText(const QString& text, PictureNameTest isPicture);

/// Replaces the file whole or not at all with a CSV that readList() reads back unchanged, empty
/// slots included, and in which a spreadsheet finds no formula.
Status writeCsv(const Board& board, const QString& path, Progress* progress = nullptr);

} // namespace swapgrid
