#pragma once

#include "formats/lists_options.h"

#include <QStringList>

// The words that head the columns of a list.
namespace swapgrid {

/// The heading that an exported CSV gives the column.
[[nodiscard]] QString headingOf(ColumnUse use);

/// The use that each heading names. Of two columns with one use, the plainer word gets it.
[[nodiscard]] QList<ColumnUse> usesNamedBy(const QStringList& headings);

} // namespace swapgrid
