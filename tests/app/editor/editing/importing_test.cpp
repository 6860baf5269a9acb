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
