#include "formats/settings_json.h"

#include <array>

namespace swapgrid {
namespace {

constexpr std::array gridKeysOfVersion2{QLatin1String("layout"), QLatin1String("rows"),
                                        QLatin1String("headings"), QLatin1String("numbering"),
                                        QLatin1String("captionPlace")};
constexpr std::array dragKeysOfVersion2{QLatin1String("sizes")};

} // namespace

QJsonObject readGrid(JsonFields& parent, GridSettings& grid, int version) {
    JsonFields fields(parent.take("grid"));
    fields.readInteger("columns", grid.columns, 0, maxColumns);
    fields.readInteger("tileWidth", grid.tileWidth, minTileSide, maxTileSide);
    fields.readInteger("tileHeight", grid.tileHeight, minTileSide, maxTileSide);
    fields.readInteger("gap", grid.gap, 0, maxGap);
    fields.readOption<Fit>("fit", grid.fit);
    fields.read("captions", grid.captions, toFlag);
    fields.read("numbers", grid.numbers, toFlag);
    if (version >= 2) {
        fields.readOption<LayoutKind>("layout", grid.layout);
        fields.readInteger("rows", grid.rows, 0, maxRows);
        fields.readOption<HeadingPlace>("headings", grid.headings);
        fields.readOption<Numbering>("numbering", grid.numbering);
        fields.readOption<CaptionPlace>("captionPlace", grid.captionPlace);
    }
    if (grid.layout == LayoutKind::Cells && grid.columns == 0)
        fields.fail("columns", {QObject::tr("the cell layout needs 1 or more.")});
    if (!fields.status())
        parent.fail("grid", fields.status().error());
    return fields.rest();
}

QJsonObject readDrag(JsonFields& parent, DragOptionsChange& drag, int version) {
    JsonFields fields(parent.take("drag"));
    fields.readOption<Strategy>("strategy", drag.strategy);
    fields.readOption<Mode>("mode", drag.mode);
    fields.readOption<Guard>("guard", drag.guard);
    fields.readNumber("overlap", drag.overlap, 0, maxOverlap);
    fields.readInteger("lockMs", drag.lockMs, 0, maxLockMs);
    if (version >= 2)
        fields.readOption<Sizes>("sizes", drag.sizes);
    if (!fields.status())
        parent.fail("drag", fields.status().error());
    return fields.rest();
}

int versionNeededBy(const GridSettings& grid, const DragOptions& drag) {
    const GridSettings inVersion1{grid.columns, grid.tileWidth, grid.tileHeight, grid.gap,
                                  grid.fit,     grid.captions,  grid.numbers};
    return grid == inVersion1 && drag.sizes == Sizes::Travel ? 1 : 2;
}

void writeGrid(JsonObjectWriter& parent, const GridSettings& grid, int version,
               const QJsonObject& unknown) {
    JsonObjectWriter object(parent.member("grid"));
    object.number("columns", grid.columns);
    object.number("tileWidth", grid.tileWidth);
    object.number("tileHeight", grid.tileHeight);
    object.number("gap", grid.gap);
    object.text("fit", nameOf(grid.fit));
    object.flag("captions", grid.captions);
    object.flag("numbers", grid.numbers);
    if (version >= 2) {
        object.text("layout", nameOf(grid.layout));
        object.number("rows", grid.rows);
        object.text("headings", nameOf(grid.headings));
        object.text("numbering", nameOf(grid.numbering));
        object.text("captionPlace", nameOf(grid.captionPlace));
    }
    object.members(version >= 2 ? withoutClashes(unknown, gridKeysOfVersion2) : unknown);
}

void writeDrag(JsonObjectWriter& parent, const DragOptions& drag, int version,
               const QJsonObject& unknown) {
    DragOptionsChange all{drag.strategy, drag.mode, drag.guard, drag.overlap, drag.lockMs};
    if (version >= 2)
        all.sizes = drag.sizes;
    writeDrag(parent, all, version >= 2 ? withoutClashes(unknown, dragKeysOfVersion2) : unknown);
}

void writeDrag(JsonObjectWriter& parent, const DragOptionsChange& drag,
               const QJsonObject& unknown) {
    JsonObjectWriter object(parent.member("drag"));
    if (drag.strategy)
        object.text("strategy", nameOf(*drag.strategy));
    if (drag.mode)
        object.text("mode", nameOf(*drag.mode));
    if (drag.guard)
        object.text("guard", nameOf(*drag.guard));
    if (drag.overlap)
        object.number("overlap", *drag.overlap);
    if (drag.lockMs)
        object.number("lockMs", *drag.lockMs);
    if (drag.sizes)
        object.text("sizes", nameOf(*drag.sizes));
    object.members(unknown);
}

} // namespace swapgrid
