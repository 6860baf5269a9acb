#pragma once

#include <QByteArray>

namespace swapgrid {

/// QPdfWriter tells readers that a glyph stands for the lowest character that has it, so a search
/// finds neither 日 (it became a Kangxi radical) nor
/// "first" (a ligature). Given one write of QPdfWriter's, this mends it if it is such a table.
/// The length never changes, so the file's offsets stay true.
[[nodiscard]] QByteArray withSearchableText(const QByteArray& written);

} // namespace swapgrid
