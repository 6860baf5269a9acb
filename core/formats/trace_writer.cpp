#include "formats/trace_file.h"

#include "base/files.h"
#include "formats/migration.h"
#include "formats/settings_json.h"
#include "formats/trace_report.h"

namespace swapgrid {
namespace {

void writePosition(JsonObjectWriter& object, QPointF position) {
    object.number("x", position.x());
    object.number("y", position.y());
}

void appendEvent(QByteArray& out, const DragEvent& event, const std::vector<TilePtr>& start) {
    JsonObjectWriter object(out);
    object.number("t", event.time);
    object.text("type", traceEventNames().at(static_cast<int>(event.input.index())));
    if (const auto* press = std::get_if<DragEvent::Press>(&event.input)) {
        writePosition(object, press->position);
        std::vector<TilePtr> selected;
        for (const int slot : press->selection.toVector()) {
            if (start[slot])
                selected.push_back(start[slot]);
        }
        if (selected.size() > 1)
            appendIds(object.member("selection"), selected);
    } else if (const auto* move = std::get_if<DragEvent::Move>(&event.input)) {
        writePosition(object, move->position);
    } else if (const auto* target = std::get_if<DragEvent::Target>(&event.input)) {
        object.number("slot", target->slot);
    } else if (const auto* change = std::get_if<DragOptionsChange>(&event.input)) {
        writeDrag(object, *change);
    } else if (const auto* release = std::get_if<DragEvent::Release>(&event.input)) {
        if (release->position)
            writePosition(object, *release->position);
    }
}

GridSettings settingsOf(const GridMetrics& metrics) {
    GridSettings grid{metrics.columns, metrics.tile.width(), metrics.tile.height(), metrics.gap};
    grid.layout = metrics.kind;
    grid.rows = metrics.minimumRows;
    grid.headings = metrics.headings;
    return grid;
}

QByteArray traceText(const Recording& recording, const std::vector<TilePtr>& start) {
    QByteArray out;
    {
        const GridSettings grid = settingsOf(recording.metrics);
        JsonObjectWriter root(out, JsonObjectWriter::Style::LinePerKey);
        root.text("format", formatName(FileFormat::Trace));
        root.number("version", formatVersion);
        writeGrid(root, grid);
        writeDrag(root, recording.options);
        appendIds(root.member("order"), start);
        if (grid.layout == LayoutKind::Cells)
            appendCells(root.member("cells"), start);
        appendJsonLines(root.member("events"), recording.events,
                        [&](const DragEvent& event) { appendEvent(out, event, start); });
    }
    return out;
}

} // namespace

Status writeTrace(const QString& path, const Recording& recording,
                  const std::vector<TilePtr>& start) {
    return replaceFile(path, [&](QIODevice& file) {
        file.write(traceText(recording, start));
        return Status();
    });
}

} // namespace swapgrid
