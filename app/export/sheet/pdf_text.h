#pragma once

#include <QByteArray>

namespace swapgrid {

/// Repairs a font's ToUnicode table as QPdfWriter writes it. Qt maps each glyph to the lowest
/// character that uses it, so a search finds neither 日 (which becomes a Kangxi radical) nor
/// "first" (a ligature). `written` is one write of QPdfWriter's, and comes back unchanged unless it
/// is such a table. The length never changes, so the file's offsets stay true.
[[nodiscard]] QByteArray withSearchableText(const QByteArray& written);

} // namespace swapgrid
