#include "formats/trace_file.h"

#include "board/board_layout.h"
#include "core/scratch_folder.h"
#include "formats/board_file.h"
#include "formats/trace_report.h"
#include "test_program.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTest>

using namespace swapgrid;

namespace {

constexpr const char* tracePath = SWAPGRID_FIXTURES "/v1/trace.json";

Board fixtureBoard() {
    return *readBoard(SWAPGRID_FIXTURES "/v1/board.swapgrid");
}

/// What `swapgrid replay` prints, with apostrophes for quotation marks; or the error.
QString reportOf(const Result<Trace>& trace) {
    const Result<ReplayReport> report = trace ? replayTrace(*trace) : trace.error();
    return report ? QString::fromUtf8(report->json).replace('"', '\'') : messageOf(report);
}

} // namespace

class TraceFileTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    /// Apostrophes stand for quotation marks.
    [[nodiscard]] Result<Trace> read(QByteArray text) const {
        return readTrace(m_folder.fileWith(text.replace('\'', '"')), fixtureBoard());
    }

private Q_SLOTS:
    void versionOneOpensWhole() {
        const Result<Trace> trace = readTrace(tracePath, fixtureBoard());
        QCOMPARE(reportOf(trace),
                 "{'order': ['e', 'd', 'b', 'a', null, 'c'], 'changes': [{'t': 16.5, 'slot': 3}, "
                 "{'t': 510, 'slot': 1}, {'t': 610, 'slot': 5}]}\n");
        QCOMPARE(trace->recording.metrics, (GridMetrics{4, {100, 80}, 10}));
        QCOMPARE(trace->recording.options,
                 (DragOptions{Strategy::NearestCorner, Mode::Swap, Guard::Steady, 0.6, 100}));
        QCOMPARE(trace->board.grid, fixtureBoard().grid);
        QCOMPARE(trace->board.drag, fixtureBoard().drag);
    }

    void versionTwoOpensWhole() {
        const Result<Trace> trace = readTrace(SWAPGRID_FIXTURES "/v2/trace.json",
                                              *readBoard(SWAPGRID_FIXTURES "/v2/cells.swapgrid"));
        VERIFY_CONTAINS(reportOf(trace), "'anna': [2, 1, 2, 1]");
        VERIFY_CONTAINS(reportOf(trace), "'couple': [2, 0, 1, 1]");
    }

    void anOlderTraceWarnsOnlyIfItsRulesHaveChanged_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QByteArray>("selection");
        QTest::addColumn<bool>("warns");
        const auto row = [](const char* keys, const char* selection, bool warns) {
            QTest::addRow("%s with %s", keys, selection)
                << QByteArray(keys) << QByteArray(selection) << warns;
        };
        row("'version': 2, 'drag': {'mode': 'insert'}", "'a', 'c'", true);
        row("'version': 2, 'drag': {'mode': 'insert'}", "'a'", false);
        row("'version': 2, 'drag': {'mode': 'swap'}", "'a', 'c'", false);
        row("'version': 2, 'grid': {'layout': 'cells'}", "'a'", true);
        row("'version': 3, 'drag': {'mode': 'insert'}", "'a', 'c'", false);
    }
    void anOlderTraceWarnsOnlyIfItsRulesHaveChanged() {
        QFETCH(QByteArray, keys);
        QFETCH(QByteArray, selection);
        QByteArray text = "{" + keys + ", 'events': [{'t': 0, 'type': 'press', 'x': 20, 'y': 20, " +
                          "'selection': [" + selection + "]}]}";
        QStringList notes;
        QVERIFY(readTrace(m_folder.fileWith(text.replace('\'', '"')), fixtureBoard(), &notes));
        QTEST(!notes.isEmpty(), "warns");
    }

    void inVersionOneTheLaterKeysAreIgnored() {
        const Result<Trace> trace =
            read("{'version': 1, 'grid': {'layout': 'masonry'}, 'events': "
                 "[{'t': 0, 'type': 'options', 'drag': {'sizes': 'large'}}]}");
        QCOMPARE(messageOf(trace), "");
    }

    void aSaveKeepsEveryByte() {
        const QString path = SWAPGRID_FIXTURES "/v3/trace.json";
        const Result<Trace> trace =
            readTrace(path, *readBoard(SWAPGRID_FIXTURES "/v3/cells.swapgrid"));
        QVERIFY(writeTrace(m_folder.filePath("copy"), trace->recording, trace->board.tiles));
        QCOMPARE(bytesOf(m_folder.filePath("copy")), bytesOf(path));
    }

    void anOldTraceReplaysTheSameOnceSaved() {
        const Result<Trace> trace = readTrace(tracePath, fixtureBoard());
        QVERIFY(writeTrace(m_folder.filePath("copy"), trace->recording, trace->board.tiles));
        QCOMPARE(reportOf(readTrace(m_folder.filePath("copy"), fixtureBoard())), reportOf(trace));
    }

    void aSavedRecordingReplaysTheSameAtAnyZoom() {
        for (const GridMetrics& grid :
             {GridMetrics{3, {213, 71}, 5}, GridMetrics{2, {minTileSide, minTileSide}, 0},
              GridMetrics{3, {maxTileSide, maxTileSide}, maxGap}}) {
            const Board board = fixtureBoard();
            const auto attributes =
                std::make_shared<const SlotAttributes>(attributesOf(board.tiles));
            const auto layout = makeLayout(grid, attributes);
            const auto at = [&](int slot) {
                return layout->rectOf(slot).center() + QPointF(1, 1) / 3;
            };
            const Recording recording{grid,
                                      attributes,
                                      {.overlap = 2.0 / 3},
                                      {{1e12 / 7, DragEvent::Press{at(4), SlotSet::range(1, 5)}},
                                       {1e12 / 7 + 1, DragEvent::Move{at(0)}},
                                       {1e12 / 7 + 2, DragEvent::Move{at(5)}},
                                       {1e12, DragEvent::Release{}}}};
            QVERIFY(writeTrace(m_folder.filePath("saved"), recording, board.tiles));
            Board shuffled = board;
            std::ranges::reverse(shuffled.tiles);
            const QString live = reportOf(Trace{board, recording});
            VERIFY_CONTAINS(live, "'slot': 5");
            QCOMPARE(reportOf(readTrace(m_folder.filePath("saved"), shuffled)), live);
        }
    }

    void aReplayAmongPinsEndsAsItsDropsDoOneByOne() {
        for (int seed = 0; seed < 60; ++seed) {
            QRandomGenerator random(seed);
            const bool hasSections = seed % 2 == 1;
            Board board;
            for (int slot = 0; slot < 30; ++slot) {
                const bool isHeading = hasSections && slot % 10 == 0;
                board.tiles.push_back(makeTile({.id = QString::number(slot),
                                                .pinned = !isHeading && random.bounded(3) == 0,
                                                .isHeading = isHeading}));
            }
            const auto layout = layoutOf(board);
            Recording recording{layout->metrics(),
                                layout->sharedAttributes(),
                                {.mode = seed % 3 == 0 ? Mode::Swap : Mode::Insert},
                                {}};
            const auto anywhere = [&] { return layout->rectOf(random.bounded(30)).center(); };
            for (int drag = 0; drag < 20; ++drag) {
                recording.events.push_back({1.0 * drag, DragEvent::Press{anywhere()}});
                recording.events.push_back({1.0 * drag, DragEvent::Release{anywhere()}});
            }
            std::vector<TilePtr> expected = board.tiles;
            const Replay replayed = replay(recording).value_or(Replay());
            for (const Reorder& reorder : replayed.reorders)
                reorder.apply(expected);
            QVERIFY(expected != board.tiles);
            QVERIFY(replayTrace({board, recording})->board.tiles == expected);
        }
    }

    void theBoardSuppliesWhatATraceLeavesOut() {
        const Result<Trace> trace =
            read("{'grid': {'gap': 0}, 'drag': {'lockMs': 0}, 'events': []}");
        QCOMPARE(reportOf(trace), "{'order': ['a', null, 'b', 'c', 'd', 'e'], 'changes': []}\n");
        QCOMPARE(trace->recording.metrics, (GridMetrics{3, {200, 120}, 0}));
        QCOMPARE(trace->recording.options,
                 (DragOptions{Strategy::Rectangle, Mode::Insert, Guard::RepeatLock, 0.25, 0}));
    }

    void aTraceTypedByHandReadsLikeACleanOne() {
        VERIFY_CONTAINS(reportOf(read("{'Events': [{'T': '0', 'Type': ' PRESS', 'X': '9', 'y': 9},"
                                      "{'t': 1, 'type': 'Target', 'slot': '3', 'note': 'x'}]}")),
                        "'changes': [{'t': 1, 'slot': 3}]");
    }

    void aBadEventIsNamed_data() {
        QTest::addColumn<QByteArray>("event");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* event, const char* cause) {
            QTest::newRow(event) << QByteArray(event) << QString(cause);
        };
        row("{'t': 4, 'type': 'cancel'}", "'t': time runs backwards, from 5 to 4");
        row("{'type': 'cancel'}", "'t': this key is missing");
        row("{'t': 6}", "'type': this key is missing");
        row("{'t': 6, 'type': 'jump'}", "'type': 'jump' is unknown; the valid values are press,");
        row("{'t': 6, 'type': 'move'}", "'x': this key is missing");
        row("{'t': 6, 'type': 'release', 'x': 1}", "'y': this key is missing");
        row("{'t': 6, 'type': 'move', 'x': NaN, 'y': 1}", "'x': expected a finite number");
        row("{'t': 6, 'type': 'move', 'x': 1, 'y': -Infinity}", "'y': expected a finite number");
        row("{'t': 1e999, 'type': 'cancel'}", "'t': expected a finite number");
        row("{'t': 'inf', 'type': 'cancel'}", "'t': expected a finite number");
        row("{'t': 6, 'type': 'move', 'x': 1e300, 'y': 1}", "'x': 1e+300 is outside the limits");
        row("{'t': 6, 'type': 'press', 'x': 1, 'y': 1, 'selection': ['z']}",
            "'selection': the board has no tile with id 'z'");
        row("{'t': 6, 'type': 'press', 'x': 1, 'y': 1, 'selection': 'a'}",
            "'selection': expected a list");
        row("{'t': 6, 'type': 'target'}", "'slot': this key is missing");
        row("{'t': 6, 'type': 'target', 'slot': 6}", "'slot': 6 is outside the limits of 0 to 5");
        row("{'t': 6, 'type': 'options', 'drag': {'mode': 'x'}}", "'drag': 'mode': 'x' is unknown");
        row("{'t': 6, 'type': 'options', 'mode': 'swap'}", "'drag': this key is missing");
        row("7", "expected an object");
    }
    void aBadEventIsNamed() {
        QFETCH(QByteArray, event);
        QFETCH(QString, cause);
        const QString message =
            messageOf(read("{'events': [{'t': 5, 'type': 'cancel'}, " + event + "]}"));
        VERIFY_CONTAINS(message, QDir::toNativeSeparators(m_folder.filePath("file")) +
                                     ": event 2: " + cause.replace('\'', '"'));
    }

    void aBadTraceIsRefused() {
        const auto withOrder = [&](const QByteArray& ids) {
            return messageOf(read("{'events': [], 'order': [" + ids + "]}"));
        };
        VERIFY_CONTAINS(withOrder("'a', 'z'"), "no tile with id \"z\"");
        VERIFY_CONTAINS(withOrder("'a', 'a'"), "\"a\" comes twice");
        VERIFY_CONTAINS(withOrder("'a', 'b', 'c', 'e'"), "\"d\" is left out");
        VERIFY_CONTAINS(messageOf(read("{'tiles': []}")), "not a trace");
        VERIFY_CONTAINS(messageOf(read("{'format': 'swapgrid'}")),
                        "\"swapgrid-trace\" was expected");
        VERIFY_CONTAINS(messageOf(read("{'version': 4}")), "newer");
        VERIFY_CONTAINS(messageOf(read("{'events':\n[}")), "line 2, column 2");
    }

    void aComparisonCountsPositionsFromOne() {
        const Result<Trace> trace = readTrace(tracePath, fixtureBoard());
        const QStringList lines = comparisonText(compareRules(trace->recording)).split('\n');
        QCOMPARE(lines.size(), 11);
        QCOMPARE(lines[0], "Strategy        Guard        Lands at  Reshuffles");
        QCOMPARE(lines[7], "pointer-inside  steady       2,6       3");
    }
};

SWAPGRID_GUILESS_TEST(trace_file_test, TraceFileTest)
#include "trace_file_test.moc"
