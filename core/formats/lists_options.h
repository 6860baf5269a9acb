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

/// Whether a name is that of a picture file. The application supplies it, since it has the
/// decoders.
using PictureNameTest = bool (*)(const QString&);

/// What the user says about a list, in place of our guesses.
struct ListOptions {
    QString encoding = {};
    std::optional<bool> hasHeader = {};
    /// A heading, or a number from 1.
    QString titleColumn = {};
    /// The use of every column. Empty leaves them to the headings and the contents.
    QList<ColumnUse> uses = {};
    /// True makes a tile of each cell, as in a timetable; false makes a tile of each row.
    std::optional<bool> isChart = {};
};

} // namespace swapgrid
