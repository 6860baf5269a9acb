#include "formats/trace_report.h"

#include "base/text_file.h"
#include "board/board_layout.h"
#include "formats/json_writer.h"
#include "formats/option_names.h"

namespace swapgrid {
namespace {

template <typename Items, typename AppendItem>
void appendList(QByteArray& out, const Items& items, AppendItem appendItem) {
    const char* separator = "";
    out += '[';
    for (const auto& item : items) {
        out += separator;
        appendItem(item);
        separator = ", ";
    }
    out += ']';
}

QString landingsText(const Replay& replayed) {
    QStringList positions;
    for (const int slot : replayed.landings)
        positions.append(QString::number(slot + 1));
    return positions.isEmpty() ? QStringLiteral("-") : positions.join(u',');
}

/// Applies the reorders to `tiles` in order. Pins cut each reorder into many short runs, which is
/// slow. So if all have the same pins, the unpinned tiles are taken out and reordered on their own.
void applyInTurn(const std::vector<Reorder>& reorders, const SlotSet& pinned,
                 std::vector<TilePtr>& tiles) {
    const bool pinsStay = std::ranges::all_of(reorders, [&](const Reorder& reorder) {
        return reorder.isIdentity() || reorder.pinned() == pinned;
    });
    if (!pinsStay) {
        for (const Reorder& reorder : reorders)
            reorder.apply(tiles);
        return;
    }
    const std::vector<int> places =
        SlotSet::range(0, static_cast<int>(tiles.size())).without(pinned).toVector();
    std::vector<TilePtr> unpinned(places.size());
    const auto exchange = [&] {
        for (size_t n = 0; n < places.size(); ++n)
            std::swap(tiles[places[n]], unpinned[n]);
    };
    exchange();
    for (const Reorder& reorder : reorders) {
        if (!reorder.isIdentity())
            reorder.withoutPins().apply(unpinned);
    }
    exchange();
}

} // namespace

void appendIds(QByteArray& out, const std::vector<TilePtr>& tiles) {
    appendList(out, tiles, [&](const TilePtr& tile) {
        if (tile)
            appendJson(out, tile->id);
        else
            out += "null";
    });
}

void appendCells(QByteArray& out, const std::vector<TilePtr>& tiles) {
    out += '{';
    for (const TilePtr& tile : tiles) {
        out += tile == tiles.front() ? "" : ", ";
        appendJson(out, tile->id);
        out += ": ";
        const std::array numbers{tile->cell->x(), tile->cell->y(), tile->span.width(),
                                 tile->span.height()};
        appendList(out, numbers, [&](int number) { out += QByteArray::number(number); });
    }
    out += '}';
}

Result<ReplayReport> replayTrace(Trace trace) {
    const std::optional<Replay> replayed = replay(trace.recording);
    if (!replayed) {
        return Error{QObject::tr("The trace changes the preview more often than the limit of %L1 "
                                 "times.")
                         .arg(maxReplayChanges)};
    }
    ReplayReport report{std::move(trace.board), {}};
    applyInTurn(replayed->reorders, trace.recording.attributes->pinned, report.board.tiles);
    const bool hasCells = trace.recording.metrics.kind == LayoutKind::Cells;
    if (hasCells)
        report.board.tiles = placedTiles(report.board.tiles, *replayed->layout);
    {
        JsonObjectWriter root(report.json);
        appendIds(root.member("order"), report.board.tiles);
        appendList(root.member("changes"), replayed->changes, [&](const Replay::Change& change) {
            JsonObjectWriter object(report.json);
            object.number("t", change.time);
            object.number("slot", change.slot);
        });
        if (hasCells)
            appendCells(root.member("cells"), report.board.tiles);
    }
    report.json += '\n';
    return report;
}

QList<QStringList> comparisonTable(const std::vector<ComparisonRow>& rows) {
    QList<QStringList> table{{QObject::tr("Strategy"), QObject::tr("Guard"),
                              QObject::tr("Lands at"), QObject::tr("Reshuffles")}};
    for (const ComparisonRow& row : rows) {
        table.append({nameOf(row.strategy), nameOf(row.guard),
                      row.replay ? landingsText(*row.replay) : QStringLiteral("?"),
                      row.replay ? QString::number(row.replay->changes.size())
                                 : QStringLiteral(">%1").arg(maxReplayChanges)});
    }
    return table;
}

QString comparisonText(const std::vector<ComparisonRow>& rows) {
    const QList<QStringList> table = comparisonTable(rows);
    QStringList lines(table.size());
    for (qsizetype column = 0; column < table.front().size(); ++column) {
        qsizetype start = 0;
        for (const QString& line : lines)
            start = std::max(start, column == 0 ? 0 : terminalWidth(line) + 2);
        for (qsizetype row = 0; row < table.size(); ++row)
            lines[row] += QString(start - terminalWidth(lines[row]), u' ') + table[row][column];
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace swapgrid
