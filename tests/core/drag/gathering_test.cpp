// Several tiles inserted, in the flow layout and among sections.

#include "core/drag/scene.h"
#include "drag/gathering.h"
#include "test_program.h"

#include <QTest>

using namespace swapgrid;

namespace {

constexpr DragOptions inserting{.mode = Mode::Insert};

/// A digit is a heading, and a small letter a pin.
std::shared_ptr<const Layout> lettered(const QString& text) {
    std::vector<int> pins;
    std::vector<int> headings;
    for (int slot = 0; slot < text.size(); ++slot) {
        if (text[slot].isLower())
            pins.push_back(slot);
        if (text[slot].isDigit())
            headings.push_back(slot);
    }
    return makeLayout({4}, std::make_shared<const SlotAttributes>(
                               SlotAttributes{.count = static_cast<int>(text.size()),
                                              .pinned = SlotSet::of(pins),
                                              .headings = SlotSet::of(headings)}));
}

/// `carried` is held by its first letter. A heading as the target is the end of its section.
QString afterInserting(QString text, const QString& carried, QChar target) {
    std::vector<int> held;
    for (const QChar letter : carried)
        held.push_back(static_cast<int>(text.indexOf(letter)));
    const auto layout = lettered(text);
    reorderOf(targetsOfDrag(*layout, held.front(), SlotSet::of(held))
                  ->dropFor(static_cast<int>(text.indexOf(target)), inserting))
        .apply(text);
    return text;
}

/// Two to ten tiles of a board of forty, which has sections for odd seeds, and another tile.
struct RandomGathering {
    explicit RandomGathering(int seed) : random(seed) {
        QString text(40, u'A');
        for (int headings = seed % 2 * 4; headings > 0; --headings)
            text[random.bounded(40)] = u'1';
        layout = lettered(text);
        std::vector<int> tiles =
            SlotSet::range(0, 40).without(layout->attributes().headings).toVector();
        std::ranges::shuffle(tiles, random);
        grabbed = tiles.front();
        target = tiles.back();
        tiles.resize(random.bounded(2, 11));
        carried = SlotSet::of(tiles);
    }

    QRandomGenerator random;
    std::shared_ptr<const Layout> layout;
    int grabbed = 0;
    int target = 0;
    SlotSet carried;
};

} // namespace

class GatheringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTilesGatherAtTheTarget_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("carried");
        QTest::addColumn<QChar>("target");
        QTest::addColumn<QString>("after");
        QTest::newRow("forth") << "PQRSTUV" << "PQR" << QChar(u'T') << "STPQRUV";
        QTest::newRow("back") << "PQRSTUV" << "VT" << QChar(u'R') << "PQTVRSU";
        QTest::newRow("a carried target") << "PQRSTUV" << "PSV" << QChar(u'S') << "QRPSVTU";
        QTest::newRow("home") << "PQRSTUV" << "SPV" << QChar(u'S') << "PQRSTUV";
        QTest::newRow("round a pin") << "PqRSTU" << "PR" << QChar(u'T') << "SqTPRU";
        QTest::newRow("a pin in their section") << "1AbCD2E" << "AC" << QChar(u'D') << "1DbAC2E";
        QTest::newRow("from two sections") << "1Ab2CdEF" << "CA" << QChar(u'E') << "1b2dEACF";
        QTest::newRow("a section's end") << "1AB2CD3E" << "AE" << QChar(u'2') << "1B2CDAE3";
        QTest::newRow("the grabbed tile's end") << "1AB2CD" << "BC" << QChar(u'1') << "1ABC2D";
        QTest::newRow("an empty section") << "12AB" << "BA" << QChar(u'1') << "1AB2";
    }
    void theTilesGatherAtTheTarget() {
        QFETCH(QString, board);
        QFETCH(QString, carried);
        QFETCH(QChar, target);
        QTEST(afterInserting(board, carried, target), "after");
    }

    void theTilesAlwaysLandBesideTheTileThatIsAimedAt() {
        for (int seed = 0; seed < 600; ++seed) {
            const RandomGathering drag(seed);
            const Layout& layout = *drag.layout;
            const Reorder reorder =
                replay({layout.metrics(),
                        layout.sharedAttributes(),
                        {static_cast<Strategy>(seed / 2 % 3), Mode::Insert},
                        {{0, DragEvent::Press{layout.rectOf(drag.grabbed).center(), drag.carried}},
                         {1, DragEvent::Release{layout.rectOf(drag.target).center()}}}})
                    ->reorders.at(0);
            const int aimed = reorder.destinationOf(drag.target);
            const bool passesIt = drag.target > drag.grabbed &&
                                  layout.headingOf(drag.target) == layout.headingOf(drag.grabbed);
            const int first = passesIt ? aimed + 1 : aimed - drag.carried.size();
            for (int n = 0; n < drag.carried.size(); ++n)
                VERIFY_SEEDED(reorder.destinationOf(drag.carried.nth(n)) == first + n, seed);
        }
    }

    void thePreviewHasOneGapButTheNumbersOfTheDrop() {
        for (int seed = 0; seed < 200; ++seed) {
            const RandomGathering drag(seed);
            const Layout& layout = *drag.layout;
            const SlotSet one = SlotSet::of({drag.grabbed});
            const auto alone = layout.previewFor(drag.grabbed, one);
            alone->show(layout.targetsFor(drag.grabbed, one)->changeFor(drag.target, inserting),
                        Mode::Insert);
            const LayoutChange change = targetsOfDrag(layout, drag.grabbed, drag.carried)
                                            ->changeFor(drag.target, inserting);
            const auto shown = previewOfDrag(layout, drag.grabbed, drag.carried, Mode::Insert);
            shown->show(change, Mode::Insert);
            const Reorder reorder = reorderOf(change);
            const auto after = makeLayout(
                layout.metrics(),
                std::make_shared<const SlotAttributes>(reordered(layout.attributes(), reorder)));
            VERIFY_SEEDED(shown->ghosts() == drag.carried.without(one), seed);
            for (int slot = 0; slot < layout.count(); ++slot) {
                const int landed = reorder.destinationOf(slot);
                VERIFY_SEEDED(shown->rectOf(slot) == alone->rectOf(slot), seed);
                VERIFY_SEEDED(shown->positionOf(slot) == landed, seed);
                const int heading = shown->headingOf(slot);
                VERIFY_SEEDED((heading < 0 ? -1 : reorder.destinationOf(heading)) ==
                                  after->headingOf(landed),
                              seed);
                VERIFY_SEEDED(heading != slot ||
                                  shown->tileCountOf(slot) == after->tileCountOf(landed),
                              seed);
            }
        }
    }
};

SWAPGRID_GUILESS_TEST(gathering_test, GatheringTest)
#include "gathering_test.moc"
