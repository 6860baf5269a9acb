// At a fractional pixel ratio, a logical rectangle does not end on whole pixels of the screen.

#include "app/grid/items.h"
#include "test_program.h"

#include <QRandomGenerator>

using namespace swapgrid;
using namespace swapgrid::rig;

class ScaledScreenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDragLeavesThePixelsOfAFullRepaint_data() {
        QTest::addColumn<bool>("hasCards");
        QTest::addColumn<LayoutKind>("kind");
        QTest::newRow("plain tiles") << false << LayoutKind::Flow;
        QTest::newRow("cards") << true << LayoutKind::Flow;
        QTest::newRow("cells") << true << LayoutKind::Cells;
    }

    void aDragLeavesThePixelsOfAFullRepaint() {
        QFETCH(bool, hasCards);
        QFETCH(LayoutKind, kind);
        SectionRig r(QString(alphabet).repeated(3));
        prepare(r, hasCards);
        r.view->setLayoutKind(kind);
        QRandomGenerator random(1);
        for (int drag = 0; drag < 3; ++drag) {
            r.press(r.view->visualRect(r.index(drag * 12)).center());
            for (int step = 0; step < 12; ++step) {
                r.move({random.bounded(50, 450), random.bounded(80, 300)});
                r.wait(16 * random.bounded(1, 4));
                QVERIFY(isFresh(r));
            }
            r.release();
            for (int frame = 0; frame < 6; ++frame) {
                r.wait(32);
                QVERIFY(isFresh(r));
            }
        }
    }

    void fastScrollingLeavesThePixelsOfAFullRepaint() {
        SectionRig r(QString(alphabet).repeated(8));
        prepare(r, true);
        r.view->setFastScrolling(true);
        for (const int pixels : {200, 4, 8, 1, 2, 3, 12, -4, 7, -2, 300, -40, -8, 404, 5}) {
            r.view->setLineWidth(pixels % 2 == 0 ? r.view->lineWidth()
                                                 : r.view->lineWidth() % 3 + 1);
            r.wait(16);
            r.wheel(pixels);
            r.wait(16);
            QVERIFY(isFresh(r));
        }
    }

private:
    /// The offscreen platform grabs only the top-left part of a scaled window, so Rig::isFresh()
    /// does not serve.
    static bool isFresh(const Rig& r) {
        const auto shown = [&] { return r.view->screen()->grabWindow(r.view->winId()).toImage(); };
        QCoreApplication::processEvents();
        const QImage before = shown();
        r.view->viewport()->update();
        QCoreApplication::processEvents();
        return before == shown();
    }

    /// Odd sizes, and a frame that sets the viewport off from the window's corner.
    static void prepare(Rig& r, bool hasCards) {
        QVERIFY(r.view->devicePixelRatio() > 1);
        r.view->setFrameStyle(QFrame::Box | QFrame::Plain);
        r.view->setTileSize({61, 59});
        r.view->setGap(5);
        r.view->setColumns(11);
        r.view->resize(750, 600);
        if (hasCards)
            r.view->setItemDelegate(r.view->findChildren<QStyledItemDelegate*>().last());
        r.wait(200);
        QVERIFY(isFresh(r));
    }
};

namespace {

int runAtEachRatio(int argc, char** argv) {
    int failures = 0;
    for (const char* ratio : {"1.25", "1.5"}) {
        qputenv("QT_SCALE_FACTOR", ratio);
        failures += tests::runTest<ScaledScreenTest, QApplication>(argc, argv);
    }
    return failures;
}

const tests::Registration scaledScreenTest("scaled_screen_test", runAtEachRatio);

} // namespace

#include "scaled_screen_test.moc"
