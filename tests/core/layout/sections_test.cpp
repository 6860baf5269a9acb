#include "core/layout/naive_board.h"
#include "drag/replay.h"
#include "test_program.h"

#include <QTest>

#include <numeric>

using namespace swapgrid;

namespace {

/// A board as text: a digit is a heading, `#` a folded one, a small letter a pin, and W is 2×1.
struct Sectioned {
    QString text;
    GridMetrics metrics{3, {60, 60}, 10};

    [[nodiscard]] static bool isHeading(QChar c) { return c.isDigit() || c == u'#'; }
    [[nodiscard]] int count() const { return static_cast<int>(text.size()); }
    [[nodiscard]] int slotOf(QChar c) const { return static_cast<int>(text.indexOf(c)); }

    [[nodiscard]] std::shared_ptr<const SlotAttributes> attributes() const {
        const auto where = [this](auto isWanted) {
            std::vector<int> found;
            for (int slot = 0; slot < count(); ++slot) {
                if (isWanted(text[slot]))
                    found.push_back(slot);
            }
            return SlotSet::of(found);
        };
        SlotAttributes made{count(), where([](QChar c) { return c.isLower(); })};
        made.headings = where(isHeading);
        made.folded = where([](QChar c) { return c == u'#'; });
        if (text.contains(u'W'))
            made.spans.push_back({slotOf(u'W'), {2, 1}});
        return std::make_shared<const SlotAttributes>(std::move(made));
    }
    [[nodiscard]] std::shared_ptr<const Layout> layout() const {
        return makeLayout(metrics, attributes());
    }

    [[nodiscard]] Sectioned after(const Reorder& reorder) const {
        Sectioned changed = *this;
        reorder.apply(changed.text);
        return changed;
    }

    [[nodiscard]] QChar headingOf(QChar tile) const {
        for (int slot = slotOf(tile); slot >= 0; --slot) {
            if (isHeading(text[slot]))
                return text[slot];
        }
        return u'-';
    }

    /// After holding `tile` by its middle, with its corner at `corner`.
    [[nodiscard]] QString droppedAt(QChar tile, QPointF corner, const DragOptions& options) const {
        const QRectF home = layout()->rectOf(slotOf(tile));
        const Replay played =
            replay({metrics,
                    attributes(),
                    options,
                    {{0, DragEvent::Press{home.center()}},
                     {1, DragEvent::Release{home.center() + corner - home.topLeft()}}}})
                .value();
        return after(played.reorders.at(0)).text;
    }
};

Sectioned randomSections(QRandomGenerator& random) {
    QString text =
        QString("ABCDEFGHIJKLMNOW").right(random.bounded(3, 17)).chopped(random.bounded(2));
    for (QChar& letter : text)
        letter = letter != u'W' && letter != text.back() && random.bounded(6) == 0
                     ? letter.toLower()
                     : letter;
    for (const QChar heading : QString("12#3").left(random.bounded(1, 5)))
        text.insert(random.bounded(static_cast<int>(text.size())), heading);
    return {text,
            {random.bounded(1, 5),
             {60, 60},
             10,
             LayoutKind::Flow,
             0,
             static_cast<HeadingPlace>(random.bounded(2))}};
}

int randomGrab(QRandomGenerator& random, const Layout& layout) {
    for (;;) {
        const int slot = random.bounded(layout.count());
        if (layout.attributes().canGrab(slot) && !layout.isHidden(slot))
            return slot;
    }
}

/// The preview has every tile where the new order does, but lower if a section has kept its height.
void verifyPreview(const Preview& preview, const Reorder& reorder, const Layout& after, int seed) {
    double lowered = 0;
    int shown = 0;
    for (int position = 0; position < after.count(); ++position) {
        const int slot = reorder.sourceOf(position);
        const QPointF off = preview.rectOf(slot).topLeft() - after.rectOf(position).topLeft();
        VERIFY_SEEDED(off.x() == 0 && off.y() >= lowered, seed);
        lowered = off.y();
        VERIFY_SEEDED(preview.isHidden(slot) == after.isHidden(position), seed);
        VERIFY_SEEDED(preview.tileCountOf(slot) == after.tileCountOf(position), seed);
        VERIFY_SEEDED(
            preview.isHidden(slot) || preview.slotAt(preview.rectOf(slot).center()) == slot, seed);
        shown += preview.isHidden(slot) ? 0 : 1;
    }
    VERIFY_SEEDED(std::ssize(preview.placementsIn({{}, preview.size()})) == shown, seed);
}

/// Only the carried tiles, and in a swap as many others, change section. Pins never do.
void verifySectionsKept(const Sectioned& before, const Sectioned& after, const SlotSet& carried,
                        Mode mode, int seed) {
    int displaced = 0;
    bool anyLeft = false;
    for (int slot = 0; slot < before.count(); ++slot) {
        const QChar tile = before.text[slot];
        const bool hasLeft = before.headingOf(tile) != after.headingOf(tile);
        VERIFY_SEEDED(!hasLeft || !tile.isLower(), seed);
        anyLeft = anyLeft || hasLeft;
        displaced += hasLeft && !carried.contains(slot) ? 1 : 0;
    }
    VERIFY_SEEDED(displaced <= (mode == Mode::Swap ? carried.size() : 0), seed);
    for (const int pin : before.attributes()->pinned.toVector())
        VERIFY_SEEDED(anyLeft || before.isHeading(before.text[carried.nth(0)]) ||
                          after.text[pin] == before.text[pin],
                      seed);
}

} // namespace

class SectionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachSectionStartsALineUnderItsBand() {
        const auto layout = Sectioned{"A1BCDE2#F3G"}.layout();
        QCOMPARE(layout->rectOf(0), QRectF(10, 10, 60, 60));
        QCOMPARE(layout->rectOf(1), QRectF(10, 80, 200, 24));
        QCOMPARE(layout->rectOf(5), QRectF(10, 184, 60, 60));
        QCOMPARE(layout->rectOf(6).top(), 254);
        QCOMPARE(layout->rectOf(7).top(), 254 + 34 + 70); // an empty section has a row
        QCOMPARE(layout->rectOf(9).top(), 358 + 34);      // a folded one has none
        QVERIFY(layout->isHidden(8));
        QCOMPARE(layout->size(), QSizeF(220, 496));
        QCOMPARE(layout->slotsUnder({0, 0, 999, 999}).toVector(), (std::vector{0, 2, 3, 4, 5, 10}));
    }

    void aLabelBesideIsAsTallAsItsSection() {
        Sectioned board{"1ABCD2"};
        board.metrics.headings = HeadingPlace::Beside;
        const auto layout = board.layout();
        QCOMPARE(layout->rectOf(0), QRectF(10, 10, 60, 130));
        QCOMPARE(layout->rectOf(4), QRectF(80, 80, 60, 60));
        QCOMPARE(layout->rectOf(5), QRectF(10, 150, 60, 60));
        QCOMPARE(board.droppedAt(u'A', {10, 150}, {}), "1BCD2A");
    }

    void theCurrentHeadingStaysInSightUntilItsSectionEnds() {
        const auto layout = Sectioned{"1ABCD2EFGH"}.layout();
        QCOMPARE(layout->stickyHeadingIn({0, 0, 220, 99}).slot, -1);
        QCOMPARE(layout->stickyHeadingIn({0, 90, 220, 99}).rect, QRectF(10, 90, 200, 24));
        QCOMPARE(layout->stickyHeadingIn({0, 170, 220, 99}).rect.bottom(), 174);
        QCOMPARE(layout->stickyHeadingIn({0, 200, 220, 99}).slot, 5);
    }

    void aDropGivesTheDocumentedOrder_data() {
        QTest::addColumn<QString>("tile");
        QTest::addColumn<QPointF>("corner");
        QTest::addColumn<QString>("swapped");
        QTest::addColumn<QString>("inserted");
        QTest::newRow("1AB2CD") << "A" << QPointF(80, 148) << "1DB2CA" << "1B2CAD";
        QTest::newRow("1AB2CE") << "A" << QPointF(10, 148) << "1CB2AE" << "1B2ACE";
        QTest::newRow("1AB2CF") << "C" << QPointF(150, 44) << "1ABC2F" << "1ABC2F";
        QTest::newRow("1AB2") << "A" << QPointF(80, 148) << "1B2A" << "1B2A";
        QTest::newRow("1AB#CD3") << "A" << QPointF(80, 100) << "1B#CDA3" << "1B#CDA3";
        QTest::newRow("1ABC2D") << "D" << QPointF(10, 100) << "1ABCD2" << "1ABCD2";
        QTest::newRow("A1BC") << "C" << QPointF(80, 10) << "AC1B" << "AC1B";
        QTest::newRow("1AbC2") << "A" << QPointF(150, 44) << "1CbA2" << "1CbA2";
        QTest::newRow("1A2bC") << "A" << QPointF(150, 148) << "12bCA" << "12bCA";
        QTest::newRow("1Ab2C3D") << "1" << QPointF(10, 150) << "2C1Ab3D" << "2C1Ab3D";
        QTest::newRow("Z1A2C") << "2" << QPointF(10, 90) << "Z2C1A" << "Z2C1A";
    }
    void aDropGivesTheDocumentedOrder() {
        QFETCH(QString, tile);
        QFETCH(QPointF, corner);
        const Sectioned board{QTest::currentDataTag()};
        for (const auto strategy :
             {Strategy::Rectangle, Strategy::NearestCorner, Strategy::PointerInside}) {
            QTEST(board.droppedAt(tile[0], corner, {strategy, Mode::Swap}), "swapped");
            QTEST(board.droppedAt(tile[0], corner, {strategy, Mode::Insert}), "inserted");
        }
    }

    void everyDropKeepsTheOthersInTheirSectionsAndIsUndone() {
        int crossings = 0;
        for (int seed = 0; seed < 250; ++seed) {
            QRandomGenerator random(seed);
            const Sectioned board = randomSections(random);
            const auto layout = board.layout();
            const int grabbed = randomGrab(random, *layout);
            const SlotSet carried = layout->carriedWith(
                grabbed, SlotSet::of({random.bounded(2) * grabbed, random.bounded(board.count()),
                                      random.bounded(board.count())}));
            const DragOptions options{.mode = static_cast<Mode>(seed % 2)};
            const auto targets = layout->targetsFor(grabbed, carried);
            const auto preview = layout->previewFor(grabbed, carried);
            for (int target = 0; target <= board.count(); ++target) {
                if (!targets->contains(target, options))
                    continue;
                const LayoutChange change = targets->changeFor(target, options);
                const Sectioned after = board.after(reorderOf(change));
                VERIFY_SEEDED(after.after(reorderOf(change).inverted()).text == board.text, seed);
                verifySectionsKept(board, after, carried, options.mode, seed);
                preview->show(change, options.mode);
                verifyPreview(*preview, reorderOf(change), *after.layout(), seed);
                const QChar tile = board.text[grabbed];
                if (Sectioned::isHeading(tile))
                    continue;
                const QChar aimed =
                    target == board.count() ? u'-' : board.headingOf(board.text[target]);
                VERIFY_SEEDED(after.headingOf(tile) == aimed, seed);
                crossings += aimed == board.headingOf(tile) ? 0 : 1;
                const bool isOnTile =
                    target < board.count() && !Sectioned::isHeading(board.text[target]);
                if (isOnTile && carried.size() == 1 && !board.text.contains(u'W'))
                    VERIFY_SEEDED(preview->rectOf(grabbed) == layout->rectOf(target), seed);
            }
        }
        QVERIFY(crossings > 500);
    }

    void sectionsGrowAndShrinkDuringADragButNeverUnderThePointer() {
        const auto layout = Sectioned{"1ABC2DEFG3HIJ"}.layout();
        const SlotSet carried = SlotSet::of({8});
        const auto targets = layout->targetsFor(8, carried);
        const auto preview = layout->previewFor(8, carried);
        preview->show(targets->changeFor(1, {.mode = Mode::Insert}), Mode::Insert);
        QCOMPARE(preview->rectOf(4).top(), layout->rectOf(4).top() + 70);
        QCOMPARE(preview->rectOf(9).top(), layout->rectOf(9).top());
        preview->show(targets->changeFor(10, {.mode = Mode::Insert}), Mode::Insert);
        QCOMPARE(preview->rectOf(4), layout->rectOf(4));
        QCOMPARE(preview->rectOf(8), layout->rectOf(10));
    }

    void aPointerRestingWhereARowAppearsNeverFlickers() {
        const Sectioned board{"1ABC2DEF3G"};
        QRandomGenerator random(1);
        for (int seed = 0; seed < 6 * 40; ++seed) {
            const QPointF rest = QPoint(75, 74 + 3 * (seed / 6));
            Recording recording{board.metrics,
                                board.attributes(),
                                {static_cast<Strategy>(seed % 3), static_cast<Mode>(seed % 2),
                                 Guard::Steady, 0.5, 0},
                                {{0, DragEvent::Press{board.layout()->rectOf(9).center()}},
                                 {0, DragEvent::Move{rest}}}};
            for (int step = 1; step < 20; ++step)
                recording.events.push_back(
                    {step * 80.0,
                     DragEvent::Move{rest + QPoint{random.bounded(-2, 3), random.bounded(-2, 3)}}});
            VERIFY_SEEDED(replay(recording)->changes.size() <= 1, seed);
        }
    }

    void keysReachTheEndOfOneSectionAndTheStartOfTheNext() {
        const Sectioned board{"1AB2c#D3E"};
        const auto layout = board.layout();
        const auto targets = layout->targetsFor(1, SlotSet::of({1}));
        const auto walk = [&](int target, Step step) {
            QStringList orders;
            for (int next = 0; (next = targets->afterStep(target, step, 700, {})) != target;
                 target = next)
                orders.append(
                    board.after(reorderOf(targets->changeFor(next, {.mode = Mode::Insert}))).text);
            return orders.join(u' ');
        };
        QCOMPARE(walk(1, Step::Next), "1BA2c#D3E 1B2cA#D3E 1B2c#DA3E 1B2c#D3AE 1B2c#D3EA");
        QCOMPARE(walk(8, Step::Previous), "1B2c#DA3E 1B2cA#D3E 1BA2c#D3E 1AB2c#D3E");
        QCOMPARE(walk(1, Step::Down), "1B2cA#D3E 1B2c#DA3E 1B2c#D3AE");
    }

    void theFocusPassesHiddenTilesAndStopsOnFoldedHeadings() {
        const auto layout = Sectioned{"1ABC#D2E"}.layout();
        const auto from = [&](int slot, Step step) {
            return stepFrom(*layout, slot, step, 700, [](int) { return true; });
        };
        QCOMPARE(from(4, Step::Next), 6);
        QCOMPARE(from(3, Step::Down), 4);
        QCOMPARE(from(4, Step::Down), 7);
        QCOMPARE(from(1, Step::Previous), 0);
    }
};

SWAPGRID_GUILESS_TEST(sections_test, SectionsTest)
#include "sections_test.moc"
