#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace swapgrid {

/// What a column of a list holds. An exported CSV has its columns in this order.
enum class ColumnUse {
    Title,
    Image,
    Color,
    Kind,
    Span,
    Pinned,
    Section,
    Note,
    Column,
    Row,
    Page,
    Rotate,
    Crop,
    Focus,
    Companions,
    Folded,
    Excluded,
    Unused,
};

/// Whether a name is that of a picture file. The formats are the application's to know.
using PictureNameTest = bool (*)(const QString&);

/// What the user says about a list, in place of our guesses.
struct ListOptions {
    QString encoding = {};
    std::optional<bool> hasHeader = {};
    /// A heading, or a number from 1.
    QString titleColumn = {};
    /// The use of every column. Empty leaves them to the headings and the contents.
    QList<ColumnUse> uses = {};
    /// Each cell is a tile, as in a timetable; or each row is.
    std::optional<bool> isChart = {};
};

} // namespace swapgrid
