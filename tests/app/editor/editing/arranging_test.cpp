#include "app/editor/editor_rig.h"
#include "app/pictures/sample_pictures.h"
#include "editor/viewer/picture_viewer.h"
#include "test_program.h"

#include <QLabel>
#include <QTemporaryDir>
#include <QToolTip>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

/// As boardOf(), but with pictures: "a" to "m" from one folder, and the other letters from another.
Board pagesOf(const QString& letters) {
    Board board = boardOf(letters);
    for (TilePtr& tile : board.tiles) {
        if (!tile || tile->isHeading)
            continue;
        Tile page = *tile;
        page.image = (page.id < "n" ? "/nowhere/fronts/" : "/nowhere/backs/") + page.id + ".jpg";
        tile = makeTile(page);
    }
    return board;
}

/// Opens the large preview at `slot`, and closes it once `use` has had it.
void preview(Window& window, int slot, const std::function<void(PictureViewer&)>& use) {
    window.select({slot});
    const Answer answer([&use](QWidget& dialog) {
        dialog.activateWindow();
        // qWaitForWindowActive() is content with an active parent, but shortcuts are not.
        if (auto* viewer = qobject_cast<PictureViewer*>(&dialog);
            viewer && QTest::qWaitFor([viewer] { return QApplication::activeWindow() == viewer; }))
            use(*viewer);
        else
            QTest::qFail("The preview did not open.", __FILE__, __LINE__);
        dialog.close();
    });
    window.action("Large Preview").trigger();
    QVERIFY(answer.wasAsked());
}

} // namespace

class ArrangingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { freshStart(); }

    void rotatingTurnsOnlyPicturesAndIsUndone() {
        Board board = pagesOf("1ab");
        board.tiles.push_back(makeTile({.title = "card"}));
        Window window(board);
        const auto rotations = [&window] {
            QList<int> degrees;
            for (const TilePtr& tile : window.document().board().tiles)
                degrees.append(tile->rotate);
            return degrees;
        };
        window.select({0, 1, 3});
        QTest::keyClick(&window.view(), Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(rotations(), (QList{0, 270, 0, 0}));
        window.select({1, 2});
        QTest::keyClick(&window.view(), Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(rotations(), (QList{0, 0, 90, 0}));
        window.select({3});
        window.action("Rotate Right").trigger();
        window.undo();
        QCOMPARE(rotations(), (QList{0, 270, 0, 0}));
    }

    void frontsAndBacksAreInterleaved_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QList<int>>("selected");
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("after");
        QTest::newRow("in order") << "abcxyz" << QList<int>() << "Backs in Order" << "axbycz";
        QTest::newRow("reversed") << "abczyx" << QList<int>() << "Backs Reversed" << "axbycz";
        QTest::newRow("halves of one folder")
            << "abcdef" << QList<int>() << "Backs in Order" << "adbecf";
        QTest::newRow("the selection")
            << "abcxyz" << QList{1, 2, 3, 4} << "Backs in Order" << "abxcyz";
        QTest::newRow("within a section")
            << "1abxy2c" << QList{1, 2, 3, 4} << "Backs in Order" << "1axby2c";
    }
    void frontsAndBacksAreInterleaved() {
        QFETCH(QString, before);
        QFETCH(QList<int>, selected);
        QFETCH(QString, action);
        QFETCH(QString, after);
        Window window(pagesOf(before));
        window.select({selected.begin(), selected.end()});
        window.action(action).trigger();
        QCOMPARE(window.letters(), after);
        window.undo();
        QCOMPARE(window.letters(), before);
    }

    void whatCannotBeInterleavedIsSaid() {
        for (const auto& [letters, cause] :
             {std::pair{"abcdxy", "4"}, {"abcde", "3"}, {"1ab2xy", "different sections"}}) {
            Window window(pagesOf(letters));
            const Answer answer("OK");
            window.action("Backs in Order").trigger();
            QVERIFY2(answer.text().contains(cause), qPrintable(answer.text()));
            QCOMPARE(window.letters(), letters);
        }
    }

    void oddAndEvenGoByTheNumbersShown() {
        Window window(pagesOf("1abc2d_f"));
        window.action("Select Odd").trigger();
        QCOMPARE(window.selected(), (std::vector{1, 3}));
        window.select({2, 3, 4, 5});
        window.action("Select Even").trigger();
        QCOMPARE(window.selected(), (std::vector{2, 5}));
    }

    void thePreviewDeletesRotatesAndUndoes() {
        Window window(pagesOf("abc"));
        preview(window, 1, [&](PictureViewer& viewer) {
            QTest::keyClick(&viewer, Qt::Key_Delete);
            QCOMPARE(window.letters(), "ac");
            QCOMPARE(viewer.tile()->title, "c");
            QVERIFY(viewer.findChild<QLabel*>("status")->text().contains("“b”"));
            QTest::keyClick(&viewer, Qt::Key_R, Qt::ControlModifier);
            QCOMPARE(viewer.tile()->rotate, 90);
            for (int press = 0; press < 3; ++press)
                QTest::keyClick(&viewer, Qt::Key_Delete);
            QCOMPARE(window.letters(), "");
            for (const char* restored : {"a", "c", "c", "b"}) {
                QTest::keyClick(&viewer, Qt::Key_Z, Qt::ControlModifier);
                QCOMPARE(viewer.tile()->title, restored);
            }
        });
        QCOMPARE(window.letters(), "abc");
        QCOMPARE(window.selected(), std::vector{1});
    }

    void thePreviewSendsToASectionAndMovesOn() {
        Window window(pagesOf("1a2bcd"));
        preview(window, 3, [&](PictureViewer& viewer) {
            QTest::keyClick(&viewer, Qt::Key_1);
            QCOMPARE(viewer.tile()->title, "c");
            QTest::keyClick(&viewer, Qt::Key_9);
            QTest::keyClick(&viewer, Qt::Key_Right);
            QTest::keyClick(&viewer, Qt::Key_1);
        });
        QCOMPARE(window.letters(), "1abd2c");
    }

    void aToolTipGainsThePicturesDetails() {
        const QTemporaryDir folder;
        Board board;
        const QByteArray png = samples::encoded(samples::quarters({64, 48}), "png");
        board.tiles = {
            makeTile({.title = "<b>", .image = samples::saved(folder.filePath("a.png"), png)})};
        Window window(board);
        QWidget* viewport = window.view().viewport();
        QHelpEvent event(QEvent::ToolTip, window.centreOf(0),
                         viewport->mapToGlobal(window.centreOf(0)));
        QApplication::sendEvent(viewport, &event);
        QVERIFY(QToolTip::text().contains("&lt;b&gt;"));
        QTRY_VERIFY(QToolTip::text().contains("64 × 48"));
    }
};

SWAPGRID_TEST(arranging_test, ArrangingTest)
#include "arranging_test.moc"
