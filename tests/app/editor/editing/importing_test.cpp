#include "app/editor/editor_rig.h"
#include "app/import/camera_files.h"
#include "pictures/metadata.h"
#include "test_program.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QTemporaryDir>

#include <optional>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

template <typename Widget>
Widget& controlOf(const QWidget& dialog, const QString& name) {
    for (Widget* widget : dialog.findChildren<Widget*>()) {
        if (widget->accessibleName() == name ||
            widget->property("text").toString().remove(u'&') == name)
            return *widget;
    }
    qFatal("No control is called %s", qPrintable(name));
}

void confirm(QWidget& dialog) {
    controlOf<QPushButton>(dialog, "OK").click();
}

} // namespace

class ImportingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString write(const QString& name, const QByteArray& bytes) {
        const QFileInfo file(m_folder->filePath(name));
        QDir().mkpath(file.path());
        return samples::saved(file.filePath(), bytes);
    }

    /// A folder with a photo for each letter, taken ten minutes apart from `start`.
    QString shoot(const QString& camera, const QString& letters, QTime start = {10, 0}) {
        for (const QChar letter : letters) {
            write(camera + u'/' + letter + ".jpg",
                  samples::photoBy(camera.toUtf8(), start.toString().toUtf8()));
            start = start.addSecs(600);
        }
        return m_folder->filePath(camera);
    }

    static void drop(Window& window, const QStringList& paths) {
        window.inserter().take(paths, {window.document().board().count()});
    }

    static void addFrontsAndBacks(Window& window, const QString& fronts, const QString& backs) {
        const Answer answer([&](QWidget& dialog) {
            controlOf<QLineEdit>(dialog, "Fronts").setText(fronts);
            controlOf<QLineEdit>(dialog, "Backs").setText(backs);
            controlOf<QCheckBox>(dialog, "The backs are upside down").click();
            confirm(dialog);
        });
        window.inserter().addFrontsAndBacks();
    }

private Q_SLOTS:
    void init() {
        freshStart();
        m_folder.emplace();
    }

    void foldersDroppedOnANewBoardCanBeJoined() {
        Window window;
        drop(window, {shoot("1", "ab"), shoot("2", "xy")});
        QCOMPARE(window.letters(), "1ab2xy");
        QVERIFY(window.offer());
        window.offer()->click();
        QCOMPARE(window.letters(), "abxy");
    }

    void addedSubfoldersAreGroupedAndCanBeJoined() {
        shoot("trip/1", "ab");
        shoot("trip/2", "xy");
        write("trip/1/a.nef", "raw");
        Window window;
        drop(window, {m_folder->filePath("trip")});
        window.offer()->click();
        QCOMPARE(window.letters(), "1ab2xy");
        QCOMPARE(window.document().board().tiles[1]->companions.size(), 1);
        QTRY_VERIFY(window.offer());
        window.offer()->click();
        QCOMPARE(window.letters(), "abxy");
    }

    void sortingTwoCamerasInSectionsOffersToJoinThem() {
        if (!missingMetadataFeatures().isEmpty())
            QSKIP("This build reads no capture times");
        Window window;
        drop(window, {shoot("1", "ab"), shoot("2", "xy", {10, 5})});
        window.editor().offers().reset();
        window.action("By Time Taken").trigger();
        QCOMPARE(window.status().currentMessage(), "Each section is in that order already.");
        QTRY_VERIFY(window.offer());
        window.offer()->click();
        QCOMPARE(window.letters(), "axby");
        window.undo();
        QCOMPARE(window.letters(), "1ab2xy");
    }

    void aPastedTimetableKeepsItsShape_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("on a wider board") << "....." << ".mt../9a.../..b..";
        QTest::newRow("on a narrower board") << ".." << ".mt/9a./..b";
        QTest::newRow("round a tile") << "z.." << "zmt/9a./..b";
        QTest::newRow("below a tile in the way") << ".z." << ".z./.mt/9a./..b";
    }
    void aPastedTimetableKeepsItsShape() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        Window window(cellBoardOf(before));
        const Answer answer(confirm);
        window.inserter().take(QString("\tmon\ttue\n9:00\tart\n\t\tbio\n"), {});
        QCOMPARE(window.map(), after);
        window.undo();
        QCOMPARE(window.document().board().grid.columns, before.size());
    }

    void anEmptyFlowBoardTakesAPastedTablesWidth() {
        Window window;
        const Answer answer(confirm);
        window.inserter().take(QString("a\tb\tc\nd\n\te\tf\n"), {});
        QCOMPARE(window.letters(), "abcd___ef");
        QCOMPARE(window.document().board().grid.columns, 3);
    }

    void aPastedGuestListIsPreviewedAsAFileIs() {
        Window window;
        const Answer answer(confirm);
        window.inserter().take(QString("Name\tTable\tDiet\nAnn\t1\tvegan\nBo\t2\tnone\n"), {});
        QVERIFY(answer.wasAsked());
        QCOMPARE(window.letters(), "AnnBo");
    }

    void pastedCellsCanBeReadAsRowsInstead() {
        Window window;
        const Answer answer([](QWidget& dialog) {
            controlOf<QComboBox>(dialog, "What makes a tile").setCurrentIndex(0);
            confirm(dialog);
        });
        window.inserter().take(QString("Ann\tvegan\nBo\tnone\n"), {});
        QCOMPARE(window.letters(), "AnnBo");
    }

    void aListWithSectionsOffersTheFlowLayout() {
        Window window(cellBoardOf("z.."));
        drop(window, {write("a.csv", "title,section\na,1\nb,2\nc,1\n")});
        QCOMPARE(window.map(), "zac/b..");
        QTRY_VERIFY(window.offer());
        window.offer()->click();
        QCOMPARE(window.letters(), "z1ac2b");
        window.undo();
        QCOMPARE(window.map(), "zac/b..");
    }

    void twoPhotosOfOneMomentSetACamerasClock() {
        if (!missingMetadataFeatures().isEmpty())
            QSKIP("This build reads no capture times");
        Window window;
        drop(window, {shoot("Main", "abc")});
        drop(window, {shoot("Spare", "xy", {11, 10})});
        window.select({0, 3});
        const Answer answer(confirm);
        window.action("Same Moment").trigger();
        QCOMPARE(window.letters(), "axbyc");
        QCOMPARE(window.document().board().sources.clocks, (CameraClocks{{"Spare", -4200}}));
        window.undo();
        QCOMPARE(window.letters(), "abcxy");
        QVERIFY(window.document().board().sources.clocks.isEmpty());
    }

    void theNextDayOnlyNewPicturesAreOffered() {
        Window window;
        drop(window, {shoot("day", "bcd")});
        window.select({1});
        window.action("Delete").trigger();
        shoot("day", "ae");
        window.inserter().boardOpened();
        QTRY_VERIFY(window.offer());
        window.offer()->click();
        QCOMPARE(window.letters(), "bdae");
        QCOMPARE(window.selected(), (std::vector{2, 3}));
        QTRY_VERIFY(window.offer());
        QCOMPARE(window.offer()->text(), "Bring Back");
        window.offer()->click();
        QCOMPARE(window.letters(), "bdaec");
    }

    void frontsAndBacksComeInWholeAgainAfterADelete() {
        const QString fronts = shoot("fronts", "abc");
        const QString backs = shoot("backs", "xyz");
        Window window;
        for (int attempt = 0; attempt < 2; ++attempt) {
            addFrontsAndBacks(window, fronts, backs);
            QCOMPARE(window.letters(), "azbycx");
            for (int slot = 0; slot < 6; ++slot)
                QCOMPARE(window.document().board().tiles[slot]->rotate, slot % 2 * 180);
            window.view().selectAll();
            window.action("Delete").trigger();
        }
    }

    void aGuessAboutAListCanBeChanged() {
        const QString list = write("a.csv", "Pos,Band,Record\n1,Can,Soon\n2,Low,Trust\n");
        Window window;
        const Answer answer([](QWidget& dialog) {
            controlOf<QComboBox>(dialog, "Use of column 3").setCurrentText("Title");
            confirm(dialog);
        });
        drop(window, {list});
        QCOMPARE(window.letters(), "SoonTrust");
    }
};

SWAPGRID_TEST(importing_test, ImportingTest)
#include "importing_test.moc"
