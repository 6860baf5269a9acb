#pragma once

#include <QStringList>

namespace swapgrid {

/// Offers any work that a crash left behind, then opens a window for each board among `inputs` and
/// one for all the rest; or, with neither, the last board used. A newcomer gets the sample.
void openEditor(const QStringList& inputs);

} // namespace swapgrid
