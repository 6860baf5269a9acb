#include "formats/trace_file.h"

#include "base/files.h"
#include "board/board_layout.h"
#include "board/id_index.h"
#include "formats/migration.h"
#include "formats/settings_json.h"
#include "formats/tile_json.h"
#include "layout/cells/cell_packing.h"

#include <QRegularExpression>

namespace swapgrid {
namespace {

/// Up to here a double still counts single pixels and milliseconds exactly.
constexpr double largestNumber = 1e15;

/// The slot of each id in a list, with -1 for a null.
Result<std::vector<int>> toSlots(const QJsonValue& list, const IdIndex& ids) {
    if (!list.isArray())
        return Error{QObject::tr("expected a list of ids.")};
    std::vector<int> found;
    for (const QJsonValue item : list.toArray()) {
        if (item.isNull()) {
            found.push_back(-1);
            continue;
        }
        const Result<QString> id = toText(item);
        if (!id)
            return id.error();
        found.push_back(ids.find(*id));
        if (found.back() < 0)
            return Error{QObject::tr("the board has no tile with id \"%1\".").arg(id->left(60))};
    }
    return found;
}

Result<std::vector<TilePtr>> inOrder(const std::vector<TilePtr>& tiles, const QJsonValue& list) {
    const Result<std::vector<int>> order = toSlots(list, IdIndex(tiles));
    if (!order)
        return order.error();
    if (const Status fits = checkSlotCount(std::ssize(*order)); !fits)
        return fits.error();
    std::vector<TilePtr> unused = tiles;
    std::vector<TilePtr> ordered;
    for (const int slot : *order) {
        if (slot >= 0 && !unused[slot])
            return Error{QObject::tr("the id \"%1\" comes twice.").arg(tiles[slot]->id.left(60))};
        ordered.push_back(slot < 0 ? nullptr : std::move(unused[slot]));
    }
    for (const TilePtr& tile : unused) {
        if (tile)
            return Error{QObject::tr("the id \"%1\" is left out.").arg(tile->id.left(60))};
    }
    return ordered;
}

/// [column, row, width, height].
Result<QRect> toCells(const QJsonValue& value) {
    const QJsonArray numbers = value.toArray();
    if (numbers.size() != 4)
        return Error{
            QObject::tr("expected a column, a row, a width and a height, such as [0, 2, 1, 1].")};
    const Result<QPoint> cell = toCell(QJsonArray{numbers[0], numbers[1]});
    const Result<int> width = toInteger(numbers[2], 1, maxSpan);
    const Result<int> height = toInteger(numbers[3], 1, maxSpan);
    if (!cell)
        return cell.error();
    if (!width || !height)
        return (width ? height : width).error();
    return QRect(*cell, QSize(*width, *height));
}

/// The tiles, with the cells that an object gives them by their ids.
Result<std::vector<TilePtr>> inCells(const std::vector<TilePtr>& tiles, const QJsonValue& value) {
    if (!value.isObject())
        return Error{QObject::tr("expected an object with the cells of each id.")};
    const IdIndex ids(tiles);
    const QJsonObject object = value.toObject();
    std::vector<TilePtr> placed = tiles;
    for (auto member = object.begin(); member != object.end(); ++member) {
        const int slot = ids.find(member.key());
        if (slot < 0)
            return Error{
                QObject::tr("the board has no tile with id \"%1\".").arg(member.key().left(60))};
        const Result<QRect> cells = toCells(member.value());
        if (!cells)
            return errorAt(nameOfTile(slot, member.key()), cells.error());
        placed[slot] = placedIn(tiles[slot], *cells);
    }
    return placed;
}

/// Fails unless the tiles can stand in the cell layout where they say.
Status checkCells(const std::vector<TilePtr>& tiles, int columns) {
    std::vector<QRect> cells;
    for (const TilePtr& tile : tiles) {
        const int slot = static_cast<int>(cells.size());
        if (tile->isHeading)
            return Error{QObject::tr("A board with sections cannot use the cell layout.")};
        cells.emplace_back(tile->cell.value_or(noCell), tile->span.boundedTo({columns, maxSpan}));
        if (tile->cell && !QRect(0, 0, columns, rowLimit(columns)).contains(cells.back()))
            return errorAt(nameOfTile(slot, tile->id),
                           {QObject::tr("its cell is off the trace's grid.")});
    }
    const auto overlap = firstOverlap(cells, columns);
    if (!overlap)
        return {};
    return Error{QObject::tr("The cells of %1 and %2 overlap.")
                     .arg(nameOfTile(overlap->first, tiles[overlap->first]->id),
                          nameOfTile(overlap->second, tiles[overlap->second]->id))};
}

/// The highest number that can be a target. See Targets and its subclasses.
int lastTargetOf(const Recording& recording) {
    if (recording.metrics.kind == LayoutKind::Cells)
        return std::numeric_limits<int>::max();
    if (recording.metrics.kind == LayoutKind::Justified)
        return 2 * recording.attributes->count + 1;
    return recording.attributes->count - (recording.attributes->headings.isEmpty() ? 1 : 0);
}

/// Reads one event. The first error is recorded in `fields`.
class EventReader {
public:
    EventReader(JsonFields& fields, const IdIndex& ids, int lastTarget)
        : m_fields(fields), m_ids(ids), m_lastTarget(lastTarget) {}

    DragEvent read() {
        std::optional<Millis> time;
        m_fields.readNumber("t", time, -largestNumber, largestNumber);
        std::optional<int> type;
        m_fields.read("type", type, [](const QJsonValue& value) {
            return indexOfName(value.toVariant().toString(), traceEventNames());
        });
        DragEvent event{required("t", time), DragEvent::Cancel{}};
        const QString name = traceEventNames().at(required("type", type));
        if (name == u"press")
            event.input = DragEvent::Press{required("x", position()), selection()};
        else if (name == u"move")
            event.input = DragEvent::Move{required("x", position())};
        else if (name == u"target")
            event.input = target();
        else if (name == u"options")
            event.input = options();
        else if (name == u"release")
            event.input = DragEvent::Release{position()};
        return event;
    }

private:
    void failAsMissing(const char* key) {
        m_fields.fail(key, {QObject::tr("this key is missing.")});
    }

    template <typename T>
    T required(const char* key, const std::optional<T>& value) {
        if (!value)
            failAsMissing(key);
        return value.value_or(T());
    }

    std::optional<QPointF> position() {
        std::optional<double> x;
        std::optional<double> y;
        m_fields.readNumber("x", x, -largestNumber, largestNumber);
        m_fields.readNumber("y", y, -largestNumber, largestNumber);
        if (!x && !y)
            return std::nullopt;
        return QPointF(required("x", x), required("y", y));
    }

    SlotSet selection() {
        std::vector<int> selected;
        m_fields.read("selection", selected,
                      [this](const QJsonValue& value) { return toSlots(value, m_ids); });
        std::erase(selected, -1);
        return SlotSet::of(selected);
    }

    DragEvent::Target target() {
        std::optional<int> slot;
        m_fields.readInteger("slot", slot, 0, m_lastTarget);
        return {required("slot", slot)};
    }

    DragOptionsChange options() {
        DragOptionsChange change;
        if (!m_fields.has("drag"))
            failAsMissing("drag");
        readDrag(m_fields, change);
        return change;
    }

    JsonFields& m_fields;
    const IdIndex& m_ids;
    int m_lastTarget;
};

Result<std::vector<DragEvent>> readEvents(const QJsonArray& list, const Board& board,
                                          int lastTarget) {
    const IdIndex ids(board.tiles);
    std::vector<DragEvent> events;
    for (const QJsonValue item : list) {
        JsonFields fields(item);
        DragEvent event = EventReader(fields, ids, lastTarget).read();
        if (!events.empty() && event.time < events.back().time) {
            fields.fail("t", {QObject::tr("time runs backwards, from %1 to %2.")
                                  .arg(QString::fromLatin1(jsonNumber(events.back().time)),
                                       QString::fromLatin1(jsonNumber(event.time)))});
        }
        if (!fields.status())
            return errorAt(QObject::tr("event %1").arg(events.size() + 1), fields.status().error());
        events.push_back(std::move(event));
    }
    return events;
}

/// JSON has no NaN or Infinity, but some programs write them. Quoting them gets them past the
/// parser, so that the error can name the event.
QByteArray withNonFiniteQuoted(const QByteArray& text) {
    static const QRegularExpression nonFinite(
        QStringLiteral(R"((:\s*)(-?(?:NaN|Infinity|inf|[\d.]+e\+?\d{3,}))(\s*[,}]))"),
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromUtf8(text).replace(nonFinite, QStringLiteral(R"(\1"\2"\3)")).toUtf8();
}

/// Whether a recording may use a rule that changed with format version 3: one of the cell layout,
/// or that for several inserted tiles.
bool usesRulesThatChanged(const Recording& recording) {
    const auto any = [&](auto test) { return std::ranges::any_of(recording.events, test); };
    const auto carriesSeveral = [](const DragEvent& event) {
        const auto* press = std::get_if<DragEvent::Press>(&event.input);
        return press && press->selection.size() > 1;
    };
    const auto turnsToInsert = [](const DragEvent& event) {
        const auto* change = std::get_if<DragOptionsChange>(&event.input);
        return change && change->mode == Mode::Insert;
    };
    return recording.metrics.kind == LayoutKind::Cells ||
           (any(carriesSeveral) && (recording.options.mode == Mode::Insert || any(turnsToInsert)));
}

Result<Trace> parseTrace(const QByteArray& text, Board board, int& version) {
    Result<QJsonDocument> document = parseJson(text);
    if (!document) {
        if (Result<QJsonDocument> quoted = parseJson(withNonFiniteQuoted(text)))
            document = std::move(quoted);
        else
            return document.error();
    }
    const Result<QJsonObject> root = migrated(document->object(), FileFormat::Trace, &version);
    if (!root)
        return root.error();
    JsonFields fields(*root);
    const QJsonValue list = fields.take("events");
    if (!list.isArray())
        return Error{QObject::tr("This is JSON, but not a trace: it has no \"events\" list.")};

    GridSettings grid = board.grid;
    DragOptionsChange drag;
    readGrid(fields, grid);
    readDrag(fields, drag);
    fields.read("order", board.tiles,
                [&](const QJsonValue& order) { return inOrder(board.tiles, order); });
    const bool hasCells = grid.layout == LayoutKind::Cells;
    if (hasCells)
        fields.read("cells", board.tiles,
                    [&](const QJsonValue& cells) { return inCells(board.tiles, cells); });
    if (!fields.status())
        return fields.status().error();
    board.grid.layout = grid.layout;
    if (hasCells) {
        std::erase(board.tiles, nullptr);
        board.grid.columns = grid.columns;
        if (const Status fits = checkCells(board.tiles, grid.columns); !fits)
            return fits.error();
    }

    Recording recording{metricsOf(grid, board.count()),
                        std::make_shared<const SlotAttributes>(attributesOf(board.tiles)),
                        drag.appliedTo(board.drag),
                        {}};
    Result<std::vector<DragEvent>> events =
        readEvents(list.toArray(), board, lastTargetOf(recording));
    if (!events)
        return events.error();
    recording.events = std::move(*events);
    return Trace{std::move(board), std::move(recording)};
}

} // namespace

Result<Trace> readTrace(const QString& path, Board board, QStringList* notes) {
    const Result<QByteArray> text = readTextFile(path, notes);
    if (!text)
        return text.error();
    int version = 0;
    Result<Trace> trace = parseTrace(*text, std::move(board), version);
    if (!trace)
        return fileError(path, trace.error().message);
    if (notes && version < 3 && usesRulesThatChanged(trace->recording)) {
        notes->append(QObject::tr(
            "This trace is from before SwapGrid 1.2, which changed the rules for "
            "cells and for inserting several tiles. It may end otherwise than it did."));
    }
    return trace;
}

} // namespace swapgrid
