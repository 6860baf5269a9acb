// Drags between views: first by events, and then with a real pointer, between processes too.

#include "app/drag_point.h"
#include "app/grid/transfer/transfer_host.h"
#include "e2e/desktop.h"
#include "test_program.h"

#include <QMimeData>
#include <QSignalSpy>
#include <QSortFilterProxyModel>
#include <QTimer>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

/// Letters from a stock model, on their way into a rig's view.
struct Visitor {
    Visitor(Rig& rig, const QString& letters) : r(rig) {
        QStandardItemModel source;
        QModelIndexList indexes;
        for (const QChar letter : letters) {
            source.appendRow(new QStandardItem(letter));
            indexes.append(source.index(source.rowCount() - 1, 0));
        }
        data.reset(source.mimeData(indexes));
        r.view->setLockMs(0);
        r.view->setDragDropMode(QAbstractItemView::DropOnly);
    }

    template <typename Event>
    bool send(QPoint point) {
        const DragPoint at = point;
        Event event(at, action, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(r.view->viewport(), &event);
        return event.isAccepted();
    }
    bool enter(QPoint point) { return send<QDragEnterEvent>(point); }
    bool move(QPoint point) { return send<QDragMoveEvent>(point); }
    bool drop(QPoint point) { return send<QDropEvent>(point); }

    Rig& r;
    std::unique_ptr<QMimeData> data;
    Qt::DropAction action = Qt::CopyAction;
};

/// Takes a drop, and adds its row later, as QFileSystemModel does.
class SlowModel : public QStandardItemModel {
public:
    bool dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int /*row*/,
                      int /*column*/, const QModelIndex& /*parent*/) override {
        QTimer::singleShot(0, this, [this] { appendRow(new QStandardItem("X")); });
        return true;
    }
};

/// This program again, as a TransferHost.
class Host {
public:
    Host(const e2e::Desktop& desktop, int top, const QString& rows) {
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        desktop.launch(m_process, QCoreApplication::applicationFilePath(),
                       {"transfer_host", QString::number(top), rows});
    }
    ~Host() { static_cast<void>(endsWell()); }
    Q_DISABLE_COPY_MOVE(Host)

    QString ask(const QByteArray& command = {}) {
        m_process.write(command + '\n');
        while (!m_process.canReadLine() && m_process.waitForReadyRead()) {
        }
        return QString::fromUtf8(m_process.readLine()).trimmed();
    }

    [[nodiscard]] bool endsWell() {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
        return m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0;
    }

private:
    QProcess m_process;
};

constexpr int patienceMs = 20'000;

/// The middle of a slot of one of a host's grids.
QPoint slotIn(int view, int slot, int top = 0) {
    return {300 * view + 40 + 70 * slot, top + 40};
}

} // namespace

/// The pointer goes on trembling, because a drag takes notice of moves alone.
#define COMPARE_WHILE_MOVING(point, actual, expected)                                              \
    QTRY_COMPARE_WITH_TIMEOUT((wiggle(point), (actual)), QString(expected), patienceMs)
#define COMPARE_SOON(actual, expected)                                                             \
    QTRY_COMPARE_WITH_TIMEOUT(actual, QString(expected), patienceMs)

class TransferTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        m_hasDesktop = e2e::Desktop::isInstalled() || qEnvironmentVariableIsSet("CI");
        if (!m_hasDesktop)
            return;
        QVERIFY(m_desktop.start());
        QTRY_VERIFY_WITH_TIMEOUT(m_desktop.hasWindowManager(), patienceMs);
    }

    void cleanup() {
        if (m_hasDesktop)
            m_desktop.send({"mouseup", "1", "keyup", "ctrl"});
    }

    void aViewOpensAPlaceAndTheDropLandsInIt() {
        SectionRig r("ABCDE");
        Visitor visitor(r, "XY");
        QVERIFY(visitor.enter(r.at(1)));
        QCOMPARE(r.view->shownSlot(r.index(1)), 3);
        r.wait(48);
        QVERIFY(r.seen("B").x() > r.at(1).x() && r.seen("B").x() < r.at(3).x());
        QVERIFY(visitor.drop(r.at(1)));
        QCOMPARE(r.order(), "AXYBCDE");
        QVERIFY(r.log.isEmpty());
    }

    void aDragThatLeavesAgainChangesNothing() {
        SectionRig r("ABC");
        Visitor visitor(r, "X");
        visitor.enter(r.at(0));
        QDragLeaveEvent leave;
        QApplication::sendEvent(r.view->viewport(), &leave);
        r.wait(200);
        QCOMPARE(r.seen("A"), r.at(0));
        QCOMPARE(r.order(), "ABC");
    }

    void anEmptyViewSectionsAndPinsTakeDrops_data() {
        QTest::addColumn<QPoint>("point");
        QTest::addColumn<QString>("after");
        QTest::newRow("") << QPoint(150, 150) << "X";
        QTest::newRow("AbC") << QPoint(40, 40) << "XbAC";
        QTest::newRow("1A2B") << QPoint(180, 74) << "1AX2B";
        QTest::newRow("1A2b") << QPoint(40, 74) << "1XA2b";
        QTest::newRow("1A#B") << QPoint(40, 126) << "1A#BX";
    }
    void anEmptyViewSectionsAndPinsTakeDrops() {
        QFETCH(QPoint, point);
        SectionRig r(QTest::currentDataTag());
        Visitor visitor(r, "X");
        QVERIFY(visitor.enter(point) && visitor.drop(point));
        QTEST(r.order(), "after");
    }

    void inCellsTheTilesInTheWayArePushed() {
        CellRig r("abcd/.e../f...");
        Visitor visitor(r, "x");
        visitor.enter(r.at(1));
        QCOMPARE(r.shown(), "a.cd/.b../fe..");
        QVERIFY(visitor.drop(r.at(1)));
        QCOMPARE(r.stored(), "axcd/.b../fe..");
    }

    void inCellsAnIncomingTileAddsNoRowWhileThereIsRoom() {
        CellRig r("abcd/.e..");
        Visitor visitor(r, "x");
        QVERIFY(visitor.enter(r.at(1)) && visitor.drop(r.at(1)));
        QCOMPARE(r.stored(), "axcd/be..");
    }

    void aDropAfterTheModelHasChangedStillLandsWhereItIsAimed() {
        SectionRig r("ABC");
        Visitor visitor(r, "X");
        visitor.enter(r.at(2));
        r.items.removeRow(0);
        QVERIFY(visitor.drop(r.at(1)));
        QCOMPARE(r.order(), "BXC");
    }

    void aVetoALockOrAHostCanRefuseADrop() {
        SectionRig r("ABC");
        Visitor visitor(r, "X");
        r.view->setTargetFilter([](const SlotSet&, int target) { return target != 0; });
        QVERIFY(visitor.enter(r.at(0)));
        QVERIFY(!visitor.move(r.at(0)) && !visitor.drop(r.at(0)));
        int offeredRow = -1;
        r.view->setDropFunction([&](const QMimeData&, Qt::DropAction, const IncomingDrop& drop) {
            offeredRow = drop.row;
            return false;
        });
        QVERIFY(visitor.enter(r.at(2)) && !visitor.drop(r.at(2)));
        QCOMPARE(offeredRow, 2);
        r.view->setReorderEnabled(false);
        QVERIFY(!visitor.enter(r.at(1)));
        QCOMPARE(r.order(), "ABC");
    }

    void incomingTilesCallUpNoScrollBarUntilTheyAreDropped() {
        CellRig r("abcd/efgh/ijkl");
        Visitor visitor(r, "x");
        visitor.enter(r.at(5));
        r.wait(200);
        QCOMPARE(r.view->verticalScrollBar()->maximum(), 0);
        QVERIFY(visitor.drop(r.at(5)));
        r.wait(200);
        QCOMPARE(r.view->verticalScrollBar()->maximum(), 70);
    }

    void aVetoHoldsAfterTheLastRowToo() {
        for (const QString letters : {"", "ABC"}) {
            SectionRig r(letters);
            Visitor visitor(r, "X");
            r.view->setTargetFilter([](const SlotSet& carried, int) { return !carried.isEmpty(); });
            visitor.enter(r.at(7));
            QVERIFY(!visitor.move(r.at(7)) && !visitor.drop(r.at(7)));
            QCOMPARE(r.order(), letters);
        }
    }

    void aMoveCountsIfTheModelAddsTheRowLater() {
        SlowModel slow;
        Rig r;
        r.view->setModel(&slow);
        Visitor visitor(r, "X");
        visitor.action = Qt::MoveAction;
        QVERIFY(visitor.enter(r.at(0)) && visitor.drop(r.at(0)));
        QTRY_COMPARE(r.order(), "X");
    }

    void aMoveCountsIfAFilterHidesTheRow() {
        SectionRig r("AB");
        QSortFilterProxyModel filter;
        filter.setSourceModel(&r.items);
        filter.setFilterRegularExpression("[AB]");
        r.view->setModel(&filter);
        Visitor visitor(r, "X");
        visitor.action = Qt::MoveAction;
        QVERIFY(visitor.enter(r.at(1)) && visitor.drop(r.at(1)));
        QCOMPARE(r.order(), "AB");
        QCOMPARE(r.items.findItems("X").size(), 1);
    }

    void theViewTellsWhichRowsItHasReceived() {
        SectionRig r("AbC");
        const QSignalSpy arrivals(r.view.get(), &TileGridView::draggedIn);
        Visitor visitor(r, "XY");
        QVERIFY(visitor.enter(r.at(0)) && visitor.drop(r.at(0)));
        QCOMPARE(r.order(), "XbYAC");
        QCOMPARE(arrivals.count(), 1);
        QVERIFY(arrivals[0][0].value<SlotSet>() == SlotSet::of({0, 2}));
        QCOMPARE(arrivals[0][1].value<Qt::DropAction>(), Qt::CopyAction);
    }

    void aHostNamesTheSpanOfWhatComesIn() {
        CellRig cells("a...");
        SectionRig flow("AB");
        for (Rig* r : std::initializer_list<Rig*>{&cells, &flow}) {
            r->view->setIncomingSpanFunction([](const QMimeData&) { return QSize(2, 1); });
            Visitor visitor(*r, "x");
            const QPoint point = (r->at(1) + r->at(2)) / 2;
            QVERIFY(visitor.enter(point) && visitor.drop(point));
        }
        QCOMPARE(cells.stored(), "axx.");
        QCOMPARE(flow.items.findItems("x").at(0)->data(SpanRole), QSize(2, 1));
    }

    void theViewMayBeDeletedByItsDropFunction() {
        for (const bool isTaken : {false, true}) {
            SectionRig r("AB");
            Visitor visitor(r, "X");
            r.view->setDropFunction([&](const QMimeData&, Qt::DropAction, const IncomingDrop&) {
                r.view.reset();
                return isTaken;
            });
            QVERIFY(visitor.enter(r.at(0)));
            visitor.drop(r.at(0));
            QVERIFY(!r.view);
        }
    }

    void cellsGoToTheRightRowsOfASortingProxy() {
        CellRig r("bcde");
        QSortFilterProxyModel sorted;
        sorted.setSourceModel(&r.items);
        sorted.sort(0);
        r.view->setModel(&sorted);
        Visitor visitor(r, "a");
        QVERIFY(visitor.enter(r.at(2)) && visitor.drop(r.at(2)));
        QCOMPARE(r.stored(), "bcae/..d.");
    }

    void aViewCanBeDeletedUnderItsOwnDrag() {
        if (!m_hasDesktop)
            QSKIP("This needs Xvfb, openbox and xdotool.");
        Host host(m_desktop, 0, "ABC KLM XY");
        COMPARE_SOON(host.ask(), "ABC KLM XY");
        press(slotIn(0, 0));
        COMPARE_WHILE_MOVING(slotIn(1, 0), host.ask(), "ABC _KLM XY");
        COMPARE_WHILE_MOVING(slotIn(0, 2), host.ask(), "CBA KLM XY");
        QCOMPARE(host.ask("delete source"), "ABC KLM XY");
        QVERIFY(host.endsWell());
    }

    void aRealDragEndsAsExpected_data() {
        QTest::addColumn<QByteArray>("meanwhile");
        QTest::addColumn<QStringList>("keys");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const QByteArray& meanwhile, const QStringList& keys,
                            const QString& after) {
            QTest::newRow(name) << meanwhile << keys << after;
        };
        row("a move", "", {}, "BC KALM XY");
        row("a copy", "", {"keydown", "ctrl"}, "ABC KALM XY");
        row("cancelled", "", {"key", "Escape"}, "ABC KLM XY");
        row("refused", "refuse", {}, "ABC KLM XY");
        row("the row is removed", "remove first", {}, "BC KLM XY");
        row("another row is inserted", "insert first", {}, "NBC KALM XY");
        row("the row is edited", "edit first", {}, "BC KELM XY");
        row("the host removes the row", "mark in place of removing", {}, "-BC KALM XY");
        row("the source is deleted", "delete source", {}, "ABC KLM XY");
        row("the target is deleted", "delete target", {}, "ABC KLM XY");
    }
    void aRealDragEndsAsExpected() {
        if (!m_hasDesktop)
            QSKIP("This needs Xvfb, openbox and xdotool.");
        QFETCH(QByteArray, meanwhile);
        QFETCH(QStringList, keys);
        QFETCH(QString, after);
        Host host(m_desktop, 0, "ABC KLM XY");
        COMPARE_SOON(host.ask(), "ABC KLM XY");
        press(slotIn(0, 0));
        COMPARE_WHILE_MOVING(slotIn(1, 1), host.ask(), "ABC K_LM XY");
        host.ask(meanwhile);
        if (!keys.isEmpty())
            m_desktop.send(keys);
        wiggle(slotIn(1, 1));
        m_desktop.send({"mouseup", "1"});
        COMPARE_SOON(host.ask(), after);
        QVERIFY(host.endsWell());
    }

    void whatOthersMayOnlyCopyStillMovesToAGridOfThisProgram_data() {
        QTest::addColumn<QPoint>("target");
        QTest::addColumn<QStringList>("keys");
        QTest::addColumn<QString>("after");
        QTest::newRow("a grid") << slotIn(1, 1) << QStringList() << "BC KALM XY";
        QTest::newRow("with Ctrl")
            << slotIn(1, 1) << QStringList{"keydown", "ctrl"} << "ABC KALM XY";
        QTest::newRow("a list") << QPoint(700, 180) << QStringList() << "ABC KLM XYA";
    }

    void whatOthersMayOnlyCopyStillMovesToAGridOfThisProgram() {
        if (!m_hasDesktop)
            QSKIP("This needs Xvfb, openbox and xdotool.");
        QFETCH(QPoint, target);
        QFETCH(QStringList, keys);
        QFETCH(QString, after);
        Host host(m_desktop, 0, "ABC KLM XY");
        COMPARE_SOON(host.ask("copy only to others"), "ABC KLM XY");
        press(slotIn(0, 0));
        COMPARE_WHILE_MOVING(slotIn(1, 0), host.ask(), "ABC _KLM XY");
        if (!keys.isEmpty())
            m_desktop.send(keys);
        COMPARE_WHILE_MOVING(target, host.ask(), target.x() < 600 ? "ABC K_LM XY" : "ABC KLM XY");
        m_desktop.send({"mouseup", "1"});
        COMPARE_SOON(host.ask(), after);
    }

    void aRealDragComesHomeAndWorksWithStockViewsAndOtherProcesses() {
        if (!m_hasDesktop)
            QSKIP("This needs Xvfb, openbox and xdotool.");
        Host host(m_desktop, 0, "ABC KLM XY");
        Host other(m_desktop, 400, "RS T U");
        COMPARE_SOON(host.ask(), "ABC KLM XY");
        COMPARE_SOON(other.ask(), "RS T U");

        press(slotIn(0, 0));
        COMPARE_WHILE_MOVING(slotIn(1, 0), host.ask(), "ABC _KLM XY");
        COMPARE_WHILE_MOVING(slotIn(0, 2), host.ask(), "CBA KLM XY");
        m_desktop.send({"mouseup", "1"});

        // By way of the other grid, where it can be seen that the drag has begun.
        QTest::qWait(400);
        press(slotIn(0, 0));
        COMPARE_WHILE_MOVING(slotIn(1, 1), host.ask(), "CBA K_LM XY");
        COMPARE_WHILE_MOVING(QPoint(700, 180), host.ask(), "CBA KLM XY");
        m_desktop.send({"mouseup", "1"});
        COMPARE_SOON(host.ask(), "BA KLM XYC");

        press({620, 8});
        wiggle({620, 100});
        COMPARE_WHILE_MOVING(slotIn(1, 2), host.ask(), "BA KL_M XYC");
        m_desktop.send({"mouseup", "1"});
        COMPARE_SOON(host.ask(), "BA KLXM YC");

        press(slotIn(0, 1));
        COMPARE_WHILE_MOVING(slotIn(0, 1, 400), other.ask(), "R_S T U");
        m_desktop.send({"mouseup", "1"});
        COMPARE_SOON(other.ask(), "RAS T U");
        COMPARE_SOON(host.ask(), "B KLXM YC");
    }

private:
    void press(QPoint point) const {
        m_desktop.moveTo(point);
        m_desktop.send({"mousedown", "1"});
        m_desktop.moveTo(point + QPoint(14, 0));
    }

    void wiggle(QPoint point) const {
        m_desktop.moveTo(point + QPoint(1, 0));
        m_desktop.moveTo(point);
    }

    e2e::Desktop m_desktop;
    bool m_hasDesktop = false;
};

namespace {

int runTransferHost(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    TransferHost host(arguments.at(1).toInt(), arguments.at(2).split(u' '));
    host.show();
    return QApplication::exec();
}

const tests::Registration transferHost("transfer_host", runTransferHost);

} // namespace

SWAPGRID_TEST(transfer_test, TransferTest)
#include "transfer_test.moc"
