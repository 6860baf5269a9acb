#include "editor/viewer/picture_viewer.h"

#include "app/pictures/sample_pictures.h"
#include "editor/viewer/picture_canvas.h"
#include "has_exiv2.h"
#include "pictures/cache/thumbnails.h"
#include "test_program.h"

#include <QAbstractButton>
#include <QLabel>
#include <QTemporaryDir>
#include <QTest>

using namespace swapgrid;
using namespace swapgrid::samples;

class PictureViewerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Board m_board;

    /// Below the middle, which only a tile that fills the window reaches.
    static QColor shownColor(PictureViewer& viewer) {
        return viewer.grab().toImage().pixelColor(viewer.width() / 2, viewer.height() * 3 / 4);
    }

private Q_SLOTS:
    void initTestCase() {
        qputenv("XDG_CACHE_HOME", QFile::encodeName(m_folder.filePath("cache")));
        const QString red =
            saved(m_folder.filePath("red.png"), encoded(flat({900, 900}, Qt::red), "png"));
        m_board.tiles = {nullptr,
                         makeTile({.image = red}),
                         nullptr,
                         makeTile({.title = "<b>Blue</b>", .color = "blue"}),
                         makeTile({.image = m_folder.filePath("gone.jpg")}),
                         nullptr};
    }

    void keysAndButtonsStepOverEmptySlotsAndStopAtTheEnds() {
        PictureViewer viewer(m_board, 0);
        QCOMPARE(viewer.slot(), 1);
        QVERIFY(!viewer.findChild<QAbstractButton*>("previous")->isEnabled());
        for (const auto& [key, slot] : {std::pair{Qt::Key_Left, 1},
                                        {Qt::Key_Right, 3},
                                        {Qt::Key_Down, 4},
                                        {Qt::Key_Right, 4},
                                        {Qt::Key_Home, 1},
                                        {Qt::Key_End, 4},
                                        {Qt::Key_PageUp, 3}}) {
            QTest::keyClick(&viewer, key);
            QCOMPARE(viewer.slot(), slot);
        }
        viewer.findChild<QAbstractButton*>("next")->click();
        QCOMPARE(viewer.slot(), 4);
        viewer.setLayoutDirection(Qt::RightToLeft);
        QTest::keyClick(&viewer, Qt::Key_Right);
        QCOMPARE(viewer.slot(), 3);
    }

    void itShowsPicturesAndCardsWithTitleAndCount() {
        PictureViewer viewer(m_board, 1);
        viewer.show();
        const auto* title = viewer.findChild<QLabel*>("title");
        QCOMPARE(title->text(), "red.png");
        QTRY_VERIFY(isNear(shownColor(viewer), Qt::red));
        QTest::keyClick(&viewer, Qt::Key_Right);
        QVERIFY(isNear(shownColor(viewer), Qt::blue));
        QCOMPARE(title->text(), "<b>Blue</b>");
        QCOMPARE(title->textFormat(), Qt::PlainText);
        QCOMPARE(viewer.findChild<QLabel*>("counter")->text(), "4 of 6");
    }

    void escapeAndEnterCloseItAndNothingStaysBehind() {
        QWidget window;
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Return}) {
            PictureViewer viewer(m_board, 1, &window);
            viewer.show();
            QVERIFY(!viewer.grab().isNull()); // which starts a decode
            QTest::keyClick(&viewer, key);
            QVERIFY(!viewer.isVisible());
            QCOMPARE(viewer.slot(), 1);
        }
    }

    void headingsAndFoldedSectionsArePassedOver() {
        Board board;
        board.tiles = {makeTile({.title = "Keep", .isHeading = true}),  makeTile({.title = "a"}),
                       makeTile({.isHeading = true, .folded = true}),   makeTile({.title = "b"}),
                       makeTile({.title = "Maybe", .isHeading = true}), makeTile({.title = "c"})};
        PictureViewer viewer(board, 0);
        viewer.show();
        QCOMPARE(viewer.slot(), 1);
        QTest::keyClick(&viewer, Qt::Key_Right);
        QCOMPARE(viewer.findChild<QLabel*>("counter")->text(), "Maybe · 3 of 3");
    }

    void aRotatedPictureIsShownRotatedWithItsDetails() {
        const QByteArray jpeg =
            withExif(encoded(quarters({600, 600}), "jpg"), {.taken = "2024:05:31 18:04:59"});
        Board board;
        board.sources.clocks.insert(QString(), 3600); // the photo names no camera
        board.tiles = {
            makeTile({.image = saved(m_folder.filePath("dated.jpg"), jpeg), .rotate = 90})};
        PictureViewer viewer(board, 0);
        viewer.show();
        auto* canvas = viewer.findChild<PictureCanvas*>();
        QTRY_VERIFY(
            isNear(canvas->grab().toImage().pixelColor(canvas->rect().center() + QPoint(40, -40)),
                   Qt::red));
        const auto* counter = viewer.findChild<QLabel*>("counter");
        QTRY_VERIFY(counter->text().contains("600 × 600"));
        QCOMPARE(counter->text().contains("2024, 19:04:59"), bool{SWAPGRID_HAS_EXIV2});
    }

    void atFullZoomEachPixelIsShownAndTheKeysMoveAbout() {
        QImage picture = quarters({1600, 1600});
        for (int x = 0; x < picture.width(); x += 2)
            picture.setPixel(x, 820, qRgb(0, 0, 0));
        Board board;
        board.tiles.assign(
            2, makeTile({.image = saved(m_folder.filePath("fine.png"), encoded(picture, "png"))}));
        PictureViewer viewer(board, 0);
        viewer.show();
        QVERIFY(QTest::qWaitForWindowActive(&viewer));
        auto* canvas = viewer.findChild<PictureCanvas*>();
        const auto shownAt = [canvas](int x, int y) {
            return canvas->grab().toImage().pixelColor(
                QPoint(canvas->width() / 2 + x, canvas->height() / 2 + y));
        };
        const auto showsDots = [&] {
            for (int y = 19; y <= 21; ++y) {
                if (std::abs(shownAt(50, y).red() - shownAt(51, y).red()) == 255)
                    return true;
            }
            return false;
        };
        QTest::keyClick(&viewer, Qt::Key_Z);
        QCOMPARE(canvas->zoom(), 1.0);
        QTRY_VERIFY(showsDots());
        QTest::keyClick(&viewer, Qt::Key_Right);
        QCOMPARE(viewer.slot(), 1);
        QVERIFY(showsDots());
        QTest::keyClick(&viewer, Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(shownAt(50, 50), QColor(Qt::blue));
        QTest::keyClick(&viewer, Qt::Key_Plus);
        QCOMPARE(canvas->zoom(), 1.5);
        for (int step = 0; step < 9; ++step)
            QTest::keyClick(&viewer, Qt::Key_Minus);
        QVERIFY(!canvas->zoom());
    }

    void aBoardWithoutTilesHasNoSlot() {
        PictureViewer viewer({}, 0);
        QTest::keyClick(&viewer, Qt::Key_End);
        QVERIFY(!viewer.grab().isNull());
        QCOMPARE(viewer.slot(), -1);
    }
};

SWAPGRID_TEST(picture_viewer_test, PictureViewerTest)
#include "picture_viewer_test.moc"
