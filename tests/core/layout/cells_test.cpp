#include "core/layout/cell_boards.h"
#include "core/layout/naive_board.h"
#include "drag/drag_machine.h"
#include "drag/replay.h"
#include "drag/resize.h"
#include "layout/cells/make_room.h"
#include "test_program.h"

#include <QTest>

#include <numeric>

using namespace swapgrid;
using cells::Drawn;
using cells::Tiles;

namespace {

/// `carried` is held by its first letter.
QString afterDrop(const QString& text, const QString& carried, QPoint to,
                  const DragOptions& options) {
    const Drawn board(text);
    std::vector<int> held;
    for (const QChar letter : carried)
        held.push_back(board.slotOf(letter));
    const auto layout = board.layout();
    const auto targets = layout->targetsFor(held.front(), SlotSet::of(held));
    const int target = to.y() * board.columns + to.x();
    if (!targets->contains(target, options))
        return "no target";
    return board.text(board.after(std::get<CellChange>(targets->changeFor(target, options))));
}

/// A board with holes, a grabbed tile, and sometimes others with it.
struct RandomLift {
    explicit RandomLift(int seed)
        : random(seed),
          board(cells::denseBoard(random, random.bounded(4, 30), random.bounded(3, 9))) {
        for (int holes = random.bounded(3);
             holes > 0 && !board.isPinned(board.count() - 1) && board.count() > 4; --holes)
            board.rects.pop_back();
        std::ranges::shuffle(board.rects, random);
        do
            grabbed = random.bounded(board.count());
        while (board.isPinned(grabbed));
        std::vector<int> selected{grabbed};
        for (int more = random.bounded(2) * random.bounded(4); more > 0; --more)
            selected.push_back(random.bounded(board.count()));
        layout = board.layout();
        carried = layout->carriedWith(grabbed, SlotSet::of(selected));
    }

    QRandomGenerator random;
    Tiles board;
    std::shared_ptr<const Layout> layout;
    int grabbed = 0;
    SlotSet carried;
};

std::vector<int> byReadingOrder(const Tiles& tiles) {
    std::vector<int> order(tiles.count());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int slot) {
        return tiles.rects[slot].y() * tiles.columns + tiles.rects[slot].x();
    });
    return order;
}

void verifyShows(const Arrangement& shown, const Tiles& tiles, const QRect& block, int seed) {
    const std::vector<int> order = byReadingOrder(tiles);
    std::vector<int> covering;
    for (int position = 0; position < tiles.count(); ++position) {
        const int slot = order[position];
        VERIFY_SEEDED(shown.positionOf(slot) == position, seed);
        VERIFY_SEEDED(shown.rectOf(slot) == naive::rectOf(tiles.rects[slot], tiles.metrics()),
                      seed);
        if (tiles.rects[slot].intersects(block))
            covering.push_back(slot);
    }
    std::vector<int> found;
    for (const Placement& placed : shown.placementsIn(naive::rectOf(block, tiles.metrics())))
        found.push_back(placed.slot);
    VERIFY_SEEDED(found == covering, seed);
}

/// A pushed tile moved straight down, and one row less would not have cleared the tiles before it.
bool wasPushedTheLeast(const CellChange::Move& move, const Tiles& after) {
    const QRect higher = move.to.translated(0, -1);
    return move.to.x() == move.from.x() && move.to.y() > move.from.y() &&
           std::ranges::count_if(after.rects, [&](QRect rect) {
               return rect != move.to && rect.intersects(higher);
           }) > 0;
}

QString afterResize(const QString& text, QChar letter, Qt::Edges edges, QPoint steps,
                    QSize minimum = {}) {
    const Drawn board(text);
    Resize resize(board.layout(), board.slotOf(letter), edges, {minimum});
    resize.dragBy(steps * 70);
    return board.text(board.after(resize.change()));
}

Tiles resizedTogether(const Tiles& board, const SlotSet& tiles, QSize span) {
    return board.after(
        resizeTogether(CellLayout(board.metrics(), board.attributes()), tiles, span));
}

QString afterResizing(const QString& text, const QString& letters, QSize span) {
    const Drawn board(text);
    std::vector<int> tiles;
    for (const QChar letter : letters)
        tiles.push_back(board.slotOf(letter));
    return board.text(resizedTogether(board, SlotSet::of(tiles), span));
}

QString afterClosingGaps(const QString& text) {
    Drawn board(text);
    board.rects = closeGaps(board.rects, SlotSet::of(board.pins), board.columns);
    return board.text(board);
}

Tiles plainBoard(int count, int columns) {
    Tiles board{columns};
    for (int n = 0; n < count; ++n)
        board.rects.emplace_back(n % columns, n / columns, 1, 1);
    return board;
}

/// How often the changes to dense boards add a row.
struct Growth {
    double changes = 0;
    double grown = 0;

    void count(const Tiles& board, const CellChange& change) {
        ++changes;
        grown += board.after(change).rowCount() > board.rowCount() ? 1 : 0;
    }
    [[nodiscard]] double percent() const { return 100 * grown / changes; }
};

Tiles seededDenseBoard(int seed) {
    QRandomGenerator random(seed);
    const int count = random.bounded(20, 41);
    return cells::denseBoard(random, count, random.bounded(6, 9));
}

/// Every tile onto the corner of every other, or of every other of a different size for a swap.
Growth growthOfDrops(Mode mode) {
    Growth growth;
    for (int seed = 0; seed < 12; ++seed) {
        const Tiles board = seededDenseBoard(seed);
        const auto layout = board.layout();
        for (int grabbed = 0; grabbed < board.count(); ++grabbed) {
            const auto targets = layout->targetsFor(grabbed, SlotSet::of({grabbed}));
            for (const QRect& other : board.rects) {
                const QRect aim(other.topLeft(), board.rects[grabbed].size());
                const int target = aim.y() * board.columns + aim.x();
                const bool counts =
                    mode == Mode::Swap ? other.size() != aim.size() : target != targets->home();
                if (counts && !board.isPinned(grabbed) && aim.bottom() < board.rowCount() &&
                    targets->contains(target, {.mode = mode}))
                    growth.count(board,
                                 std::get<CellChange>(targets->changeFor(target, {.mode = mode})));
            }
        }
    }
    return growth;
}

/// Every tile a cell wider, a cell taller, and both, where the board has that many free cells.
Growth growthOfResizes() {
    Growth growth;
    for (int seed = 0; seed < 40; ++seed) {
        const Tiles board = seededDenseBoard(seed);
        const CellLayout layout(board.metrics(), board.attributes());
        int free = board.columns * board.rowCount();
        for (const QRect& cells : board.rects)
            free -= areaOf(cells);
        for (int slot = 0; slot < board.count(); ++slot) {
            for (const QPoint by : {QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
                const QRect cells = board.rects[slot].adjusted(0, 0, by.x(), by.y());
                const auto change = layout.changeForResize(slot, cells);
                if (change && !board.isPinned(slot) && cells.bottom() < board.rowCount() &&
                    areaOf(cells) - areaOf(board.rects[slot]) <= free)
                    growth.count(board, *change);
            }
        }
    }
    return growth;
}

} // namespace

class CellsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDropGivesTheDocumentedBoard_data() {
        QTest::addColumn<QString>("carried");
        QTest::addColumn<QPoint>("to");
        QTest::addColumn<QString>("swapped");
        QTest::addColumn<QString>("inserted");
        QTest::newRow("AAbc/defg") << "A" << QPoint(2, 1) << "fgbc/deAA" << "fgbc/deAA";
        QTest::newRow("abCC/deCC") << "a" << QPoint(2, 0) << "CCab/CCde" << "CCab/CCde";
        QTest::newRow("AAbc/AAde") << "A" << QPoint(1, 0) << "bAAc/dAAe" << "bAAc/dAAe";
        QTest::newRow("AAbC/defC") << "A" << QPoint(2, 0) << "bCAA/dCfe" << "bCAA/dCfe";
        QTest::newRow("abc/Pde/fgh") << "c" << QPoint(0, 0) << "cba/Pde/fgh" << "cab/Pde/fgh";
        QTest::newRow("AABB/AAcd/efc.")
            << "B" << QPoint(0, 0) << "BBef/AAcd/AAc." << "BBef/AAcd/AAc.";
        QTest::newRow("ab/cd") << "a" << QPoint(1, 0) << "ba/cd" << "ba/cd";
        QTest::newRow("abcd/eFFg") << "a" << QPoint(2, 0) << "cbad/eFFg" << "bcad/eFFg";
        QTest::newRow("abP/cFF/d.e") << "a" << QPoint(2, 2) << "ebP/cFF/d.a" << "bcP/dFF/e.a";
        QTest::newRow("AAbc/de..") << "A" << QPoint(2, 0) << "bcAA/de.." << "..AA/debc";
        QTest::newRow("aBB/Pcd") << "a" << QPoint(1, 0) << "cad/PBB" << "cad/PBB";
        QTest::newRow("aBB/PQc") << "a" << QPoint(1, 0) << ".a./PQc/BB." << ".a./PQc/.BB";
        QTest::newRow("a.b/...") << "a" << QPoint(1, 1) << "..b/.a." << "..b/.a.";
        QTest::newRow("abc/def") << "ad" << QPoint(2, 0) << "cba/fed" << "cba/fed";
        QTest::newRow("AAP") << "A" << QPoint(1, 0) << "no target" << "no target";
        QTest::newRow("AAb") << "A" << QPoint(2, 0) << "no target" << "no target";
        QTest::newRow("ab") << "a" << QPoint(0, 2) << "no target" << "no target";
        QTest::newRow("abP/cde") << "ca" << QPoint(2, 1) << "no target" << "no target";
    }
    void aDropGivesTheDocumentedBoard() {
        QFETCH(QString, carried);
        QFETCH(QPoint, to);
        QTEST(afterDrop(QTest::currentDataTag(), carried, to, {.mode = Mode::Swap}), "swapped");
        QTEST(afterDrop(QTest::currentDataTag(), carried, to, {.mode = Mode::Insert}), "inserted");
    }

    void whereSizesStayTwoTilesExchangeCellAndSpan() {
        const DragOptions stay{.sizes = Sizes::Stay};
        QCOMPARE(afterDrop("AAb/AAc", "c", {0, 0}, stay), "ccb/ccA");
        QCOMPARE(afterDrop("AAb/AAc", "A", {2, 0}, stay), "bbA/bbc");
        QCOMPARE(afterDrop("AAb/AAc", "c", {1, 1}, stay), "no target");
        QCOMPARE(afterDrop("AAb/AAc", "A", {1, 0}, stay), "no target");
        QCOMPARE(afterDrop("AA../AAc.", "c", {3, 0}, stay), "AA.c/AA..");
        QCOMPARE(afterDrop("AAb/AAc", "bc", {0, 0}, stay), afterDrop("AAb/AAc", "bc", {0, 0}, {}));
    }

    void everyDropIsSoundLandsOnItsTargetAndIsUndone() {
        int drops = 0;
        for (int seed = 0; seed < 150; ++seed) {
            RandomLift lift(seed);
            const Tiles& board = lift.board;
            const DragOptions options{.mode = static_cast<Mode>(seed % 2)};
            const auto targets = lift.layout->targetsFor(lift.grabbed, lift.carried);
            const auto preview = lift.layout->previewFor(lift.grabbed, lift.carried);
            for (int target = 0; target < (board.rowCount() + 1) * board.columns; ++target) {
                if (!targets->contains(target, options))
                    continue;
                ++drops;
                const CellChange change = std::get<CellChange>(targets->changeFor(target, options));
                const Tiles after = board.after(change);
                const QPoint shift = QPoint(target % board.columns, target / board.columns) -
                                     board.rects[lift.grabbed].topLeft();
                VERIFY_SEEDED(after.isSound(), seed);
                VERIFY_SEEDED(after.after(change.inverted()).rects == board.rects, seed);
                for (const int slot : lift.carried.toVector())
                    VERIFY_SEEDED(after.rects[slot] == board.rects[slot].translated(shift), seed);
                for (const CellChange::Move& move : change.moves) {
                    VERIFY_SEEDED(move.from.size() == move.to.size() && !board.isPinned(move.row),
                                  seed);
                    const bool isPushed = options.mode == Mode::Insert &&
                                          after.rowCount() > board.rowCount() &&
                                          !lift.carried.contains(move.row);
                    VERIFY_SEEDED(!isPushed || wasPushedTheLeast(move, after), seed);
                }
                // One preview serves all the targets, so tiles that were pushed must come back.
                preview->show(change, options.mode);
                verifyShows(*preview, after, {target % board.columns, target / board.columns, 2, 3},
                            seed);
            }
        }
        QVERIFY(drops > 2000);
    }

    void everyStrategyLandsATileWhereItIsHeld() {
        for (int seed = 0; seed < 300; ++seed) {
            RandomLift lift(seed);
            const DragOptions options{static_cast<Strategy>(seed % 3), static_cast<Mode>(seed % 2)};
            const QPoint corner(lift.random.bounded(lift.board.columns),
                                lift.random.bounded(lift.board.rowCount()));
            if (!lift.layout->targetsFor(lift.grabbed, lift.carried)
                     ->contains(corner.y() * lift.board.columns + corner.x(), options))
                continue;
            const QPointF held = lift.layout->rectOf(lift.grabbed).topLeft() + QPointF(30, 30);
            const QPointF end = naive::rectOf({corner, corner}, lift.board.metrics()).center() +
                                QPoint{lift.random.bounded(-9, 10), lift.random.bounded(-9, 10)};
            const Replay played =
                replay({lift.board.metrics(),
                        lift.board.attributes(),
                        options,
                        {{0, DragEvent::Press{held, lift.carried}}, {9, DragEvent::Release{end}}}})
                    .value();
            VERIFY_SEEDED(asCellLayout(*played.layout)->cellsOf(lift.grabbed).topLeft() == corner,
                          seed);
        }
    }

    void aRestingPointerWithATremorNeverFlickers() {
        for (int seed = 0; seed < 240; ++seed) {
            RandomLift lift(seed);
            const DragOptions options{
                static_cast<Strategy>(seed % 3), static_cast<Mode>(seed % 2), Guard::Steady, 0.5, 0,
                static_cast<Sizes>(seed / 6 % 2)};
            // Half cells, where scores tie.
            const QPointF rest(5 + 35 * lift.random.bounded(2 * lift.board.columns),
                               5 + 35 * lift.random.bounded(2 * lift.board.rowCount()));
            Recording recording{
                lift.board.metrics(),
                lift.board.attributes(),
                options,
                {{0, DragEvent::Press{lift.layout->rectOf(lift.grabbed).center(), lift.carried}},
                 {0, DragEvent::Move{rest}}}};
            const size_t settled = replay(recording)->changes.size();
            for (int step = 1; step < 20; ++step)
                recording.events.push_back(
                    {step * 80.0, DragEvent::Move{rest + QPoint{lift.random.bounded(-2, 3),
                                                                lift.random.bounded(-2, 3)}}});
            VERIFY_SEEDED(replay(recording)->changes.size() <= std::max<size_t>(settled, 1), seed);
        }
    }

    void aReleaseOffTheBoardChangesNothing() {
        const Drawn board("AAb/cde");
        for (const Mode mode : {Mode::Swap, Mode::Insert}) {
            const Replay played = replay({board.metrics(),
                                          board.attributes(),
                                          {.mode = mode},
                                          {{0, DragEvent::Press{{40, 40}}},
                                           {1, DragEvent::Move{{110, 110}}},
                                           {2, DragEvent::Release{QPointF(900, 110)}}}})
                                      .value();
            QCOMPARE(played.changes.size(), size_t{1});
            verifyShows(*played.layout, board, {0, 0, 3, 2}, 0);
        }
    }

    void keysStepOverPinsAndStopAtTheSides() {
        const Drawn board("aPb/cde");
        const auto layout = board.layout();
        const auto targets = layout->targetsFor(0, SlotSet::of({0}));
        const auto after = [&](int target, Step step) {
            return targets->afterStep(target, step, 700, {});
        };
        QCOMPARE(after(0, Step::Next), 2);
        QCOMPARE(after(2, Step::Next), 2);
        QCOMPARE(after(4, Step::Up), 4);
        QCOMPARE(after(3, Step::Down), 6);
        QCOMPARE(after(6, Step::Down), 6);
        QCOMPARE(after(0, Step::PageDown), 6);
        QCOMPARE(after(0, Step::Last), 5);
        QCOMPARE(after(5, Step::First), 0);
    }

    void aMissingOrBadCellTakesTheFirstFreePlace() {
        const Drawn names("abcde");
        const Tiles wanted{
            3, {{1, 0, 1, 1}, {1, 0, 1, 1}, {noCell, QSize(2, 1)}, {7, 0, 1, 1}, {0, 2, 5, 1}}};
        const auto layout = wanted.layout();
        Tiles shown = wanted;
        for (int slot = 0; slot < 5; ++slot)
            shown.rects[slot] = layout->cellsOf(slot);
        QCOMPARE(names.text(shown), "bad/cc./eee");
        // A drop then fixes them where they stand, or b would jump into the place that a leaves.
        const CellChange change = layout->withRelocatedTiles({{{0, {1, 0, 1, 1}, {2, 1, 1, 1}}}});
        QCOMPARE(names.text(wanted.after(change)).left(7), "b.d/cca");
    }

    void aTileFarDownCostsNothingForTheRowsAbove() {
        const auto layout = Tiles{1000, {{0, 0, 1, 1}, {999, 900'000, 1, 1}}}.layout();
        QCOMPARE(layout->rowCount(), 900'001);
        QCOMPARE(layout->slotAt(layout->rectOf(1).center()), 1);
        QCOMPARE(std::get<CellChange>(layout->targetsFor(1, SlotSet::of({1}))->changeFor(0, {}))
                     .moves.size(),
                 size_t{2});
    }

    void aDenseBoardSeldomGrows_data() {
        QTest::addColumn<double>("percent");
        QTest::addColumn<double>("most");
        QTest::newRow("insert") << growthOfDrops(Mode::Insert).percent() << 2.0;
        QTest::newRow("swap") << growthOfDrops(Mode::Swap).percent() << 0.5;
        QTest::newRow("resize") << growthOfResizes().percent() << 2.0;
    }
    void aDenseBoardSeldomGrows() {
        QFETCH(double, percent);
        QFETCH(double, most);
        QVERIFY2(percent <= most, QByteArray::number(percent));
    }

    void closingGapsMovesAllButPinsUpAndSideways() {
        QCOMPARE(afterClosingGaps("..../a.P./BB../..cd"), "aBBc/d.P.");
        QCOMPARE(afterClosingGaps("AA../AA../BB../BB../c..."), "AABB/AABB/c...");
    }

    void closingGapsNeverAddsARow() {
        for (int seed = 0; seed < 300; ++seed) {
            const Tiles board = RandomLift(seed).board;
            Tiles closed = board;
            closed.rects = closeGaps(board.rects, SlotSet::of(board.pins), board.columns);
            VERIFY_SEEDED(closed.isSound() && closed.rowCount() <= board.rowCount(), seed);
            for (const int pin : board.pins)
                VERIFY_SEEDED(closed.rects[pin] == board.rects[pin], seed);
        }
    }

    void aSelectionIsResizedAsOnePacking() {
        QCOMPARE(afterResizing("abcde/fghij", "abc", {2, 2}), "aabbd/aabbe/ccfgh/ccij.");
        QCOMPARE(afterResizing("a..b./...../c...d", "ab", {2, 2}), "aa.bb/aa.bb/c...d");
        QCOMPARE(afterResizing("aP./..Q", "aPQ", {2, 1}), ".PP/aaQ");
        QCOMPARE(afterResizing(".P/Q./.a", "PQ", {1, 2}), ".P/QP/Qa");
        QCOMPARE(afterResizing("ab./..c", "c", {2, 2}), "acc/bcc");
        // Nine photos of thirty: 57 cells, which is ten rows at the least.
        QCOMPARE(resizedTogether(plainBoard(30, 6), SlotSet::range(0, 9), {2, 2}).rowCount(), 10);
    }

    void resizingASelectionIsSoundAndMovesNoPin() {
        for (int seed = 0; seed < 300; ++seed) {
            RandomLift lift(seed);
            const QSize span{lift.random.bounded(1, 4), lift.random.bounded(1, 4)};
            const Tiles after = resizedTogether(
                lift.board, lift.carried.united(SlotSet::of(lift.board.pins)), span);
            VERIFY_SEEDED(after.isSound(), seed);
            for (const int slot : lift.carried.toVector())
                VERIFY_SEEDED(after.rects[slot].size() == span, seed);
            for (const int pin : lift.board.pins)
                VERIFY_SEEDED(after.rects[pin].topLeft() == lift.board.rects[pin].topLeft(), seed);
        }
    }

    void anyThreeOfSixteenCoversEnlargedFillAChartExactly() {
        GridMetrics chart = plainBoard(16, 5).metrics();
        chart.minimumRows = 5;
        const auto enlarged = [&](const Tiles& board, const std::vector<int>& tiles) {
            return board.after(
                resizeTogether(CellLayout(chart, board.attributes()), SlotSet::of(tiles), {2, 2}));
        };
        const Tiles covers = plainBoard(16, 5);
        for (int n = 0; n < 16 * 16 * 16; ++n) {
            const int a = n / 256;
            const int b = n / 16 % 16;
            const int c = n % 16;
            if (a >= b || b >= c)
                continue;
            const Tiles together = enlarged(covers, {a, b, c});
            const Tiles inTurn = enlarged(enlarged(enlarged(covers, {a}), {b}), {c});
            VERIFY_SEEDED(together.isSound() && together.rowCount() == 5, n);
            VERIFY_SEEDED(inTurn.isSound() && inTurn.rowCount() == 5, n);
        }
    }

    void aResizePushesAndStopsAtPinsSidesAndItsMinimum() {
        const Qt::Edges corner = Qt::RightEdge | Qt::BottomEdge;
        QCOMPARE(afterResize("abc/de.", u'a', Qt::RightEdge, {1, 0}), "aac/deb");
        QCOMPARE(afterResize("abc/d..", u'a', Qt::RightEdge, {1, 0}), "aac/db.");
        QCOMPARE(afterResize("ab/cd", u'a', corner, {1, 1}), "aa/aa/cb/.d");
        QCOMPARE(afterResize("ab/cd", u'a', Qt::RightEdge, {5, 5}), "aa/cb/.d");
        QCOMPARE(afterResize("a.P/...", u'a', corner, {2, 1}), "aaP/aa.");
        QCOMPARE(afterResize("ab/cd", u'd', Qt::LeftEdge, {-1, 0}), "ab/dd/c.");
        QCOMPARE(afterResize("a/b", u'b', Qt::TopEdge, {0, -3}), "b/b/a");
        QCOMPARE(afterResize("AAA/AAA", u'A', corner, {-5, -5}), "A..");
        QCOMPARE(afterResize("AAA/AAA", u'A', corner, {-5, -5}, {2, 1}), "AA.");
        QCOMPARE(afterResize("AAA", u'A', Qt::LeftEdge, {1, 0}), ".AA");
    }

    void aResizeGrowsOnlyOutwardsAndNeverFlickers() {
        for (int seed = 0; seed < 200; ++seed) {
            RandomLift lift(seed);
            Resize resize(lift.layout, lift.grabbed, Qt::RightEdge | Qt::BottomEdge, {});
            const QPointF rest(35 * lift.random.bounded(7), 35 * lift.random.bounded(7));
            resize.dragBy(rest);
            const Tiles after = lift.board.after(resize.change());
            VERIFY_SEEDED(after.isSound() &&
                              after.rects[lift.grabbed].contains(lift.board.rects[lift.grabbed]),
                          seed);
            for (const int pin : lift.board.pins)
                VERIFY_SEEDED(after.rects[pin] == lift.board.rects[pin], seed);
            for (int step = 0; step < 20; ++step)
                VERIFY_SEEDED(!resize.dragBy(rest + QPoint{lift.random.bounded(-2, 3),
                                                           lift.random.bounded(-2, 3)}),
                              seed);
            resize.dragBy({});
            VERIFY_SEEDED(resize.change().isIdentity(), seed);
        }
    }
};

SWAPGRID_GUILESS_TEST(cells_test, CellsTest)
#include "cells_test.moc"
