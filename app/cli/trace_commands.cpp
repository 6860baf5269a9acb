#include "board/board_layout.h"
#include "board/sources.h"
#include "cli/command.h"
#include "cli/console.h"
#include "export/stored_board.h"
#include "formats/board_file.h"
#include "formats/trace_file.h"
#include "formats/trace_report.h"
#include "pictures/picture_sizes.h"

#include <utility>

namespace swapgrid {
namespace {

/// `operands` are BOARD and TRACE.
Result<Trace> loadTrace(const QStringList& operands, Progress& progress) {
    QStringList notes;
    Result<Board> board = readStoredBoard(operands[0], &progress, &notes);
    Result<Trace> trace = board ? readTrace(operands[1], std::move(*board), &notes) : board.error();
    for (const QString& note : std::as_const(notes))
        complain(note);
    if (!trace)
        return trace;
    // The justified layout needs the pictures' sizes, which the board may have been saved without.
    PictureSizes remembered;
    for (const TilePtr& tile : trace->board.tiles) {
        if (hasPicture(tile) && !tile->size.isEmpty())
            remembered.insert(tile->picture(), tile->size);
    }
    if (const Status read = renewPictureSizes(trace->board, remembered, progress); !read)
        return read.error();
    trace->recording.attributes =
        std::make_shared<const SlotAttributes>(attributesOf(trace->board.tiles));
    return trace;
}

Intent readReplay(Arguments& arguments) {
    arguments.expectOperands({"BOARD", "TRACE"});
    const DragOptionsChange flags{arguments.named<Strategy>("strategy"),
                                  arguments.named<Mode>("mode"), arguments.named<Guard>("guard"),
                                  arguments.number("overlap", 0, maxOverlap)};
    const std::optional<QString> save = arguments.text("save");
    if (save && looksLikeInput(*save, arguments.operands().mid(1)))
        arguments.noteMistake(
            QObject::tr("--save names the board to write, but '%1' is an input.").arg(*save));
    return Job{[flags, save, operands = arguments.operands()](Progress& progress) -> Status {
        std::optional<FileTurn> turn;
        if (Status ours = save ? turn.emplace(*save).wait(progress) : Status(); !ours)
            return ours;
        Result<Trace> trace = loadTrace(operands, progress);
        if (!trace)
            return trace.error();
        trace->recording.options = flags.appliedTo(trace->recording.options);
        const Result<ReplayReport> report = replayTrace(std::move(*trace));
        if (!report)
            return report.error();
        if (save) {
            if (Status free = checkNotAnInput(*save, report->board, {operands[1]}); !free)
                return free;
            if (Status saved = writeBoard(report->board, *save, &progress); !saved)
                return saved;
        }
        return print(report->json);
    }};
}

Intent readCompare(Arguments& arguments) {
    arguments.expectOperands({"BOARD", "TRACE"});
    return Job{[operands = arguments.operands()](Progress& progress) -> Status {
        Result<Trace> trace = loadTrace(operands, progress);
        if (!trace)
            return trace.error();
        return print(comparisonText(compareRules(std::move(trace->recording))).toLocal8Bit());
    }};
}

template <typename Enum>
QString oneOf() {
    return QObject::tr("One of: %1.").arg(namesOf<Enum>().join(QStringLiteral(", ")));
}

} // namespace

Command replayCommand() {
    return {
        "replay",
        {"BOARD TRACE [OPTION...]"},
        QObject::tr("Run a recorded drag and print the order that it gives."),
        QObject::tr("Prints JSON with the final order and every change of the slot shown. The "
                    "options override the settings that the board and the trace start with."),
        {{"strategy", "S", oneOf<Strategy>()},
         {"mode", "M", oneOf<Mode>()},
         {"guard", "G", oneOf<Guard>()},
         {"overlap", "F",
          QObject::tr("The share of a tile that 'rectangle' needs covered, 0 to 0.95.")},
         {"save", "OUT", QObject::tr("Write the reordered board to OUT, replacing that file.")}},
        {"coast.swapgrid drag.json --mode insert --save moved.swapgrid"},
        readReplay};
}

Command compareCommand() {
    return {"compare",
            {"BOARD TRACE"},
            QObject::tr("Run a recorded drag under every strategy and guard."),
            QObject::tr("Prints a table of where the tile would have landed and how many times the "
                        "board would have reshuffled. The window's panel saves traces."),
            {},
            {"coast.swapgrid drag.json"},
            readCompare};
}

} // namespace swapgrid
