#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"
#include "formats/lists_shape.h"

#include <QString>
#include <QStringList>

#include <variant>
#include <vector>

// Tiles from and to plain text and CSV. The pictures are never looked at.
//
// Reading a list has three stages:
//
// 1. Decode the text and normalise its line ends (lists.cpp).
//
// 2. Guess its shape from the first rows: the separator, the header, and each column's use
// (lists_shape.h). ListOptions override the guesses, and previewList() stops here.
//
// 3. Split the whole text into rows (lists_rows.h), and make tiles of them (lists_tiles.h).
namespace swapgrid {

struct List {
    /// With a heading before each section. Tiles have a cell if the list gives one; it is
    /// unchecked.
    std::vector<TilePtr> tiles = {};
    /// Each line or value that was passed over, with the reason.
    QStringList problems = {};
    /// What was decided without being sure: the encoding, the header, a column's use.
    QStringList guesses = {};
    /// If each cell of a table became a tile or an empty slot, how many make a row; otherwise 0.
    int tableWidth = 0;
};

/// Text from the clipboard or a drop. A picture in it needs an absolute path.
struct PastedText {
    QString text;
};
/// The path of a file, or pasted text.
using ListInput = std::variant<QString, PastedText>;

/// The beginning of a list as it would be read, for the user to check.
struct ListPreview {
    std::vector<ListRow> rows;
    ListShape shape; ///< its guesses include the encoding
    QString encoding;
};

/// Whether the name ends in .csv, .tsv or .txt, in any letter case.
[[nodiscard]] bool isListName(const QString& path);
/// Whether the name is that of a spreadsheet workbook, which readList() refuses with advice.
[[nodiscard]] bool isWorkbookName(const QString& path);

/// One tile a row, with or without a header. Pictures are relative to the file. Pasted cells that
/// do not look like such a list are a chart: see ListShape::isChart.
Result<List> readList(const ListInput& input, PictureNameTest isPicture,
                      const ListOptions& options = {}, Progress* progress = nullptr);
Result<ListPreview> previewList(const ListInput& input, PictureNameTest isPicture,
                                const ListOptions& options = {});

/// Replaces the file whole or not at all with a CSV that readList() reads back unchanged, empty
/// slots included, and in which a spreadsheet finds no formula.
Status writeCsv(const Board& board, const QString& path, Progress* progress = nullptr);

} // namespace swapgrid
