#pragma once

#include "base/result.h"
#include "formats/lists_options.h"

#include <QStringList>

// The words that head the columns of a list.
namespace swapgrid {

/// The heading that an exported CSV gives the column.
[[nodiscard]] QString headingOf(ColumnUse use);

/// The use that each heading names. Of two columns with one use, the plainer word gets it.
[[nodiscard]] QList<ColumnUse> usesNamedBy(const QStringList& headings);

/// Whether a heading for the title column, such as "Label", could just as well be a tile's title.
[[nodiscard]] bool isEverydayWord(const QString& heading);

/// Gives the titles to the column with the `wanted` heading, or else with that number from 1.
Status chooseTitleColumn(QList<ColumnUse>& uses, const QStringList& headings,
                         const QString& wanted);

} // namespace swapgrid
