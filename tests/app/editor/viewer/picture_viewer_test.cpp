#include "editor/viewer/picture_viewer.h"

#include "app/pictures/sample_pictures.h"
#include "pictures/cache/thumbnails.h"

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
        QTRY_VERIFY(!window.findChild<Thumbnails*>());
    }

    void aBoardWithoutTilesHasNoSlot() {
        PictureViewer viewer({}, 0);
        QTest::keyClick(&viewer, Qt::Key_End);
        QVERIFY(!viewer.grab().isNull());
        QCOMPARE(viewer.slot(), -1);
    }
};

QTEST_MAIN(PictureViewerTest)
#include "picture_viewer_test.moc"
