#include "app/editor/exporting/dialog_driver.h"
#include "app/export/scratch.h"
#include "editor/exporting/board_folder_dialog.h"
#include "editor/exporting/copies_dialog.h"
#include "editor/exporting/export_flows.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTableView>
#include <QTest>

using namespace swapgrid;

class ExportFlowsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_settings;

private Q_SLOTS:
    void initTestCase() {
        QCoreApplication::setOrganizationName("swapgrid-test");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_settings.path());
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    }

    void init() { QSettings().clear(); }

    void theCopiesDialogShowsNamesAndClashes() {
        Scratch scratch;
        Progress progress;
        const CopyPlan plan = *planCopies(
            boardOfPictures({scratch.path("gone.jpg"), scratch.write("<b>.jpg", "B")}), progress);
        scratch.write("used/002__b_.jpg", "mine");
        const CopiesDialog dialog(nullptr, plan, scratch.path("used"));
        const QAbstractItemModel* model = dialog.findChild<QTableView*>()->model();
        QCOMPARE(model->index(0, 2).data(), "File not found");
        QCOMPARE(model->index(1, 0).data(), "002__b_.jpg");
        QCOMPARE(model->index(1, 2).data(), "Name taken");
        QVERIFY(!control<QPushButton>(dialog, "Copy").isEnabled());

        control<QLineEdit>(dialog, "Folder").setText("fresh");
        QCOMPARE(dialog.folder(), scratch.path("fresh"));
        QCOMPARE(model->index(1, 2).data(), "");
        QCOMPARE(outcomeOf(dialog), "One picture · 1 missing and left out");
        QVERIFY(control<QPushButton>(dialog, "Copy").isEnabled());
        control<QLineEdit>(dialog, "Folder").clear();
        QVERIFY(!control<QPushButton>(dialog, "Copy").isEnabled());
    }

    void everyControlHasANameAndTheButtonsComeLast() {
        const CopyPlan plan{{{{"/a.jpg", "001_a.jpg"}}, {}}};
        CopiesDialog copies(nullptr, plan, "/nowhere/a");
        verifyNamesAndTabOrder(&copies);
        BoardFolderDialog folder(nullptr, "/nowhere/a");
        verifyNamesAndTabOrder(&folder);
    }

    void eachFlowWritesBesideTheBoardAndNamesWhatIsMissing() {
        Scratch scratch;
        const Board board =
            boardOfPictures({scratch.picture("a.png", Qt::red), scratch.path("gone.png")});
        QWidget window;
        const ExportContext context{&window, board, scratch.path("trip.swapgrid"), 2};
        const auto flows = {exportPictureFlow, exportPdfFlow, exportCopiesFlow, exportCsvFlow,
                            saveWithPicturesFlow};
        for (const auto flow : flows) {
            const Answerer answerer(QDialog::Rejected);
            QCOMPARE(flow(context), QString());
        }
        QCOMPARE(scratch.files(), QStringList({"a.png"}));
        for (const auto flow : flows) {
            const Answerer answerer(QDialog::Accepted);
            QVERIFY(flow(context).contains("trip"));
            QCOMPARE(answerer.messages.size(), 1);
            QVERIFY(answerer.messages.first().contains("gone.png"));
        }
        QCOMPARE(scratch.files(),
                 QStringList({"a.png", "trip numbered/001_a.png", "trip.csv", "trip.pdf",
                              "trip.png", "trip/pictures/a.png", "trip/trip.swapgrid"}));
        QCOMPARE(QImage(scratch.path("trip.png")).size(), QSize(712, 368));
    }

    void aListTakesItsPastedPicturesAlong() {
        Scratch scratch;
        const Board board = boardOfPictures({scratch.picture("pasted/a.png", Qt::red)});
        QWidget window;
        const Answerer answerer(QDialog::Accepted);
        exportCsvFlow({.window = &window,
                       .board = board,
                       .boardPath = scratch.path("trip.swapgrid"),
                       .scratchFolder = scratch.path("pasted")});
        QVERIFY(scratch.read("trip.csv").contains(",trip_pictures/a.png,"));
        QCOMPARE(scratch.read("trip_pictures/a.png"), scratch.read("pasted/a.png"));
    }
};

QTEST_MAIN(ExportFlowsTest)
#include "export_flows_test.moc"
