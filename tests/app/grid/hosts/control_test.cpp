// What a host can switch on, veto or ask of the view, and how little the view repaints.

#include "app/grid/items.h"
#include "test_program.h"

#include <QScreen>
#include <QSignalSpy>
#include <QSortFilterProxyModel>
#include <QToolTip>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

bool isFresh(const Rig& r) {
    const auto pixels = [](const QPixmap& pixmap) {
        return pixmap.toImage().convertToFormat(QImage::Format_RGB32);
    };
    return pixels(r.view->screen()->grabWindow(r.view->winId())) == pixels(r.view->grab());
}

} // namespace

class ControlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { failOnWarnings(); }

    void aVetoedTargetIsMarkedAndNeverTaken() {
        Rig r("ABCDE");
        r.view->setLockMs(0);
        r.view->setTargetFilter(
            [](const SlotSet& carried, int target) { return !carried.contains(0) || target != 2; });
        r.carry(0, 1);
        r.move(r.at(2));
        QCOMPARE(r.preview(), "ABCDE");
        QCOMPARE(r.view->viewport()->cursor().shape(), Qt::ForbiddenCursor);
        r.release();
        r.keys({Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space});
        QCOMPARE(r.order(), "DBCAE");
    }

    void aPinAndAVetoSayWhyTheyRefuse_data() {
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to");
        QTest::addColumn<QString>("said");
        const QString pinned = "This tile is pinned, so it keeps its place.";
        QTest::newRow("lifting a pin") << 1 << 5 << pinned;
        QTest::newRow("dropping on a pin") << 0 << 1 << pinned;
        QTest::newRow("a veto with a reason") << 0 << 2 << "Full";
        QTest::newRow("a veto without") << 0 << 3 << "This move is not possible here.";
    }
    void aPinAndAVetoSayWhyTheyRefuse() {
        QFETCH(int, from);
        QFETCH(int, to);
        Rig r("AbCDEF");
        r.view->setTargetFilter([&r](const SlotSet&, int target) {
            return target == 2 ? r.view->refuseCommit("Full") : target != 3;
        });
        QToolTip::showText({}, "earlier");
        r.press(r.at(from));
        r.move(r.at(2));
        r.move(r.at(to));
        // Qt hides a tooltip at the release, so that of a lift is read before it.
        if (r.view->isDragging())
            r.release();
        QTEST(QToolTip::text(), "said");
        QCOMPARE(r.order(), "AbCDEF");
        QVERIFY(r.selected().size() == 1 && !r.log.contains("refused"));
    }

    void aSwapInsertsAtTheEndOnlyIfAskedAndNeverFlickersThere() {
        Rig r("ABCDEF");
        r.view->setLockMs(0);
        r.view->setStrategy(Strategy::PointerInside);
        r.drag(3, 7);
        QCOMPARE(r.order(), "ABCDEF");
        r.view->setInsertAtEnd(true);
        r.carry(3, 7);
        QCOMPARE(r.preview(), "ABCEFD");
        r.move(r.at(4));
        QCOMPARE(r.preview(), "ABCEDF");
        r.move(r.at(0));
        QCOMPARE(r.preview(), "DBCAEF");
        for (int x = 125; x < 165; ++x) {
            for (const int tremor : {-2, 2, -2})
                r.move({x + tremor, 110});
            const QString settled = r.preview();
            r.move({x + 2, 110});
            QCOMPARE(r.preview(), settled);
        }
        r.release();
        QCOMPARE(r.order(), "ABCEFD");
        QCOMPARE(r.view->mode(), Mode::Swap);
    }

    void aSortedProxyRefusesAtTheLiftWithInternalMove() {
        SectionRig r("CAB");
        QSortFilterProxyModel sorted;
        sorted.setSourceModel(&r.items);
        sorted.sort(0);
        r.view->setModel(&sorted);
        r.view->setDragDropMode(QAbstractItemView::InternalMove);
        r.carry(0, 2);
        QCOMPARE(r.log, QStringList{"refused"});
    }

    void aHostsCursorComesBackAfterADrag() {
        Rig r("ABC");
        r.view->viewport()->setCursor(Qt::CrossCursor);
        r.drag(0, 2);
        QCOMPARE(r.view->viewport()->cursor().shape(), Qt::CrossCursor);
    }

    void theRectangleStrategyReportsOverlapsBelowItsThreshold() {
        Rig r("ABC");
        r.view->setStrategy(Strategy::Rectangle);
        Evaluation last;
        connect(r.view.get(), &TileGridView::evaluated, [&](const Evaluation& e) { last = e; });
        r.press(r.at(0));
        r.move(r.at(0) + QPoint(35, 0));
        QVERIFY(last.hits.empty());
        QCOMPARE(last.nearMisses.size(), size_t{2});
        r.release();
    }

    void withReorderingOffNothingIsLifted() {
        Rig r("ABC");
        r.view->setReorderEnabled(false);
        r.drag(0, 2);
        r.keys({Qt::Key_Space});
        QCOMPARE(r.order(), "ABC");
        QVERIFY(r.log.isEmpty());
    }

    void everyPropertyTellsOfItsChange() {
        TileGridView view;
        const QMetaObject& meta = TileGridView::staticMetaObject;
        for (int n = meta.propertyOffset(); n < meta.propertyCount(); ++n) {
            const QMetaProperty property = meta.property(n);
            QVERIFY2(property.hasNotifySignal(), property.name());
            const QSignalSpy changes(&view, property.notifySignal());
            const QVariant was = property.read(&view);
            const QVariant other = was.typeId() == QMetaType::QSize
                                       ? QVariant(was.toSize() * 0.5 + QSize(2, 2))
                                       : QVariant(was.toDouble() == 0 ? 1 : 0);
            QVERIFY(property.write(&view, other) && property.write(&view, other));
            QVERIFY2(changes.size() == 1, property.name());
        }
    }

    void aDragWorksOnAViewportThatReplacedTheFirst() {
        Rig r("ABC");
        r.view->setViewport(new QWidget);
        r.wait(0);
        r.drag(0, 2);
        QCOMPARE(r.order(), "CBA");
    }

    void askingWhereTilesAreNeitherScrollsNorAnimates() {
        Rig r;
        r.view->scrollToBottom();
        r.model.remove(25);
        r.model.remove(24);
        const int scrolled = r.scrolled();
        QCOMPARE(r.view->visualRect(r.index(23)).bottom(), 209);
        QCOMPARE(r.view->indexAt({250, 200}), r.index(23));
        QCOMPARE(r.scrolled(), scrolled);
        QVERIFY(!r.clock->isRunning());
    }

    void fastScrollingPaintsOnlyWhatComesIntoSight() {
        Rig r;
        r.view->setFastScrolling(true);
        r.spy.painted.clear();
        r.wheel(30);
        r.wait(0);
        QCOMPARE(r.spy.painted.size(), size_t{4});
        QVERIFY(isFresh(r));
    }

    void fastScrollingLeavesNoStalePixels() {
        for (int seed = 0; seed < 4; ++seed) {
            QRandomGenerator random(seed);
            SectionRig r(QString(seed % 2 == 0 ? "" : "1") + alphabet);
            r.view->setFastScrolling(true);
            r.view->setResizable(true);
            for (int step = 0; step < 60; ++step) {
                const QPoint point(random.bounded(290), random.bounded(220));
                switch (random.bounded(7)) {
                case 0:
                    r.buttons ? r.release() : r.press(point);
                    break;
                case 1:
                    r.move(point);
                    break;
                case 2:
                    r.items.insertRow(1, r.items.takeRow(random.bounded(1, 26)));
                    break;
                case 3:
                    r.view->setZoom(random.bounded(2) == 0 ? 1 : 0.9);
                    break;
                default:
                    break;
                }
                r.wheel(random.bounded(-60, 61));
                r.wait(200);
                QVERIFY2(isFresh(r), qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
        }
    }

    void partialRepaintsInCellsLeaveNoStalePixels() {
        for (int seed = 0; seed < 6; ++seed) {
            QRandomGenerator random(seed);
            CellRig r("AAbc/deFP/g.F./hiJJ");
            r.view->setSizes(static_cast<Sizes>(seed / 3));
            r.press(r.at(2 * (seed % 3)));
            r.move(r.pointer + QPoint(12, 0));
            r.wait(200);
            for (int step = 0; step < 30; ++step) {
                r.move({random.bounded(290), random.bounded(220)});
                r.wait(1 + 16 * random.bounded(12));
                QVERIFY2(isFresh(r), qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
            r.release();
            QVERIFY(r.stored() != "overlapping");
        }
    }
};

SWAPGRID_TEST(control_test, ControlTest)
#include "control_test.moc"
