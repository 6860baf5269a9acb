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
    object.members(unknown);
}

void writeDrag(JsonObjectWriter& parent, const DragOptions& drag, const QJsonObject& unknown) {
    const DragOptionsChange all{drag.strategy, drag.mode, drag.guard, drag.overlap, drag.lockMs};
    writeDrag(parent, all, unknown);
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
    object.members(unknown);
}

} // namespace swapgrid
