#pragma once

#include "formats/lists.h"

namespace swapgrid {

// The values of the column "kind", which tells an empty slot from a blank card and a stray row.
inline constexpr QStringView emptyKind = u"empty";
inline constexpr QStringView cardKind = u"card";
inline constexpr QStringView pictureKind = u"picture";
inline constexpr QStringView sectionKind = u"section";

struct ListContext {
    ListOrigin origin;
    QString folder; ///< that the pictures are relative to
    PictureNameTest isPicture;
};

/// Turns the rows of a list of a known shape into tiles.
Result<List> tilesOfList(QStringView text, const ListShape& shape, const ListContext& source,
                         Progress& progress);

} // namespace swapgrid
