#pragma once

#include "base/progress.h"
#include "base/result.h"

#include <QIODevice>
#include <QStringList>

namespace swapgrid {

/// Writes a PDF, CBZ or TIFF cut down to `pages`, which count from 1, in the same format and with
/// the same password. Its pages are in the order given. `device` must be empty, seekable, and open
/// for reading too. Returns remarks; an error names the file.
Result<QStringList> writeExcerpt(const QString& file, const QList<int>& pages, QIODevice& device,
                                 Progress& progress);

} // namespace swapgrid
