#include "app/editor/editor_rig.h"
#include "app/pictures/sample_pictures.h"
#include "editor/viewer/crop_canvas.h"
#include "test_program.h"

#include <QComboBox>
#include <QTemporaryDir>

using namespace swapgrid;
using namespace swapgrid::rig;
using namespace swapgrid::samples;

namespace {

/// Runs `mark` on the next dialog's canvas once it shows its picture, and then presses Enter.
Answer marking(const std::function<void(MarkingCanvas&)>& mark) {
    return Answer([mark](QWidget& dialog) {
        auto* canvas = dialog.findChild<MarkingCanvas*>();
        if (QTest::qWaitFor([canvas] { return !canvas->pictureSize().isEmpty(); }, 20'000))
            mark(*canvas);
        QTest::keyClick(canvas, Qt::Key_Return);
    });
}

void pressTimes(QWidget& widget, Qt::Key key, int times, Qt::KeyboardModifiers modifiers = {}) {
    for (int n = 0; n < times; ++n)
        QTest::keyClick(&widget, key, modifiers);
}

} // namespace

class FrameAndCropTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Board m_board;

    /// Above and to the right of the tile's centre.
    static bool shows(Window& window, int slot, const QColor& color) {
        const QImage shot = window.view().viewport()->grab().toImage();
        return isNear(shot.pixelColor(window.centreOf(slot) + QPoint(30, -30)), color);
    }
    static const Tile& tileAt(Window& window, int slot) {
        return *window.document().board().tiles[slot];
    }

private Q_SLOTS:
    void initTestCase() {
        qputenv("XDG_CACHE_HOME", QFile::encodeName(m_folder.filePath("cache")));
        const auto picture = [this](const char* name, QSize size) {
            return makeTile(
                {.image = saved(m_folder.filePath(name), encoded(quarters(size), "png"))});
        };
        m_board.grid.fit = Fit::Cover;
        m_board.tiles = {picture("wide.png", {800, 400}), picture("tall.png", {400, 800}),
                         picture("other.png", {600, 300})};
    }
    void init() { freshStart(); }

    void draggingInFrameModeMovesThePictureAndNotTheTile() {
        Window window(m_board);
        QTRY_VERIFY(shows(window, 0, Qt::green));
        window.action("Frame Pictures in Their Tiles").trigger();
        window.wait(200);
        window.drag(0, 2);
        QCOMPARE(tileAt(window, 0).id, m_board.tiles[0]->id);
        QCOMPARE(tileAt(window, 0).focus, QPointF(0.25, 0.5));
        QVERIFY(shows(window, 0, Qt::red));
        QCOMPARE(window.document().undoStack().count(), 1);

        // The red and blue half is now the upper one, with red on the right.
        window.action("Rotate Right").trigger();
        QTRY_VERIFY(shows(window, 0, Qt::red));
        QTest::keyClick(&window.view(), Qt::Key_Escape);
        window.wait(200);
        QVERIFY(!window.action("Frame Pictures in Their Tiles").isChecked());
        window.drag(0, 2);
        QCOMPARE(tileAt(window, 2).focus, QPointF(0.25, 0.5));
    }

    void keysFrameOnePictureAfterAnother() {
        Window window(m_board);
        QTRY_VERIFY(shows(window, 1, Qt::green));
        window.view().goTo(0);
        window.action("Frame Pictures in Their Tiles").trigger();
        QTest::keyClick(&window.view(), Qt::Key_PageDown);
        for (int repeat = 0; repeat < 5; ++repeat)
            QTest::keyPress(&window.view(), Qt::Key_Down);
        QTest::keyRelease(&window.view(), Qt::Key_Down);
        QCOMPARE(tileAt(window, 1).focus, QPointF(0.5, 0.4));
        window.undo();
        QVERIFY(window.document().board().tiles == m_board.tiles);
    }

    void aCropToAShapeSuitsEverySelectedPicture() {
        Window window(m_board);
        window.select({0, 1});
        const Answer answer = marking([](MarkingCanvas& canvas) {
            canvas.window()->findChild<QComboBox*>()->setCurrentText("1:1");
            pressTimes(canvas, Qt::Key_Left, 40);
        });
        window.action("Crop").trigger();
        QCOMPARE(tileAt(window, 0).crop, QRectF(0, 0, 0.5, 1));
        QCOMPARE(tileAt(window, 1).crop, QRectF(0, 0.25, 1, 0.5));
        QCOMPARE(tileAt(window, 2).crop, uncropped);
        QTRY_VERIFY(shows(window, 0, Qt::red));
        window.undo();
        QVERIFY(window.document().board().tiles == m_board.tiles);
    }

    void aFreeCropIsDrawnAndResized() {
        Window window(m_board);
        window.select({0});
        const Answer answer = marking([](MarkingCanvas& canvas) {
            QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.rect().center());
            QTest::mouseMove(&canvas, {1, 1});
            QTest::mouseRelease(&canvas, Qt::LeftButton, {}, {1, 1});
            pressTimes(canvas, Qt::Key_Up, 25, Qt::ShiftModifier);
        });
        window.action("Crop").trigger();
        QCOMPARE(pixelsOfPart(tileAt(window, 0).crop, {100, 100}), QRect(0, 0, 50, 25));
    }

    void splittingASelectionLeavesItsSinglePagesWhole() {
        Window window(m_board);
        window.select({0, 1, 2});
        const Answer answer =
            marking([](MarkingCanvas& canvas) { pressTimes(canvas, Qt::Key_Right, 4); });
        window.action("Split in Two").trigger();
        QCOMPARE(window.selected(), (std::vector{0, 1, 3, 4}));
        QCOMPARE(tileAt(window, 2).crop, uncropped);
        QCOMPARE(tileAt(window, 4).crop, QRectF(0.52, 0, 0.48, 1));
        window.undo();
        QVERIFY(window.document().board().tiles == m_board.tiles);
    }
};

SWAPGRID_TEST(frame_and_crop_test, FrameAndCropTest)
#include "frame_and_crop_test.moc"
