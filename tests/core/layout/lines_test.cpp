#include "core/layout/naive_board.h"
#include "drag/drag.h"
#include "geometry/shapes.h"
#include "test_program.h"

#include <QRandomGenerator>
#include <QTest>

#include <map>

using namespace swapgrid;

namespace {

constexpr std::array strategies{Strategy::Rectangle, Strategy::NearestCorner,
                                Strategy::PointerInside};
constexpr std::array lineKinds{LayoutKind::List, LayoutKind::Wrap, LayoutKind::Justified};

std::shared_ptr<const Layout> linesOf(const GridMetrics& metrics,
                                      const SlotAttributes& attributes) {
    return makeLayout(metrics, std::make_shared<const SlotAttributes>(attributes));
}

std::shared_ptr<const Layout> linesOf(LayoutKind kind, const std::vector<QSize>& sizes,
                                      int rows = 0) {
    return linesOf(
        {.tile = {100, 100}, .gap = 10, .kind = kind, .minimumRows = rows, .fixedLineWidth = 410},
        {.count = static_cast<int>(sizes.size()), .sizes = TileSizes(sizes)});
}

QList<QRectF> rectsOf(const Arrangement& board, int count) {
    QList<QRectF> rects;
    for (int slot = 0; slot < count; ++slot)
        rects.append(board.rectOf(slot));
    return rects;
}

/// Tiles with sides from 16 to 1,000 pixels, perhaps with pins and sections, and one to grab.
struct RandomLines {
    explicit RandomLines(int seed) : random(seed) {
        const int count = random.bounded(2, 24);
        const auto side = [this] {
            return random.bounded(2) == 0 ? random.bounded(16, 60) : random.bounded(16, 1001);
        };
        const bool hasSections = random.bounded(3) == 0;
        const bool hasPins = random.bounded(3) == 0;
        grabbed = random.bounded(count);
        std::vector<QSize> sizes;
        std::vector<int> headings;
        std::vector<int> pins;
        for (int slot = 0; slot < count; ++slot) {
            const int width = side();
            sizes.emplace_back(width, side());
            if (slot != grabbed && hasSections && random.bounded(5) == 0)
                headings.push_back(slot);
            else if (slot != grabbed && hasPins && random.bounded(5) == 0)
                pins.push_back(slot);
        }
        attributes = {.count = count,
                      .pinned = SlotSet::of(pins),
                      .headings = SlotSet::of(headings),
                      .sizes = TileSizes(sizes)};
        metrics = {.columns = 4,
                   .tile = {200, 200},
                   .gap = random.bounded(2, 20),
                   .kind = lineKinds.at(seed % 3),
                   .minimumRows = random.bounded(3) == 0 ? random.bounded(1, 5) : 0,
                   .headings = random.bounded(2) == 0 ? HeadingPlace::Above : HeadingPlace::Beside,
                   .fixedLineWidth = random.bounded(800, 1600)};
        layout = linesOf(metrics, attributes);
        held = layout->rectOf(grabbed).center() - layout->rectOf(grabbed).topLeft();
    }

    [[nodiscard]] SlotSet carried() const { return SlotSet::of({grabbed}); }
    [[nodiscard]] Drag lift(Strategy strategy, Mode mode) const {
        return {layout,
                {{.strategy = strategy, .mode = mode, .lockMs = 0}},
                grabbed,
                {layout->rectOf(grabbed).center()}};
    }
    [[nodiscard]] QPointF anyPoint() {
        return {random.bounded(layout->size().width()), random.bounded(layout->size().height())};
    }
    [[nodiscard]] QRectF gapOf(const LayoutChange& change) const {
        const std::unique_ptr<Preview> preview = layout->previewFor(grabbed, carried());
        preview->show(change, Mode::Insert);
        return preview->rectOf(grabbed);
    }

    QRandomGenerator random;
    SlotAttributes attributes;
    GridMetrics metrics;
    std::shared_ptr<const Layout> layout;
    int grabbed = 0;
    QPointF held;
};

void verifyNothingOverlapsOrIsLost(const Arrangement& board, int count, int seed) {
    const QRectF whole({}, board.size());
    const std::vector<Placement> placed = board.placementsIn(whole);
    VERIFY_SEEDED(std::ssize(placed) == count, seed);
    for (int n = 0; n < count; ++n) {
        const auto& [slot, rect] = placed[n];
        VERIFY_SEEDED(board.positionOf(slot) == n && board.rectOf(slot) == rect, seed);
        VERIFY_SEEDED(whole.contains(rect) && board.slotAt(rect.center()) == slot, seed);
        for (int other = 0; other < n; ++other)
            VERIFY_SEEDED(!overlaps(rect, placed[other].rect), seed);
    }
}

} // namespace

class LinesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aListGivesEachTileTheFullWidthAndItsOwnHeight() {
        const auto layout = linesOf(LayoutKind::List, {{5, 30}, {900, 70}});
        QCOMPARE(rectsOf(*layout, 2), (QList<QRectF>{{10, 10, 410, 30}, {10, 50, 410, 70}}));
        QCOMPARE(layout->size(), QSizeF(430, 130));
    }

    void aWrappedLineIsAsTallAsItsTallestTile() {
        const auto layout = linesOf(LayoutKind::Wrap, {{200, 30}, {200, 50}, {900, 20}, {}});
        QCOMPARE(
            rectsOf(*layout, 4),
            (QList<QRectF>{
                {10, 10, 200, 30}, {220, 10, 200, 50}, {10, 70, 410, 20}, {10, 100, 100, 100}}));
    }

    void justifiedLinesFillTheWidthExceptTheLast() {
        const auto layout = linesOf(LayoutKind::Justified, {{400, 200}, {30, 10}, {10, 20}});
        QCOMPARE(rectsOf(*layout, 3),
                 (QList<QRectF>{{10, 10, 160, 80}, {180, 10, 240, 80}, {10, 100, 50, 100}}));
    }

    void aCollageHasExactlyItsRowsAllFull() {
        for (int seed = 0; seed < 200; ++seed) {
            QRandomGenerator random(seed);
            std::vector<QSize> sizes(random.bounded(1, 14));
            for (QSize& size : sizes)
                size = {random.bounded(200, 600), random.bounded(200, 600)};
            const int count = static_cast<int>(sizes.size());
            const int rows = random.bounded(1, 6);
            const auto layout = linesOf(LayoutKind::Justified, sizes, rows);
            std::map<double, double> lineEnds;
            for (int slot = 0; slot < count; ++slot) {
                const QRectF rect = layout->rectOf(slot);
                const double aspect = 1.0 * sizes[slot].width() / sizes[slot].height();
                VERIFY_SEEDED(std::abs(rect.width() - aspect * rect.height()) <= 1 + aspect / 2,
                              seed);
                lineEnds[rect.top()] = rect.right();
            }
            VERIFY_SEEDED(std::ssize(lineEnds) == std::min(rows, count), seed);
            for (const auto& [top, end] : lineEnds)
                VERIFY_SEEDED(end == 420, seed);
        }
    }

    void aDragChangesOnlyTheJustifiedLinesThatLoseOrGainATile() {
        const auto layout = linesOf(LayoutKind::Justified, std::vector<QSize>(12, QSize(95, 100)));
        const auto targets = layout->targetsFor(0, SlotSet::of({0}));
        const auto preview = layout->previewFor(0, SlotSet::of({0}));
        preview->show(targets->changeFor(9, {.mode = Mode::Insert}), Mode::Insert);
        QCOMPARE(preview->size(), layout->size());
        QCOMPARE(preview->rectOf(1), layout->rectOf(0));
        QCOMPARE(rectsOf(*preview, 8).mid(4), rectsOf(*layout, 8).mid(4));
        QCOMPARE(preview->rectOf(0), QRectF(178, 241, 74, 78));
    }

    void aTileCanBeHeldAtTheStartOfALaterJustifiedLine() {
        const auto layout = linesOf(LayoutKind::Justified, std::vector<QSize>(12, QSize(95, 100)));
        QList<int> asked;
        const auto filter = [&](const SlotSet&, int target) {
            asked.append(target);
            return true;
        };
        Drag drag(layout, {{.mode = Mode::Insert}, {}, filter}, 0, {{50, 50}});
        drag.moveTo({50, 280}, 0);
        const auto preview = layout->previewFor(0, SlotSet::of({0}));
        preview->show(drag.shownChange(), Mode::Insert);
        QCOMPARE(preview->rectOf(0).topLeft(), QPointF(10, 241));
        QCOMPARE(preview->positionOf(0), 7);
        QCOMPARE(asked, QList{7});
    }

    void keysGoToTheNearestTileOfTheNextLine() {
        const auto layout =
            linesOf(LayoutKind::Wrap, {{50, 30}, {300, 90}, {200, 20}, {60, 20}, {300, 20}});
        const auto step = [&](int slot, Step way) {
            return stepFrom(*layout, slot, way, 500, [](int) { return true; });
        };
        QCOMPARE(step(0, Step::Down), 2);
        QCOMPARE(step(3, Step::Up), 1);
        QCOMPARE(step(3, Step::Down), 4);
        QCOMPARE(step(0, Step::PageDown), 4);
        QCOMPARE(step(1, Step::Up), 1);
    }

    void sizesFollowEveryEditAsAPlainListDoes() {
        QRandomGenerator random(1);
        std::vector<QSize> plain(3000, QSize(7, 9));
        TileSizes sizes(3000, {7, 9});
        for (int edit = 0; edit < 200; ++edit) {
            const int begin = random.bounded(sizes.count());
            const int end = std::min(sizes.count(), begin + random.bounded(300));
            std::vector<QSize> added(random.bounded(1, 300));
            for (QSize& size : added)
                size = {random.bounded(1000), random.bounded(1000)};
            sizes = sizes.replaced(begin, end, TileSizes(added));
            plain.insert(plain.erase(plain.begin() + begin, plain.begin() + end), added.begin(),
                         added.end());
            const Reorder move =
                Reorder(sizes.count(), SlotSet::of({5, 900}), SlotSet::range(begin, end))
                    .gatheredAt(random.bounded(sizes.count()));
            sizes = sizes.reordered(move);
            move.apply(plain);
        }
        QCOMPARE(sizes.count(), std::ssize(plain));
        qint64 above = 0;
        for (int slot = 0; slot < sizes.count(); above += plain[slot++].height()) {
            QCOMPARE(sizes.at(slot), plain[slot]);
            QCOMPARE(sizes.heightBefore(slot), above);
        }
    }

    void nothingOverlapsOrIsLostInAnyPreview() {
        for (int seed = 0; seed < 300; ++seed) {
            RandomLines board(seed);
            const int count = board.attributes.count;
            verifyNothingOverlapsOrIsLost(*board.layout, count, seed);
            const SlotSet carried = board.layout->carriedWith(
                board.grabbed, SlotSet::of({board.grabbed, board.random.bounded(count)}));
            const auto targets = board.layout->targetsFor(board.grabbed, carried);
            const auto preview = board.layout->previewFor(board.grabbed, carried);
            for (int tries = 0; tries < 8; ++tries) {
                const DragOptions options{.mode = tries % 2 == 0 ? Mode::Insert : Mode::Swap};
                const int target = board.random.bounded(2 * count);
                if (!targets->contains(target, options))
                    continue;
                preview->show(targets->changeFor(target, options), options.mode);
                verifyNothingOverlapsOrIsLost(*preview, count, seed);
            }
        }
    }

    void aListAndWrappedLinesLandAsTheyArePreviewed() {
        for (int seed = 0; seed < 400; ++seed) {
            RandomLines board(seed);
            if (board.metrics.kind == LayoutKind::Justified)
                continue;
            Drag drag =
                board.lift(Strategy::NearestCorner, seed % 2 == 0 ? Mode::Insert : Mode::Swap);
            const LayoutChange change = drag.release(board.anyPoint(), 0);
            const auto preview = board.layout->previewFor(board.grabbed, board.carried());
            preview->show(change, Mode::Insert);
            const auto after =
                linesOf(board.metrics, reordered(board.attributes, reorderOf(change)));
            // A section above the landing place keeps its height until the drop.
            const auto inSection = [](const Arrangement& shown, int slot) {
                const int heading = shown.headingOf(slot);
                return shown.rectOf(slot).translated(0, heading < 0 ? 0
                                                                    : -shown.rectOf(heading).top());
            };
            for (const int slot :
                 SlotSet::range(0, after->count()).without(board.attributes.headings).toVector())
                VERIFY_SEEDED(inSection(*preview, slot) ==
                                  inSection(*after, preview->positionOf(slot)),
                              seed);
        }
    }

    void aTileLetGoOverTheGapLandsInIt() {
        for (int seed = 0; seed < 150; ++seed) {
            const RandomLines board(seed);
            const auto targets = board.layout->targetsFor(board.grabbed, board.carried());
            const DragOptions options{.mode = Mode::Insert};
            for (int target = seed % 4; target <= 2 * board.attributes.count; target += 4) {
                if (!targets->contains(target, options) ||
                    target == board.attributes.count + 1 + board.grabbed)
                    continue;
                const QRectF gap = board.gapOf(targets->changeFor(target, options));
                for (const Strategy strategy : strategies) {
                    for (const QPointF pointer : {gap.topLeft() + board.held, gap.center()}) {
                        Drag drag = board.lift(strategy, Mode::Insert);
                        VERIFY_SEEDED(board.gapOf(drag.release(pointer, 0)) == gap, seed);
                    }
                }
            }
        }
    }

    void aTremblingPointerNeverFlickers() {
        for (int seed = 0; seed < 180; ++seed) {
            RandomLines board(seed);
            Drag drag = board.lift(strategies.at(seed / 3 % 3),
                                   seed / 9 % 2 == 0 ? Mode::Insert : Mode::Swap);
            // The pointer comes to rest just where the preview changes, which is the worst place.
            QPointF before = board.layout->rectOf(board.grabbed).center();
            QPointF after = board.anyPoint();
            while (distance(before, after) > 1) {
                Drag probe = board.lift(strategies.at(seed / 3 % 3),
                                        seed / 9 % 2 == 0 ? Mode::Insert : Mode::Swap);
                probe.moveTo((before + after) / 2, 0);
                (probe.evaluation().wish == probe.home() ? before : after) = (before + after) / 2;
            }
            drag.moveTo(before, 0);
            int changes = 0;
            for (int now = 1; now < 40; ++now) {
                const int shown = drag.evaluation().shown;
                drag.moveTo(before +
                                QPointF(board.random.bounded(-2, 3), board.random.bounded(-2, 3)),
                            now);
                changes += drag.evaluation().shown == shown ? 0 : 1;
            }
            VERIFY_SEEDED(changes <= 1, seed);
        }
    }

    void aFastDragAndASlowOneEndAlike() {
        int compared = 0;
        for (int seed = 0; seed < 180; ++seed) {
            RandomLines board(seed);
            const Strategy strategy = strategies.at(seed / 3 % 3);
            const QPointF from = board.anyPoint();
            const QPointF to = board.anyPoint();
            Drag slow = board.lift(strategy, Mode::Insert);
            for (int step = 0; step <= 30; ++step)
                slow.moveTo(from + (to - from) * step / 30, step);
            // Within 8 pixels of its last change the steady guard holds the target, by design.
            if (const auto hold = slow.evaluation().hold; hold && distance(*hold, to) > 0.01)
                continue;
            Drag fast = board.lift(strategy, Mode::Insert);
            fast.moveTo(to, 0);
            VERIFY_SEEDED(fast.evaluation().wish == slow.evaluation().wish, seed);
            ++compared;
        }
        QVERIFY(compared > 160);
    }

    void undoIsExact() {
        for (int seed = 0; seed < 200; ++seed) {
            RandomLines board(seed);
            Drag drag =
                board.lift(Strategy::NearestCorner, seed % 2 == 0 ? Mode::Insert : Mode::Swap);
            const Reorder reorder = reorderOf(drag.release(board.anyPoint(), 0));
            const SlotAttributes undone =
                reordered(reordered(board.attributes, reorder), reorder.inverted());
            VERIFY_SEEDED(undone == board.attributes, seed);
            VERIFY_SEEDED(rectsOf(*linesOf(board.metrics, undone), undone.count) ==
                              rectsOf(*board.layout, undone.count),
                          seed);
        }
    }
};

SWAPGRID_GUILESS_TEST(lines_test, LinesTest)
#include "lines_test.moc"
