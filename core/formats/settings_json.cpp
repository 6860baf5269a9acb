#include "formats/settings_json.h"

namespace swapgrid {

QJsonObject readGrid(JsonFields& parent, GridSettings& grid) {
    JsonFields fields(parent.take("grid"));
    fields.readInteger("columns", grid.columns, 0, maxColumns);
    fields.readInteger("tileWidth", grid.tileWidth, minTileSide, maxTileSide);
    fields.readInteger("tileHeight", grid.tileHeight, minTileSide, maxTileSide);
    fields.readInteger("gap", grid.gap, 0, maxGap);
    fields.readOption<Fit>("fit", grid.fit);
    fields.read("captions", grid.captions, toFlag);
    fields.read("numbers", grid.numbers, toFlag);
    fields.readOption<LayoutKind>("layout", grid.layout);
    fields.readInteger("rows", grid.rows, 0, maxRows);
    fields.readOption<HeadingPlace>("headings", grid.headings);
    fields.readOption<Numbering>("numbering", grid.numbering);
    fields.readOption<CaptionPlace>("captionPlace", grid.captionPlace);
    if (grid.layout == LayoutKind::Cells && grid.columns == 0)
        fields.fail("columns", {QObject::tr("the cell layout needs 1 or more.")});
    if (!fields.status())
        parent.fail("grid", fields.status().error());
    return fields.rest();
}

QJsonObject readDrag(JsonFields& parent, DragOptionsChange& drag) {
    JsonFields fields(parent.take("drag"));
    fields.readOption<Strategy>("strategy", drag.strategy);
    fields.readOption<Mode>("mode", drag.mode);
    fields.readOption<Guard>("guard", drag.guard);
    fields.readNumber("overlap", drag.overlap, 0, maxOverlap);
    fields.readInteger("lockMs", drag.lockMs, 0, maxLockMs);
    fields.readOption<Sizes>("sizes", drag.sizes);
    if (!fields.status())
        parent.fail("drag", fields.status().error());
    return fields.rest();
}

void writeGrid(JsonObjectWriter& parent, const GridSettings& grid, const QJsonObject& unknown) {
    JsonObjectWriter object(parent.member("grid"));
    object.number("columns", grid.columns);
    object.number("tileWidth", grid.tileWidth);
    object.number("tileHeight", grid.tileHeight);
    object.number("gap", grid.gap);
    object.text("fit", nameOf(grid.fit));
    object.flag("captions", grid.captions);
    object.flag("numbers", grid.numbers);
    object.text("layout", nameOf(grid.layout));
    object.number("rows", grid.rows);
    object.text("headings", nameOf(grid.headings));
    object.text("numbering", nameOf(grid.numbering));
    object.text("captionPlace", nameOf(grid.captionPlace));
    object.members(unknown);
}

void writeDrag(JsonObjectWriter& parent, const DragOptions& drag, const QJsonObject& unknown) {
    writeDrag(parent,
              DragOptionsChange{drag.strategy, drag.mode, drag.guard, drag.overlap, drag.lockMs,
                                drag.sizes},
              unknown);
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
