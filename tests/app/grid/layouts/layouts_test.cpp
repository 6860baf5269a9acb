// The view in the cell layout, among sections, and resizing in both layouts.

#include "app/grid/items.h"
#include "test_program.h"

#include <QAccessible>
#include <QSignalSpy>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

/// On the handle at the bottom trailing corner of the tile in that cell.
QPoint cornerOf(const Rig& r, int cell) {
    return r.at(cell) + QPoint(r.view->isRightToLeft() ? -26 : 26, 26);
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { failOnWarnings(); }

    void aCellDropIsPreviewedAndThenCommittedInBothDirections() {
        for (const auto direction : {Qt::LeftToRight, Qt::RightToLeft}) {
            CellRig r("AAbc/de..");
            r.view->setLayoutDirection(direction);
            const QSignalSpy changes(r.view.get(), &TileGridView::cellsChanged);
            r.carry(0, 2);
            QCOMPARE(r.shown(), "bcAA/de..");
            QCOMPARE(r.view->shownSlot(r.index(0)), 2);
            r.shift(true);
            QCOMPARE(r.shown(), "..AA/debc");
            r.shift(false);
            QCOMPARE(r.stored(), "AAbc/de..");
            r.release();
            QCOMPARE(r.stored(), "bcAA/de..");
            QCOMPARE(r.order(), "Abcde");
            QCOMPARE(r.selected(), "A");
            QCOMPARE(changes.size(), 1);
            QCOMPARE(r.log, (QStringList{"started", "dropped"}));
        }
    }

    void theKeyboardMovesATileFromCellToCell() {
        CellRig r("aPb./cde.");
        r.view->setLockMs(0);
        r.click(0);
        r.keys({Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down});
        QCOMPARE(r.shown(), ".Pb./cdea");
        r.keys({Qt::Key_Left, Qt::Key_Return});
        QCOMPARE(r.stored(), "ePb./cda.");
        r.keys({Qt::Key_Left});
        QCOMPARE(r.selected(), "d");
        r.keys({Qt::Key_Up}, Qt::ShiftModifier);
        QCOMPARE(r.selected(), "Pbcd");
    }

    void theSelectionFollowsAHostThatKeepsItsRowsInReadingOrder() {
        CellRig r("abcd");
        r.view->setCellCommitFunction([&r](const CellChange& change) {
            for (const CellChange::Move& move : change.moves) {
                r.items.item(move.row)->setData(move.to.topLeft(), CellRole);
                r.items.item(move.row)->setData(move.to.x(), Qt::UserRole);
            }
            r.items.insertRow(0, r.items.takeRow(3));
            r.items.appendRow(r.items.takeRow(1));
            return true;
        });
        r.drag(0, 3);
        QCOMPARE(r.order(), "dbca");
        QCOMPARE(r.selected(), "a");
        QCOMPARE(r.view->currentIndex().row(), 3);
    }

    void aRefusedCellDropPutsTheTilesBack() {
        CellRig r("AAbc");
        r.view->setCellCommitFunction([](const CellChange&) { return false; });
        r.drag(0, 2);
        QCOMPARE(r.shown(), "AAbc");
        QCOMPARE(r.log, (QStringList{"started", "refused"}));
    }

    void aHostsBadCellIsShownInFreeRoomAndNotWritten() {
        CellRig r("a.bc");
        r.items.item(2)->setData(QPoint(2, 0), CellRole);
        const QSignalSpy writes(&r.items, &QStandardItemModel::dataChanged);
        r.wait(200);
        QCOMPARE(r.shown(), "acb.");
        QCOMPARE(r.stored(), "overlapping");
        QVERIFY(writes.isEmpty());
        r.drag(0, 3);
        QCOMPARE(r.stored(), ".cba");
    }

    void switchingToCellsAndChangingRowsKeepsEachTilesCell() {
        CellRig r("ab.c");
        r.items.removeRow(0);
        QCOMPARE(r.shown(), ".b.c");
        r.items.insertRow(0, new QStandardItem("x"));
        QCOMPARE(r.shown(), "xb.c");
        r.view->setLayoutKind(LayoutKind::Flow);
        QCOMPARE(r.view->visualRect(r.index(2)).x(), 150);
        r.view->setLayoutKind(LayoutKind::Cells);
        QCOMPARE(r.shown(), "xb.c");
    }

    void freeCellsShowOnlyDuringADrag() {
        CellRig r("ab..");
        const auto freeCell = [&r] { return r.view->viewport()->grab().toImage().pixel(r.at(3)); };
        const QRgb atRest = freeCell();
        r.carry(0, 1);
        QVERIFY(freeCell() != atRest);
        r.release();
        QCOMPARE(freeCell(), atRest);
    }

    void fitWidthFillsTheViewport() {
        CellRig r("ab");
        r.view->setFitWidth(true);
        r.view->resize(450, 220);
        r.wait(0);
        QCOMPARE(r.view->shownTileSize(), QSize(100, 100));
    }

    void aHandleResizesWithALivePreviewAndEscapeCancels() {
        for (const auto direction : {Qt::LeftToRight, Qt::RightToLeft}) {
            CellRig r("abcd/ef..");
            r.view->setLayoutDirection(direction);
            r.press(cornerOf(r, 0));
            r.move(cornerOf(r, 5));
            QVERIFY(r.view->isResizing());
            QCOMPARE(r.shown(), "aacd/aa../eb../.f..");
            r.wait(48);
            QVERIFY(r.painted("a").rect.width() > 60 && r.painted("a").rect.width() < 130);
            r.keys({Qt::Key_Escape});
            r.release();
            r.wait(200);
            QCOMPARE(r.shown(), "abcd/ef..");
            r.press(cornerOf(r, 0));
            r.move(cornerOf(r, 1));
            r.release();
            QCOMPARE(r.stored(), "aacd/efb.");
            QVERIFY(r.log.isEmpty());
        }
    }

    void aFlowTileShowsItsHandlesOnTheTrailingSide() {
        for (const Qt::LayoutDirection direction : {Qt::LeftToRight, Qt::RightToLeft}) {
            Rig r;
            r.view->setLayoutDirection(direction);
            r.view->setSelectedSlots(SlotSet::of({5}));
            const QImage without = r.view->viewport()->grab().toImage();
            r.view->setResizable(true);
            const QImage with = r.view->viewport()->grab().toImage();
            const QRect tile = r.view->visualRect(r.index(5));
            const auto hasHandleAt = [&](int x) {
                return with.pixel(x, tile.center().y()) != without.pixel(x, tile.center().y());
            };
            QCOMPARE(hasHandleAt(tile.right() - 3), direction == Qt::LeftToRight);
            QCOMPARE(hasHandleAt(tile.left() + 3), direction == Qt::RightToLeft);
        }
    }

    void handlesComeAndGoWithoutRepaintingTheBoard() {
        CellRig r("abcd/efgh/ijkl");
        r.click(0);
        r.wait(0);
        const std::vector<std::function<void()>> steps{
            [&r] { r.move(r.at(5)); },
            [&r] { r.move(r.at(6)); },
            [&r] { r.click(6, Qt::ControlModifier); },
            [&r] { r.click(6, Qt::ControlModifier); },
            [&r] { r.view->setSelectedSlots(SlotSet::of({0, 2, 9})); },
            [&r] { r.view->setSelectedSlots(SlotSet::of({9})); }};
        for (const auto& step : steps) {
            r.spy.calls = 0;
            step();
            r.wait(0);
            QVERIFY(r.spy.calls > 0 && r.spy.calls <= 3);
            QVERIFY(r.isFresh());
        }
        r.view->setCurrentIndex(r.index(0));
        r.wait(0);
        r.keys({Qt::Key_Space});
        r.wait(200);
        QVERIFY(r.isFresh());
    }

    void altAndTheArrowsResizeDownToTheMinimum() {
        CellRig r("AAAb");
        r.view->setMinimumSpan({2, 1});
        r.click(0);
        r.keys({Qt::Key_Left, Qt::Key_Left, Qt::Key_Down}, Qt::AltModifier);
        QCOMPARE(r.stored(), "AA.b/AA..");
        r.items.item(0)->setData(QSize(1, 2), MinimumSpanRole);
        r.keys({Qt::Key_Up}, Qt::AltModifier);
        QCOMPARE(r.stored(), "AA.b/AA..");
    }

    void inTheFlowLayoutAResizeChangesOnlyTheSpan() {
        SectionRig r("ABCDE");
        r.press(cornerOf(r, 2));
        r.move(cornerOf(r, 3));
        QVERIFY(r.view->isDragging()); // a 1.0 host has no handles
        r.keys({Qt::Key_Escape});
        r.release();
        r.wait(200);
        r.view->setResizable(true);
        r.press(cornerOf(r, 2));
        r.move(cornerOf(r, 3));
        QCOMPARE(r.centreOf(u'D').y(), 109);
        r.release();
        QCOMPARE(r.index(2).data(SpanRole).toSize(), QSize(2, 1));
        QVERIFY(!r.index(2).data(CellRole).isValid());
    }

    void aFlowTileResizesOnlyByItsHandlesAndWhenSelectedAlone_data() {
        QTest::addColumn<QList<int>>("selected");
        QTest::addColumn<QPoint>("offCentre");
        QTest::addColumn<bool>("resizes");
        QTest::newRow("alone") << QList{1} << QPoint(26, 26) << true;
        QTest::newRow("on the side") << QList{1} << QPoint(27, 0) << true;
        QTest::newRow("unselected") << QList<int>() << QPoint(26, 26) << false;
        QTest::newRow("one of two") << QList{0, 1} << QPoint(26, 26) << false;
        QTest::newRow("beside a handle") << QList{1} << QPoint(27, -14) << false;
        QTest::newRow("on the caption") << QList{1} << QPoint(0, 27) << false;
    }
    void aFlowTileResizesOnlyByItsHandlesAndWhenSelectedAlone() {
        QFETCH(QList<int>, selected);
        QFETCH(QPoint, offCentre);
        Rig r;
        r.view->setResizable(true);
        r.view->setSelectedSlots(SlotSet::of({selected.begin(), selected.end()}));
        r.move(r.at(1) + offCentre);
        r.press(r.pointer);
        r.move(r.at(6));
        QTEST(r.view->isResizing(), "resizes");
        QVERIFY(r.view->isDragging() != r.view->isResizing());
    }

    void touchResizesTheSelectedTileAndDragsInCells() {
        CellRig r("ab..");
        const std::unique_ptr<QPointingDevice> finger(QTest::createTouchDevice());
        const auto swipe = [&](QPoint from, int holdMs, QPoint to) {
            QTest::touchEvent(r.view->viewport(), finger.get()).press(0, from);
            r.wait(holdMs);
            QTest::touchEvent(r.view->viewport(), finger.get()).move(0, to);
            QTest::touchEvent(r.view->viewport(), finger.get()).release(0, to);
            r.wait(200);
        };
        swipe(r.at(0), 500, r.at(2));
        QCOMPARE(r.stored(), ".ba.");
        swipe(cornerOf(r, 2), 0, cornerOf(r, 3));
        QCOMPARE(r.stored(), ".baa");
    }

    void aTileCrossesSectionsAndTheCountsFollowThePreview() {
        SectionRig r("1AB2C");
        r.view->setMode(Mode::Insert);
        r.press(r.centreOf(u'A'));
        r.move(r.centreOf(u'C') + QPoint(70, 0));
        QCOMPARE(r.view->shownHeading(r.index(1)), r.index(3));
        QCOMPARE(r.view->shownTileCount(r.index(3)), 2);
        r.release();
        QCOMPARE(r.order(), "1B2CA");
    }

    void aHeadingCarriesItsSection() {
        SectionRig r("1AB2C");
        r.press(r.centreOf(u'1'));
        r.move(r.centreOf(u'C'));
        r.release();
        QCOMPARE(r.order(), "2C1AB");
    }

    void aFoldedSectionHidesItsTilesAndTakesDrops() {
        SectionRig r("1AB#C");
        QVERIFY(r.view->visualRect(r.index(4)).isEmpty());
        QVERIFY(r.painted("C").rect.isEmpty());
        r.press(r.centreOf(u'A'));
        r.move(r.centreOf(u'#'));
        r.release();
        r.wait(200);
        QCOMPARE(r.order(), "1B#CA");
        QVERIFY(r.painted("A").rect.isEmpty());
        r.items.item(2)->setData(false, FoldedRole);
        QVERIFY(!r.view->visualRect(r.index(4)).isEmpty());
    }

    void theCurrentHeadingStaysInSightAndHidesNoFocusedTile() {
        SectionRig r("1ABCDEFGHIJKLMNOPQRST2U");
        r.wheel(100);
        QCOMPARE(r.painted("1").rect.top(), 0);
        QCOMPARE(r.view->indexAt({40, 10}), r.index(0));
        r.view->scrollTo(r.index(5));
        QVERIFY(r.view->visualRect(r.index(5)).top() > r.painted("1").rect.bottom());
    }

    void keysPassOverACellThatSpansLeftBareInASection() {
        SectionRig r("1ABCDEFGWIJKLMN");
        r.items.item(8)->setData(QSize(2, 1), SpanRole);
        r.view->setLockMs(0);
        r.view->setCurrentIndex(r.index(10));
        r.keys({Qt::Key_Space, Qt::Key_Up, Qt::Key_Space});
        QCOMPARE(r.order(), "1ABCJEFGWIDKLMN");
    }

    void aBareCellInASectionStandsForTheTileBeforeIt() {
        SectionRig r("1ABCDEFGW");
        r.items.item(8)->setData(QSize(2, 1), SpanRole);
        r.view->setMode(Mode::Insert);
        r.press(r.centreOf(u'D'));
        r.move(r.centreOf(u'D') + QPoint(0, 70));
        r.release();
        QCOMPARE(r.order(), "1ABCEFGDW");
    }

    void aTileWiderThanTheBoardKeepsItsWidthWhenMadeTaller() {
        SectionRig r("AB");
        r.items.item(0)->setData(QSize(6, 1), SpanRole);
        r.view->setResizable(true);
        r.click(0);
        r.keys({Qt::Key_Down}, Qt::AltModifier);
        QCOMPARE(r.index(0).data(SpanRole).toSize(), QSize(6, 2));
    }

    void anAppendedRowEndsAResize() {
        CellRig r("ab..");
        r.press(cornerOf(r, 0));
        r.move(cornerOf(r, 1));
        r.items.appendRow(new QStandardItem("x"));
        r.release();
        QCOMPARE(r.shown(), "abx.");
    }

    void anAppendedRowLeavesTheTargetBeforeTheFirstHeadingAlone() {
        SectionRig r("A1B");
        r.press(r.centreOf(u'B'));
        r.move(r.at(2));
        r.items.appendRow(new QStandardItem("X"));
        r.release();
        QCOMPARE(r.order(), "AB1X");
    }

    void sizesThatStayAreExchanged() {
        CellRig r("AAbc/AAde");
        r.view->setSizes(Sizes::Stay);
        r.drag(3, 0);
        QCOMPARE(r.stored(), "ccbA/ccde");
    }

    void aDragInCellsScrollsAtTheEdge() {
        CellRig r("a.../..../..../..../..../b...");
        r.carry(0, 5);
        r.move({110, 218});
        r.wait(3000);
        r.release();
        QVERIFY(r.index(0).data(CellRole).toPoint().y() >= 5);
    }

    void screenReadersGetReadingOrderCellsAndSections() {
        CellRig r("abcd");
        r.drag(0, 2);
        const QAccessibleInterface* cells = QAccessible::queryAccessibleInterface(r.view.get());
        QCOMPARE(cells->child(0)->text(QAccessible::Name), "c");
        QCOMPARE(cells->child(2)->text(QAccessible::Description), "column 3, row 1");
        QCOMPARE(cells->indexOfChild(cells->focusChild()), 2);

        const SectionRig s("1AB#C");
        const QAccessibleInterface* sections = QAccessible::queryAccessibleInterface(s.view.get());
        QCOMPARE(sections->child(2)->text(QAccessible::Description), "position 2 of 2 in 1");
        QVERIFY(!sections->child(2)->state().invisible && sections->child(4)->state().invisible);
    }
};

SWAPGRID_TEST(layouts_test, LayoutsTest)
#include "layouts_test.moc"
