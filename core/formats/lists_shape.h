#pragma once

#include "base/result.h"
#include "formats/lists_options.h"
#include "formats/lists_rows.h"

// Works out how a list is laid out from its first rows.
namespace swapgrid {

enum class ListOrigin { Csv, Text, Paste };

struct ListShape {
    ListDialect dialect = {};
    /// Each column's use, if each row is a tile. If empty, each cell is a picture, a colour or a
    /// card.
    QList<ColumnUse> uses = {};
    /// The rows have several cells, and each is a tile that is to keep its place.
    bool isChart = false;
    int headerLine = 0; ///< the tiles begin after the row on this line; 0 if there is no header
    /// A sentence for each thing that was decided without being sure.
    QStringList guesses = {};
};

/// Fails if the options name a column that the list does not have.
Result<ListShape> shapeOfList(QStringView text, ListOrigin origin, const ListOptions& options,
                              PictureNameTest isPicture);

/// "#rgb" or "#rrggbb". A colour's name alone is more likely a word.
[[nodiscard]] bool isColorCode(const QString& text);

} // namespace swapgrid
