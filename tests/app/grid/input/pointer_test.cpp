#include "app/grid/rig.h"
#include "test_program.h"

#include <QLineEdit>
#include <QSignalSpy>
#include <QStringListModel>

using namespace swapgrid;
using namespace swapgrid::rig;

class PointerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { failOnWarnings(); }

    void theWorkedExamplesHoldInBothDirections_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QList<int>>("held"); // by the last
        QTest::addColumn<int>("to");
        QTest::addColumn<QStringList>("swappedAndInserted");
        using Rows = QList<int>;
        using Orders = QStringList;
        QTest::newRow("forth") << "ABCDE" << Rows{0} << 3 << Orders{"DBCAE", "BCDAE"};
        QTest::newRow("back") << "ABCDE" << Rows{4} << 1 << Orders{"AECDB", "AEBCD"};
        QTest::newRow("empty") << "AB_D" << Rows{0} << 2 << Orders{"_BAD", "B_AD"};
        QTest::newRow("pins") << "AbCdE" << Rows{4} << 0 << Orders{"EbCdA", "EbAdC"};
        QTest::newRow("several") << "ABCDEFG" << Rows{0, 2} << 5 << Orders{"EBFDACG", "BDEFACG"};
        QTest::newRow("held by the first")
            << "PQRSTUV" << Rows{2, 1, 0} << 4 << Orders{"TUVSPQR", "STPQRUV"};
        QTest::newRow("held by the last")
            << "PQRSTUV" << Rows{4, 6} << 2 << Orders{"PTVSQUR", "PQTVRSU"};
        QTest::newRow("past the end") << "ABCDE" << Rows{1} << 7 << Orders{"ABCDE", "ACDEB"};
    }
    void theWorkedExamplesHoldInBothDirections() {
        QFETCH(QString, board);
        QFETCH(QList<int>, held);
        QFETCH(int, to);
        QFETCH(QStringList, swappedAndInserted);
        for (const auto direction : {Qt::LeftToRight, Qt::RightToLeft}) {
            for (const Mode mode : {Mode::Swap, Mode::Insert}) {
                const QString& expected = swappedAndInserted[mode == Mode::Swap ? 0 : 1];
                Rig r(board);
                r.view->setLayoutDirection(direction);
                r.view->setMode(mode);
                for (const int row : held)
                    r.click(row, Qt::ControlModifier);
                const QString selected = r.selected();
                r.carry(held.last(), to);
                QCOMPARE(r.preview(), expected);
                QCOMPARE(r.order(), board);
                r.release();
                QCOMPARE(r.order(), expected);
                QCOMPARE(r.selected(), selected);
                QCOMPARE(r.view->currentIndex().data().toString(), board.mid(held.last(), 1));
                QCOMPARE(r.log, (QStringList{"started", "dropped"}));
            }
        }
    }

    void aTileLiftsAfterTheDragDistanceAndKeepsItsGrabOffset() {
        Rig r;
        const QPoint offset(-20, 15);
        const QPoint start = r.at(5) + offset;
        r.press(start);
        r.move(start + QPoint(QApplication::startDragDistance() - 1, 0));
        QVERIFY(!r.view->isDragging());
        r.move(start + QPoint(QApplication::startDragDistance(), 0));
        QVERIFY(r.view->isDragging());
        r.move({150, 120});
        r.wait(200);
        QCOMPARE(r.seen("F"), QPoint(150, 120) - offset);
        QCOMPARE(r.spy.last, "F");
        QVERIFY(r.painted("F").rect.width() > 60);
    }

    void thePressedTileLiftsEvenIfTheGridHasChangedSince() {
        Rig r;
        r.press(r.at(5));
        r.view->setColumns(2);
        r.move(r.at(6));
        r.wait(200);
        QCOMPARE(r.seen("F"), r.at(6));
    }

    void displacedTilesGlideAndTurnRoundWhereTheyAre() {
        Rig r;
        r.view->setLockMs(0);
        r.carry(4, 6);
        QCOMPARE(r.seen("G"), r.at(6));
        r.wait(48);
        const QPoint onTheWay = r.seen("G");
        QVERIFY(onTheWay.x() > r.at(4).x() && onTheWay.x() < r.at(5).x());
        r.move(r.at(5));
        QCOMPARE(r.seen("G"), onTheWay);
        r.wait(160);
        QCOMPARE(r.seen("G"), r.at(6));
        r.move(r.at(5) + QPoint(20, 0));
        r.release();
        QCOMPARE(r.seen("E"), r.pointer);
        r.wait(160);
        QCOMPARE(r.painted("E").rect, QRect(80, 80, 60, 60));
    }

    void tilesGlideWhenTheModelOrTheColumnsChangeUnlessMotionIsOff() {
        Rig r;
        r.model.moveRow({}, 0, {}, 3);
        QCOMPARE(r.seen("A"), r.at(0));
        r.wait(160);
        QCOMPARE(r.seen("A"), r.at(2));
        r.view->resize(220, 220);
        r.wait(0);
        QCOMPARE(r.seen("E"), r.at(4));
        r.wait(160);
        QCOMPARE(r.seen("E"), r.at(5));
        r.view->setAnimationMs(0);
        r.model.remove(0);
        QCOMPARE(r.seen("E"), r.at(4));
    }

    void aMovingTileIsGrabbedWhereItIsSeen() {
        Rig r("ABCDEFGH");
        r.carry(0, 3);
        r.release();
        r.wait(32);
        r.press(r.seen("D"));
        r.move(r.at(5));
        QCOMPARE(r.seen("D"), r.at(5));
        r.release();
        QCOMPARE(r.order(), "FBCAEDGH");
    }

    void theLockDelaysThePreviewButNotTheDrop() {
        Rig r("ABCDEFGHI");
        r.carry(0, 1);
        r.move(r.at(2));
        r.wait(149);
        QCOMPARE(r.preview(), "BACDEFGHI");
        r.wait(1);
        QCOMPARE(r.preview(), "CBADEFGHI");
        r.move(r.at(8));
        r.release();
        QCOMPARE(r.order(), "IBCDEFGHA");
    }

    void aFlickWithNoMoveLandsAndGoingHomeCommitsNothing() {
        Rig r("ABCD");
        r.carry(0, 3);
        r.wait(200);
        r.move(r.at(0));
        r.release();
        r.wait(200);
        QCOMPARE(r.model.moves, 0);
        r.press(r.at(0));
        r.mouse(QEvent::MouseButtonRelease, r.at(2), Qt::LeftButton);
        QCOMPARE(r.order(), "CBAD");
        QVERIFY(!r.view->isDragging());
    }

    void edgesScrollFasterWithDepthAndTheTileStaysUnderThePointer() {
        Rig r;
        r.carry(1, 5);
        r.wait(200);
        QCOMPARE(r.scrolled(), 0);
        const auto scrollingAt = [&r](int y) {
            const int before = r.scrolled();
            r.move({110, y});
            r.wait(96);
            return r.scrolled() - before;
        };
        r.move({110, 195});
        r.wait(400);
        const int shallow = scrollingAt(195);
        QVERIFY(shallow > 0);
        QVERIFY(scrollingAt(215) > 2 * shallow);
        QCOMPARE(r.seen("B"), r.pointer);
        r.wait(1000);
        QCOMPARE(r.scrolled(), 280);
        QVERIFY(!r.clock->isRunning());
        r.release();
        QCOMPARE(r.order().indexOf('B'), 25);
    }

    void crossingAnEdgeHardlyScrolls() {
        Rig r(QString(400, u'A'));
        r.carry(1, 5);
        const auto scrollingBeyondTheEdge = [&r] {
            const int before = r.scrolled();
            r.move({110, 230});
            r.wait(96);
            return r.scrolled() - before;
        };
        const int crossing = scrollingBeyondTheEdge();
        r.wait(400);
        QVERIFY(crossing * 10 < scrollingBeyondTheEdge());
        r.move(r.view->viewport()->rect().center());
        QVERIFY(scrollingBeyondTheEdge() <= crossing + 1);
    }

    void severalInsertedTilesOpenOneGapAndWaitAsGhosts() {
        Rig r("ABCDEFGH");
        r.view->setMode(Mode::Insert);
        r.view->setSelectedSlots(SlotSet::of({0, 2, 7}));
        const auto colorAt = [&r](int slot) {
            return r.view->viewport()->grab().toImage().pixelColor(r.at(slot));
        };
        const QColor solid = colorAt(7);
        r.carry(0, 5);
        r.wait(200);
        QCOMPARE(r.seen("F"), r.at(4));
        QCOMPARE(r.seen("C"), r.at(1));
        QVERIFY(colorAt(7).lightness() > solid.lightness() + 50);
        QCOMPARE(r.preview(), "BDEFACHG");
        QVERIFY(r.isFresh());
        r.move(r.at(0));
        r.wait(200);
        r.shift(true);
        r.wait(200);
        QVERIFY(r.painted("C").rect.isEmpty() && r.isFresh());
        r.shift(false);
        r.wait(200);
        QCOMPARE(r.seen("C"), r.at(2));
        r.release();
        QCOMPARE(r.order(), "ABCDEFGH");
    }

    void theWheelScrollsMidDrag() {
        Rig r;
        r.carry(1, 5);
        r.wheel(140);
        r.wait(200);
        QCOMPARE(r.seen("B"), r.pointer);
        QCOMPARE(r.preview().indexOf('B'), 13);
    }

    void outsideTheWindowThePointerIsClampedAndAReleaseCommitsThePreview() {
        Rig r("ABCDEFGH");
        r.press(r.at(4));
        r.move({900, 110});
        r.wait(200);
        QCOMPARE(r.seen("E"), QPoint(289, 110));
        QCOMPARE(r.preview(), "ABCDHFGE");
        r.release();
        QCOMPARE(r.order(), "ABCDHFGE");
    }

    void aDropBringsTheLandedTileIntoSight() {
        Rig r;
        r.view->verticalScrollBar()->setValue(35);
        r.drag(5, 13);
        QCOMPARE(r.view->visualRect(r.index(13)), QRect(80, 150, 60, 60));
    }

    void everyWayOfCancellingRestoresTheOrderAndTheNextDragWorks_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"escape", "right click", "another window", "hide", "disable",
                                "call", "lost release", "mirror"})
            QTest::newRow(way) << way;
    }
    void everyWayOfCancellingRestoresTheOrderAndTheNextDragWorks() {
        QFETCH(QString, way);
        Rig r("ABCD");
        QWidget other;
        const std::map<QString, std::function<void()>> ways{
            {"escape", [&] { r.keys({Qt::Key_Escape}); }},
            {"right click",
             [&] {
                 r.press(r.pointer, Qt::RightButton);
                 r.release(Qt::RightButton);
             }},
            {"another window",
             [&] {
                 other.show();
                 other.activateWindow();
                 QVERIFY(QTest::qWaitForWindowActive(&other));
             }},
            {"hide",
             [&] {
                 r.view->hide();
                 r.view->show();
             }},
            {"disable",
             [&] {
                 r.view->setEnabled(false);
                 r.view->setEnabled(true);
             }},
            {"call", [&] { r.view->cancelDrag(); }},
            {"lost release",
             [&] {
                 r.buttons = {};
                 r.move(r.pointer);
             }},
            {"mirror", [&] { r.view->setLayoutDirection(Qt::RightToLeft); }}};
        r.carry(0, 2);
        ways.at(way)();
        QVERIFY(!r.view->isDragging());
        r.move(r.at(3));
        r.release();
        r.activate();
        r.wait(200);
        QCOMPARE(r.preview(), "ABCD");
        QCOMPARE(r.seen("A"), r.view->visualRect(r.index(0)).topLeft() + QPoint(30, 30));
        QCOMPARE(r.view->viewport()->cursor().shape(), Qt::ArrowCursor);
        r.drag(0, 1);
        QCOMPARE(r.order(), "BACD");
        QCOMPARE(r.log, (QStringList{"started", "cancelled", "started", "dropped"}));
    }

    void theRightClickThatCancelsOpensNoMenu() {
        Rig r;
        r.view->setContextMenuPolicy(Qt::CustomContextMenu);
        const QSignalSpy menus(r.view.get(), &QWidget::customContextMenuRequested);
        r.carry(0, 1);
        for (const int expected : {0, 1}) {
            r.press(r.pointer, Qt::RightButton);
            QContextMenuEvent menu(QContextMenuEvent::Mouse, r.pointer, r.pointer);
            QApplication::sendEvent(r.view->viewport(), &menu);
            QCOMPARE(menus.size(), expected);
            r.release(Qt::RightButton);
            r.release();
        }
    }

    void shiftGivesTheOtherModeOnlyIfPressedAfterTheLift() {
        Rig r("ABCD");
        r.shift(true);
        r.carry(0, 3);
        r.move(r.at(3));
        QCOMPARE(r.preview(), "DBCA");
        r.shift(false);
        r.shift(true);
        QCOMPARE(r.preview(), "BCDA");
        r.shift(false);
        QCOMPARE(r.preview(), "DBCA");
        r.shift(true);
        r.release();
        QCOMPARE(r.order(), "BCDA");
        QCOMPARE(r.view->mode(), Mode::Swap);
    }

    void optionsTakeEffectMidDragButTheGridWaitsForTheDrop() {
        Rig r("ABCDEFGH");
        r.press(r.at(0) + QPoint(28, 0));
        r.move(r.at(2) - QPoint(28, 0));
        QCOMPARE(r.preview(), "BACDEFGH");
        r.view->setStrategy(Strategy::PointerInside);
        QCOMPARE(r.preview(), "CBADEFGH");
        r.view->setMode(Mode::Insert);
        QCOMPARE(r.preview(), "BCADEFGH");
        r.view->setColumns(2);
        r.view->setZoom(0.5);
        r.wait(200);
        QCOMPARE(r.view->shownColumns(), 4);
        QCOMPARE(r.view->shownTileSize(), QSize(60, 60));
        r.release();
        QCOMPARE(r.order(), "BCADEFGH");
        QCOMPARE(r.view->shownColumns(), 2);
        QCOMPARE(r.view->shownTileSize(), QSize(30, 30));
    }

    void theScrollBarNeverChangesTheColumns() {
        Rig r("ABCDEFGHIJKL");
        r.view->setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
        r.view->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
        for (int width = 285; width < 320; ++width) {
            QSet<int> columns;
            for (const int height : {215, 225, 295, 215}) {
                r.view->resize(width, height);
                for (int round = 0; round < 3; ++round) {
                    r.wait(0);
                    columns.insert(r.view->shownColumns());
                }
                QCOMPARE(r.view->horizontalScrollBar()->maximum(), 0);
            }
            QCOMPARE(columns.size(), 1);
        }
    }

    void aZoomKeepsTheTileUnderThePointerEvenIfTheHostLooksAtOnce() {
        Rig r;
        r.view->setColumns(4);
        connect(r.view.get(), &TileGridView::zoomChanged,
                [&] { QVERIFY(r.view->shownTileSize().width() > 60); });
        r.pointer = r.at(8);
        r.modifiers = Qt::ControlModifier;
        r.wheel(0, 4);
        QVERIFY(std::abs(r.view->visualRect(r.index(8)).center().y() - r.pointer.y()) <= 2);
    }

    void clicksSelectRunsOfSlots() {
        Rig r;
        r.click(2);
        r.click(5, Qt::ShiftModifier);
        QCOMPARE(r.selected(), "CDEF");
        r.click(0, Qt::ShiftModifier);
        r.click(9, Qt::ControlModifier);
        r.click(1, Qt::ControlModifier);
        QCOMPARE(r.selected(), "ACJ");
        QVERIFY(r.painted("J").state.testFlag(QStyle::State_Selected));
        r.press(r.at(2), Qt::RightButton);
        r.release(Qt::RightButton);
        QCOMPARE(r.selected(), "ACJ");
        r.click(2);
        QCOMPARE(r.selected(), "C");
        r.view->setSelectionMode(QAbstractItemView::SingleSelection);
        r.click(5, Qt::ShiftModifier);
        QCOMPARE(r.selected(), "F");
    }

    void aRubberBandSelectsAddsScrollsAndCancels() {
        Rig r;
        r.press({75, 75});
        r.move(r.at(6));
        QCOMPARE(r.selected(), "FG");
        r.release();
        r.modifiers = Qt::ControlModifier;
        r.press({5, 145});
        r.move({40, 300});
        r.wait(500);
        QCOMPARE(r.selected(), "FGIMQUY");
        r.keys({Qt::Key_Escape});
        r.release();
        QCOMPARE(r.selected(), "FG");
        QCOMPARE(r.log, QStringList());
    }

    void pinsAndEmptySlotsCannotBeGrabbed() {
        Rig r("aB_D");
        r.drag(0, 1);
        r.click(2);
        r.drag(2, 3);
        QCOMPARE(r.log, QStringList());
        r.click(3);
        r.drag(3, 0);
        QCOMPARE(r.order(), "aB_D");
    }

    void aDoubleClickWaitsForItsReleaseAndMayBecomeADrag() {
        Rig r("ABCD");
        const QSignalSpy clicks(r.view.get(), &TileGridView::clicked);
        const QSignalSpy doubles(r.view.get(), &TileGridView::doubleClicked);
        r.click(1);
        r.mouse(QEvent::MouseButtonDblClick, r.at(1), Qt::LeftButton);
        r.release();
        QCOMPARE(clicks.size(), 1);
        QCOMPARE(doubles.size(), 1);
        r.click(1);
        r.mouse(QEvent::MouseButtonDblClick, r.at(1), Qt::LeftButton);
        r.move(r.at(3));
        r.release();
        QCOMPARE(doubles.size(), 1);
        QCOMPARE(r.order(), "ADCB");
    }

    void theClickThatSelectsATileDoesNotEditIt() {
        QStringListModel model({"A", "B"});
        Rig r;
        r.view->setModel(&model);
        r.view->setEditTriggers(QAbstractItemView::SelectedClicked);
        const int interval = QApplication::doubleClickInterval();
        QApplication::setDoubleClickInterval(0);
        const auto editsOnAClick = [&] {
            r.click(1);
            r.wait(0);
            return r.view->findChild<QLineEdit*>() != nullptr;
        };
        const QList<bool> edits{editsOnAClick(), editsOnAClick()};
        QApplication::setDoubleClickInterval(interval);
        QCOMPARE(edits, (QList<bool>{false, true}));
    }
};

SWAPGRID_TEST(pointer_test, PointerTest)
#include "pointer_test.moc"
