#include "app/grid/hosts/examples.h"
#include "app/grid/rig.h"
#include "test_program.h"

#include <QDir>
#include <QFile>
#include <QPointer>
#include <QSignalSpy>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

QString projectFile(const QString& path) {
    QFile file(QDir::cleanPath(SWAPGRID_FIXTURES "/../../" + path));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Runs `act` the first time that the view emits the signal called `name`.
void onSignal(TileGridView* view, const QString& name, const std::function<void()>& act) {
    const auto hook = [&](auto signal) {
        QObject::connect(view, signal, view, act, Qt::SingleShotConnection);
    };
    if (name == "dragInput")
        hook(&TileGridView::dragInput);
    else if (name == "dragStarted")
        hook(&TileGridView::dragStarted);
    else if (name == "previewChanged")
        hook(&TileGridView::previewChanged);
    else if (name == "evaluated")
        hook(&TileGridView::evaluated);
    else
        hook(&TileGridView::dropped);
}

} // namespace

/// What a host hears of a drag, and may do in the middle of one.
class HostsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { failOnWarnings(); }

    void aHostsCirclesMissWhereSquaresWouldHit() {
        Rig r("ABCDE_");
        useRoundTiles(*r.view);
        r.view->setLockMs(0);
        r.press(r.at(0));
        r.move(r.at(5) + QPoint(50, 50));
        QCOMPARE(r.preview(), "ABCDE_");
        r.move(r.at(5) + QPoint(40, 40));
        QCOMPARE(r.preview(), "_BCDEA");
        r.keys({Qt::Key_Escape});
        r.release();
        r.wait(200);
        r.view->setCustomStrategy({});
        r.press(r.at(0));
        r.move(r.at(5) + QPoint(50, 50));
        QCOMPARE(r.preview(), "_BCDEA");
    }

    void theManualsCommandUndoesADropAndReportsARefusal() {
        QUndoStack stack;
        Rig r("ABCD");
        makeDropsUndoable(*r.view, stack);
        r.drag(0, 3);
        QCOMPARE(r.order(), "DBCA");
        stack.undo();
        stack.redo();
        QCOMPARE(r.order(), "DBCA");
        stack.undo();
        QCOMPARE(r.order(), "ABCD");
        r.wait(200);
        r.model.mostAtOnce = 0;
        r.drag(0, 3);
        QCOMPARE(r.log.last(), "refused");
        QVERIFY(!stack.canUndo());
    }

    void aHostsStrategyWaitsForTheNextDrag() {
        Rig r("ABCD");
        r.view->setLockMs(0);
        r.carry(0, 1);
        r.view->setCustomStrategy([](const Probe&, const QRectF&) { return std::optional<Hit>(); });
        r.view->setMode(Mode::Insert);
        r.move(r.at(3));
        QCOMPARE(r.preview(), "BCDA");
    }

    void anOptionMayBeSetFromEveryInput() {
        Rig r("ABCD");
        connect(r.view.get(), &TileGridView::dragInput, [&] { r.view->setMode(Mode::Insert); });
        r.drag(0, 3);
        QCOMPARE(r.order(), "BCDA");
    }

    void theOtherModeIsNoNewPreviewAtHome() {
        Rig r("ABCD");
        const QSignalSpy previews(r.view.get(), &TileGridView::previewChanged);
        r.keys({Qt::Key_Home, Qt::Key_Space});
        r.shift(true);
        QVERIFY(r.view->isDragging());
        QCOMPARE(previews.size(), 0);
    }

    void aReleaseAwayFromTheLastMoveIsEvaluatedAloud() {
        Rig r("ABCD");
        int wish = -1;
        connect(r.view.get(), &TileGridView::evaluated,
                [&](const Evaluation& evaluation) { wish = evaluation.wish; });
        connect(r.view.get(), &TileGridView::dropped,
                [](const Reorder& reorder) { QCOMPARE(reorder.slotCount(), 4); });
        r.carry(0, 1);
        r.pointer = r.at(3);
        r.release();
        QCOMPARE(wish, 3);
        QCOMPARE(r.order(), "DBCA");
    }

    void aTileIsFoundWhereThePreviewShowsIt() {
        Rig r("ABCD");
        r.keys({Qt::Key_Home, Qt::Key_Space, Qt::Key_Right});
        r.wait(200);
        QCOMPARE(r.preview(), "BACD");
        for (int row = 0; row < 4; ++row)
            QCOMPARE(r.view->indexAt(r.view->visualRect(r.index(row)).center()), r.index(row));
    }

    void theModelMayChangeAtAnyMoment_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("moment");
        for (const char* change :
             {"append", "insert", "remove", "reset", "move", "replace", "delete"}) {
            for (const char* moment : {"pressed", "dragInput", "dragStarted", "previewChanged",
                                       "evaluated", "held", "dropped"})
                QTest::addRow("%s, %s", change, moment) << change << moment;
        }
    }
    void theModelMayChangeAtAnyMoment() {
        QFETCH(QString, change);
        QFETCH(QString, moment);
        Rig r("UVW");
        auto model = std::make_unique<Letters>("ABCDEF");
        r.view->setModel(model.get());
        QString expected = "never changed";
        const std::map<QString, std::function<void()>> changes{
            {"append", [&] { model->insert(6, 'N'); }},
            {"insert", [&] { model->insert(0, 'N'); }},
            {"remove", [&] { model->remove(0); }},
            {"reset", [&] { model->reset("XY"); }},
            {"move", [&] { model->moveRow({}, 4, {}, 0); }},
            {"replace", [&] { r.view->setModel(&r.model); }},
            {"delete", [&] { model.reset(); }}};
        const auto act = [&] {
            changes.at(change)();
            expected = r.view->model() ? r.order() : QString();
        };
        if (moment.front() == u'd' || moment == "previewChanged" || moment == "evaluated")
            onSignal(r.view.get(), moment, act);
        r.press(r.at(0));
        if (moment == "pressed")
            act();
        r.move(r.at(5));
        if (moment == "held")
            act();
        r.release();
        r.wait(200);
        if (change == "append")
            expected = "FBCDEAN";
        QVERIFY(!r.view->isDragging());
        QCOMPARE(r.view->model() ? r.order() : QString(), expected);
        QCOMPARE(r.log.size(), 2 * r.log.count("started"));
        QVERIFY(!r.log.contains("refused"));

        r.keys({Qt::Key_Down, Qt::Key_B});
        if (!r.view->model())
            r.view->setModel(&r.model);
        QString next = r.order();
        std::swap(next[0], next[1]);
        r.click(0);
        r.drag(0, 1);
        QCOMPARE(r.order(), next);
    }

    void theViewMayBeDeletedMidDragOrFromItsOwnSignals() {
        for (const QString moment : {"dragInput", "dragStarted", "previewChanged", "evaluated"}) {
            Rig r;
            TileGridView* view = r.view.get();
            const QPointer<TileGridView> alive(view);
            onSignal(view, moment, [view] { view->deleteLater(); });
            r.carry(0, 9);
            QCOMPARE(r.view.release(), view);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QVERIFY(!alive);
            r.model.remove(25);
            QCOMPARE(r.model.letters, QString(alphabet).chopped(1));
        }
        Rig r("ABC");
        onSignal(r.view.get(), "dropped", [&] { r.view.reset(); });
        r.carry(0, 2);
        r.release();
        QVERIFY(!r.view);
        QCOMPARE(r.model.letters, "CBA");
    }

    void theManualShowsCodeThatIsCompiled() {
        const QString compiled = projectFile("tests/app/grid/hosts/examples.h");
        const QRegularExpression block("```cpp\n(.*?)```",
                                       QRegularExpression::DotMatchesEverythingOption);
        const QString page = projectFile("docs/widget.md");
        int blocks = 0;
        for (auto matches = block.globalMatch(page); matches.hasNext(); ++blocks) {
            const QString code = matches.next().captured(1);
            QVERIFY2(compiled.contains(code), qPrintable(code));
        }
        QCOMPARE(blocks, 4);
    }
};

SWAPGRID_TEST(hosts_test, HostsTest)
#include "hosts_test.moc"
