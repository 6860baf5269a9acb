#pragma once

#include "formats/lists_rows.h"

#include <QString>
#include <QStringView>

// Works out how a list is laid out from its first rows.
namespace swapgrid {

enum class ListOrigin { Csv, Text, Paste };

/// Each counts from 0, and is -1 if the list has no such column.
struct ListColumns {
    int title = -1;
    int image = -1;
    int color = -1;
    int kind = -1;
    int span = -1;
    int pinned = -1;
};

struct ListShape {
    enum class Layout {
        Columns, ///< a tile for each row
        Cells,   ///< a tile for each cell
    };

    ListDialect dialect = {};
    Layout layout = Layout::Cells;
    ListColumns columns = {};
    int headerLine = 0;     ///< the tiles begin after the row on this line; 0 if there is no header
    int unnamedColumns = 0; ///< those with text that go unused for want of a header
};

[[nodiscard]] ListShape shapeOfList(QStringView text, ListOrigin origin);

/// "#rgb" or "#rrggbb". A colour's name alone is more likely a word.
[[nodiscard]] bool isColorCode(const QString& text);
/// Whether the text ends in the suffix of a common picture format.
[[nodiscard]] bool namesPicture(const QString& text);

} // namespace swapgrid
