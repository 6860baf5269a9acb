// Counts work instead of timing it.
#include "app/grid/rig.h"

#include "drag/strategies.h"
#include "test_program.h"

#include <QAbstractEventDispatcher>
#include <QTimer>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

/// Any number of alike rows, which counts what it is asked.
class Counted : public QAbstractListModel {
public:
    explicit Counted(int rows) : m_rows(rows) {}
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : m_rows;
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        ++calls;
        return role == Qt::DisplayRole ? QVariant(index.row()) : QVariant();
    }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        ++calls;
        return QAbstractListModel::flags(index);
    }
    bool moveRows(const QModelIndex& from, int first, int count, const QModelIndex& to,
                  int before) override {
        ++calls;
        if (!beginMoveRows(from, first, first + count - 1, to, before))
            return false;
        endMoveRows();
        return true;
    }

    mutable int calls = 0;

private:
    int m_rows;
};

/// The calls to the model, the delegate and the strategy in a drag on the last screen.
QList<int> workOfADrag(int rows, Mode mode, bool selectsAll) {
    Counted model(rows);
    Rig r;
    int tests = 0;
    r.view->setSpecialRowsFunction([] { return SlotSet(); });
    r.view->setModel(&model);
    r.view->setMode(mode);
    r.view->setCustomStrategy([&](const Probe& probe, const QRectF& slot) {
        ++tests;
        return nearestCornerHit(probe, slot);
    });
    r.view->scrollToBottom();
    if (selectsAll)
        r.view->setSelectedSlots(SlotSet::range(40, rows - 4));
    r.wait(200);
    r.spy.calls = 0;
    r.press(r.at(rows - 8));
    for (const int back : {7, 6, 5, 1}) {
        r.move(r.at(rows - back));
        for (int frame = 0; frame < 10; ++frame)
            r.wait(16);
    }
    r.release();
    r.wait(200);
    return {model.calls, r.spy.calls, tests};
}

bool hasRunningTimer(const Rig& r) {
    return r.clock->isRunning() ||
           !QAbstractEventDispatcher::instance()->registeredTimers(r.view.get()).isEmpty();
}

} // namespace

class WorkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { failOnWarnings(); }

    void aDragCostsTheSameAtAMillionRowsAsAtAHundred() {
        for (const Mode mode : {Mode::Swap, Mode::Insert}) {
            for (const bool selectsAll : {false, true}) {
                // Qt follows a selection row by row through the commit, unless it is this large.
                const QList<int> small = workOfADrag(selectsAll ? 30'000 : 100, mode, selectsAll);
                QVERIFY(!small.contains(0));
                QCOMPARE(workOfADrag(1'000'000, mode, selectsAll), small);
            }
        }
    }

    void withoutAListOfSpecialRowsEachRowIsReadOnce() {
        constexpr int rows = 20'000;
        Counted model(rows);
        Rig r;
        r.view->setModel(&model);
        r.wait(0);
        // The flags and four roles of each row, and what is on screen.
        QVERIFY(model.calls >= rows && model.calls < 5 * rows + 1000);
        model.calls = 0;
        r.drag(0, 5);
        r.view->setColumns(3);
        r.view->selectAll();
        Q_EMIT model.dataChanged(r.index(0), r.index(rows - 1), {Qt::DecorationRole});
        r.wait(200);
        QCOMPARE(r.log.last(), "dropped");
        QVERIFY(model.calls < 1000);
    }

    void aLiftAndASwapRepaintOnlyTheirNeighbourhood() {
        Rig r;
        r.view->resize(500, 300);
        r.wait(200);
        r.spy.calls = 0;
        r.spy.painted.clear();
        r.press(r.at(0));
        r.move(r.at(0) + QPoint(12, 0));
        r.wait(16);
        QVERIFY(r.view->isDragging());
        QVERIFY(r.spy.calls > 0 && r.spy.calls <= 9);
        r.move(r.at(1));
        r.wait(200);
        QCOMPARE(r.view->shownSlot(r.index(0)), 1);
        QVERIFY(r.spy.painted.contains("B") && !r.spy.painted.contains("Z"));
    }

    void aMoveWithinASlotRepaintsOnlyItsNeighbourhood() {
        Rig r;
        r.view->resize(500, 300);
        r.wait(200);
        r.carry(0, 1);
        for (int frame = 0; frame < 12; ++frame)
            r.wait(16);
        r.spy.calls = 0;
        r.move(r.pointer + QPoint(2, 0));
        r.wait(0);
        QVERIFY(r.spy.calls > 0 && r.spy.calls <= 9);
    }

    void atRestNoTimerRunsAndNothingRepaints() {
        Rig r;
        const auto rests = [&] {
            r.wait(400);
            r.wait(0);
            r.spy.calls = 0;
            r.wait(400);
            return r.spy.calls == 0 && !hasRunningTimer(r);
        };
        QVERIFY(rests());
        r.carry(0, 5);
        QVERIFY(hasRunningTimer(r));
        QVERIFY(rests());
        r.release();
        QVERIFY(rests());
    }

    void aFastMouseIsPaintedOnceAFrame() {
        Rig r;
        r.carry(0, 5);
        r.wait(16);
        r.spy.calls = 0;
        for (int report = 0; report < 16; ++report) {
            r.move(r.pointer + QPoint(1, 0));
            r.wait(0);
        }
        QCOMPARE(r.spy.calls, 0);
        r.wait(16);
        QVERIFY(r.spy.calls > 0);
    }

    void theRealTimerRunsOnlyWhileFramesAreAskedFor() {
        QWidget widget;
        FrameClock clock(&widget);
        const auto* timer = clock.findChild<QTimer*>();
        QVERIFY(!timer->isActive());
        clock.requestFrame();
        QVERIFY(timer->isActive());
        QTRY_VERIFY(!timer->isActive());
    }

    void theLastTileIsReachableInOneColumnOfTheTallestTiles() {
        constexpr int last = 999'999;
        Counted model(last + 1);
        Rig r;
        r.view->setSpecialRowsFunction([] { return SlotSet(); });
        r.view->setModel(&model);
        r.wait(0);
        r.view->setColumns(1);
        r.view->setTileSize({200, 1024});
        r.view->setGap(256);
        r.view->resize(720, 1600);
        const QRect atTheEnd(260, 320, 200, 1024);
        r.view->scrollToBottom();
        QCOMPARE(r.painted(QString::number(last)).rect, atTheEnd);
        QCOMPARE(r.view->indexAt(atTheEnd.bottomRight()).row(), last);
        r.keys({Qt::Key_Home, Qt::Key_Space, Qt::Key_End, Qt::Key_Space});
        r.wait(200);
        QCOMPARE(r.view->currentIndex().row(), last);
        QCOMPARE(r.view->visualRect(r.index(last)), atTheEnd);
    }
};

SWAPGRID_TEST(work_test, WorkTest)
#include "work_test.moc"
