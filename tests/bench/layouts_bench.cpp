// The cell layout's rules and frames, frames among sections, and replay among pins.

#include "bench/bench_editor.h"
#include "board/board_layout.h"
#include "core/layout/cell_boards.h"
#include "drag/replay.h"
#include "formats/trace_report.h"

#include <QStandardPaths>

#include <malloc.h>

using namespace swapgrid;
using namespace swapgrid::bench;

namespace {

constexpr int million = 1'000'000;

double heapBytes() {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
}

struct SwapCounts {
    double swaps = 0;
    double onAim = 0;
    double bystanders = 0;
    double grown = 0;
    double pinsMoved = 0;

    /// Every tile onto the corner of every tile of another size, by way of a whole drag.
    void addEverySwap(const cells::Tiles& board) {
        const auto layout = board.layout();
        for (int grabbed = 0; grabbed < board.count(); ++grabbed) {
            if (board.isPinned(grabbed))
                continue;
            const auto targets = layout->targetsFor(grabbed, SlotSet::of({grabbed}));
            for (const QRect& other : board.rects) {
                const QRect aim(other.topLeft(), board.rects[grabbed].size());
                if (other.size() != aim.size() && aim.bottom() < board.rowCount() &&
                    targets->contains(aim.y() * board.columns + aim.x(), {}))
                    add(board, grabbed, aim);
            }
        }
    }

    void add(const cells::Tiles& board, int grabbed, const QRect& aim) {
        const GridMetrics metrics = board.metrics();
        const auto after =
            replay({metrics,
                    board.attributes(),
                    {},
                    {{0, DragEvent::Press{CellGrid(metrics).rectOf(board.rects[grabbed]).center()}},
                     {1, DragEvent::Release{CellGrid(metrics).rectOf(aim).center()}}}})
                ->layout;
        ++swaps;
        onAim += asCellLayout(*after)->cellsOf(grabbed) == aim ? 1 : 0;
        grown += asCellLayout(*after)->rowCount() > board.rowCount() ? 1 : 0;
        for (int slot = 0; slot < board.count(); ++slot) {
            if (slot == grabbed || asCellLayout(*after)->cellsOf(slot) == board.rects[slot])
                continue;
            bystanders += board.rects[slot].intersects(aim) ? 0 : 1;
            pinsMoved += board.isPinned(slot) ? 1 : 0;
        }
    }
};

/// Both ends of every such board look alike, so that frames differ by the board's size alone.
Board cellBoard(int count) {
    QRandomGenerator random(1);
    cells::Tiles block = cells::denseBoard(random, 100, benchColumns);
    Board board = cardBoard(count);
    board.grid.layout = LayoutKind::Cells;
    const std::vector<int> order = readingOrder(block.rects);
    for (int slot = 0; slot < count; ++slot) {
        const QRect cells =
            block.rects[order[slot % 100]].translated(0, slot / 100 * block.rowCount());
        Tile tile = *board.tiles[slot];
        tile.cell = cells.topLeft();
        tile.span = cells.size();
        board.tiles[slot] = makeTile(std::move(tile));
    }
    return board;
}

/// The first five sections have 20 tiles each, and the others share the rest.
Board sectionBoard(int count, int sections) {
    Board board = cardBoard(count);
    for (int n = 0; n < sections; ++n) {
        const int slot = n < 6 ? n * 20 : n * (count / sections);
        board.tiles[slot] =
            makeTile({.title = QStringLiteral("Section %1").arg(n + 1), .isHeading = true});
    }
    return board;
}

/// The time that an insert takes for each tile that it moves, on a full board of plain tiles.
double insertMsPerTile(int count) {
    cells::Tiles board{benchColumns};
    for (int n = 0; n < count; ++n)
        board.rects.emplace_back(n % benchColumns, n / benchColumns, 1, 1);
    const auto layout = board.layout();
    const auto targets = layout->targetsFor(count - 1, SlotSet::of({count - 1}));
    const int target = count - 100;
    size_t moved = 0;
    // One insert takes about a microsecond, which would measure only the processor's cold caches.
    const double ms = millisecondsFor([&] {
        for (int round = 0; round < 100; ++round)
            moved += std::get<CellChange>(targets->changeFor(target, {.mode = Mode::Insert}))
                         .moves.size();
    });
    return ms / static_cast<double>(moved);
}

/// A thousand inserts between tiles chosen at random.
Trace longTrace(int pinnedPercent) {
    QRandomGenerator random(1);
    Board board = cardBoard(100'000);
    std::vector<int> free;
    for (int slot = 0; slot < board.count(); ++slot) {
        if (random.bounded(100) < pinnedPercent)
            board.tiles[slot] = makeTile({.id = board.tiles[slot]->id, .pinned = true});
        else
            free.push_back(slot);
    }
    const auto layout = layoutOf(board);
    Recording recording{layout->metrics(), layout->sharedAttributes(), {.mode = Mode::Insert}, {}};
    const auto anywhere = [&] {
        return layout->rectOf(free[random.bounded(static_cast<int>(free.size()))]).center();
    };
    for (int drag = 0; drag < 1000; ++drag) {
        recording.events.push_back({1.0 * drag, DragEvent::Press{anywhere()}});
        recording.events.push_back({1.0 * drag, DragEvent::Release{anywhere()}});
    }
    return {std::move(board), std::move(recording)};
}

} // namespace

class LayoutsBench : public QObject, private Arena {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }
    void cleanupTestCase() {
        results.printTimes();
        QCOMPARE(results.stepsBack(), 0);
    }

    void aSwapLandsOnItsAimAndDisturbsLittle() {
        SwapCounts counts;
        for (int seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            counts.addEverySwap(
                cells::denseBoard(random, random.bounded(20, 41), random.bounded(6, 9)));
        }
        Results::note("swaps between tiles of different sizes", counts.swaps);
        results.atLeast("on the aim, %", 100 * counts.onAim / counts.swaps, 100);
        results.atMost("bystanders, mean", counts.bystanders / counts.swaps, 1.08);
        results.atMost("the board grows, %", 100 * counts.grown / counts.swaps, 0.5);
        results.atMost("pins moved", counts.pinsMoved, 0);
    }

    void theCellLayoutIsSmallAndAnInsertCostsWhatItMoves() {
        QRandomGenerator random(1);
        const cells::Tiles board = cells::denseBoard(random, million, benchColumns);
        const double before = heapBytes();
        const auto layout = board.layout();
        results.atMost("the cell layout's bytes a tile, with its attributes",
                       (heapBytes() - before) / million, 32);
        for (int turn = 0; turn < 9; ++turn) {
            results.add("insert, for each tile moved, 1000 tiles", insertMsPerTile(1000));
            results.add("insert, for each tile moved, 1000000 tiles", insertMsPerTile(million));
            results.add("lay out one tile in row 900000", millisecondsFor([] {
                            static_cast<void>(cells::Tiles{1000, {{0, 900'000, 1, 1}}}.layout());
                        }));
        }
        results.atMost("insert at 1000000 tiles / the same insert at 1000",
                       results.ratio("insert, for each tile moved, 1000000 tiles",
                                     "insert, for each tile moved, 1000 tiles"));
    }

    void framesDependOnTheScreenAlone() {
        Editor* fewCells = add(new Editor(cellBoard(100)));
        Editor* manyCells = add(new Editor(cellBoard(million)));
        Editor* fewSections = add(new Editor(sectionBoard(100, 5)));
        Editor* manySections = add(new Editor(sectionBoard(million, 10'000)));
        QVERIFY(open());
        for (int turn = 0; turn < turns; ++turn) {
            sampleSwaps("cells, 100 tiles", bringUp(fewCells), 0);
            for (const int slot : {0, million / 2, million - 100})
                sampleSwaps(QStringLiteral("cells, 1000000 tiles, aimed at %1").arg(slot),
                            bringUp(manyCells), slot);
            sampleCrossings("100 tiles in 5 sections", bringUp(fewSections));
            sampleCrossings("1000000 tiles in 10000 sections", bringUp(manySections));
            QVERIFY(!QTest::currentTestFailed());
        }
        for (const int slot : {0, million / 2, million - 100}) {
            const QString name = QStringLiteral("cells, 1000000 tiles, aimed at %1").arg(slot);
            results.atMost(name + " / 100 tiles", results.ratio(name, "cells, 100 tiles"), 1.25);
        }
        results.atMost("1000000 tiles in 10000 sections / 100 in 5",
                       results.ratio("1000000 tiles in 10000 sections", "100 tiles in 5 sections"),
                       1.25);
    }

    void pinsDoNotSlowALongReplay() {
        for (int turn = 0; turn < 3; ++turn) {
            for (const int pinned : {0, 30}) {
                const Trace trace = longTrace(pinned);
                results.add(QStringLiteral("replay of 1000 drags, %1% pins").arg(pinned),
                            millisecondsFor([&] { QVERIFY(replayTrace(trace)); }));
            }
        }
        results.atMost(
            "replay with 30% pins / with none",
            results.ratio("replay of 1000 drags, 30% pins", "replay of 1000 drags, 0% pins"), 3);
        const auto heapOf = [](const Trace& trace) {
            const double before = heapBytes();
            const std::optional<Replay> played = replay(trace.recording);
            return heapBytes() - before;
        };
        results.atMost("its memory with 30% pins / with none",
                       heapOf(longTrace(30)) / heapOf(longTrace(0)), 3);
    }

private:
    /// Grabs the first tile, and aims among the tiles from `slot` on.
    void sampleSwaps(const QString& name, Editor& editor, int slot) {
        editor.setMode(Mode::Swap);
        editor.showAtTop(0);
        editor.lift(editor.gripOf(0));
        editor.showAtTop(slot);
        sampleFrames(name, editor, 6);
    }

    void sampleCrossings(const QString& name, Editor& editor) {
        editor.setMode(Mode::Insert);
        editor.showAtTop(0);
        editor.lift(editor.gripOf(2));
        sampleFrames(name, editor);
    }
};

QTEST_MAIN(LayoutsBench)
#include "layouts_bench.moc"
