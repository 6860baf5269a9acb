#include "app/editor/exporting/dialog_driver.h"
#include "app/export/run_export.h"
#include "app/export/scratch.h"
#include "editor/exporting/book_dialog.h"
#include "editor/exporting/export_flows.h"
#include "editor/exporting/folder_dialogs.h"
#include "has_qpdf.h"
#include "test_program.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTableView>
#include <QTest>

using namespace swapgrid;

namespace {

QString cellOf(const ExportDialog& dialog, int row, int column) {
    return settled(dialog)->findChild<QTableView*>()->model()->index(row, column).data().toString();
}

} // namespace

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
        const Board board =
            boardOfPictures({scratch.path("gone.jpg"), scratch.write("<b>.jpg", "B")});
        scratch.write("used/002__b_.jpg", "mine");
        const CopiesDialog dialog({nullptr, board, scratch.path("b.swapgrid")});
        control<QLineEdit>(dialog, "Folder").setText("used");
        QCOMPARE(cellOf(dialog, 0, 2), "File not found");
        QCOMPARE(cellOf(dialog, 1, 0), "002__b_.jpg");
        QCOMPARE(cellOf(dialog, 1, 2), "Name taken");
        QVERIFY(!control<QPushButton>(dialog, "Copy").isEnabled());

        control<QLineEdit>(dialog, "Folder").setText("fresh");
        QCOMPARE(dialog.request().target, scratch.path("fresh"));
        QCOMPARE(cellOf(dialog, 1, 2), "");
        QVERIFY(outcomeOf(dialog).endsWith(" · 1 missing"));
        QVERIFY(control<QPushButton>(dialog, "Copy").isEnabled());
        control<QLineEdit>(dialog, "Folder").clear();
        QVERIFY(!control<QPushButton>(dialog, "Copy").isEnabled());
    }

    void theCopiesDialogPreviewsAPatternAndSaysWhyNumbersDiffer() {
        Scratch scratch;
        Board board = boardOfPictures({scratch.write("a.png", "A"), scratch.write("b.png", "B")});
        board.tiles.insert(board.tiles.begin(), {makeTile({.title = "Day", .isHeading = true}),
                                                 makeTile({.title = "card"})});
        const CopiesDialog dialog({nullptr, board, scratch.path("b.swapgrid")});
        QVERIFY(labelOf(dialog, "remarks").contains("cards and empty slots"));
        control<QLineEdit>(dialog, "Names").setText("trip {n}");
        control<QComboBox>(dialog, "Make").setCurrentIndex(1);
        control<QCheckBox>(dialog, "A folder for each section").click();
        QCOMPARE(cellOf(dialog, 1, 0), QDir::toNativeSeparators("Day/trip 002.jpg"));
        control<QLineEdit>(dialog, "Names").setText("trip");
        QVERIFY(outcomeOf(dialog).contains("Two files would be named"));
        QVERIFY(!control<QPushButton>(dialog, "Copy").isEnabled());
    }

    void theNextDayTheCopiesDialogOffersToUpdate() {
        Scratch scratch;
        Board board = boardOfPictures({scratch.write("a.jpg", "A"), scratch.write("b.jpg", "B")});
        QWidget window;
        const ExportContext context{&window, board, scratch.path("trip.swapgrid")};
        const Answerer answerer(QDialog::Accepted);
        exportCopiesFlow(context);
        board = boardOfPictures({scratch.write("new.jpg", "N"), scratch.path("a.jpg")});

        const CopiesDialog dialog(context);
        QCOMPARE(outcomeOf(dialog), "1 new · 1 renamed · 1 removed");
        QCOMPARE(cellOf(dialog, 0, 0) + cellOf(dialog, 0, 2), "002_b.jpgWill be removed");
        control<QCheckBox>(dialog, "Update the earlier export in this folder").click();
        QVERIFY(outcomeOf(dialog).contains("earlier export"));
        QCOMPARE(cellOf(dialog, 1, 2), "There already as 001_a.jpg");
        QVERIFY(exportCopiesFlow(context).endsWith("1 removed"));
        QCOMPARE(scratch.files("trip numbered"), QStringList({"001_new.jpg", "002_a.jpg"}));
    }

    void anUpdateStartsFromTheOptionsOfItsFolder() {
        Scratch scratch;
        Board board = boardOfPictures({scratch.picture("a.png", Qt::red)});
        const ExportContext context = contextOf(board, {}, scratch.path("trip.swapgrid"));
        QVERIFY(runExport(board, context.boardPath,
                          copiesRequest(scratch.path("web"), {{ExportOption::Size, 20}})));
        CopiesDialog dialog(context);
        control<QLineEdit>(dialog, "Folder").setText("web");
        control<QCheckBox>(dialog, "Update the earlier export in this folder").click();
        QCOMPARE(control<QSpinBox>(dialog, "Long side").value(), 20);
        QCOMPARE(outcomeOf(dialog), "1 unchanged");
        dialog.accept();

        const CopiesDialog next(context);
        QCOMPARE(next.request().target, scratch.path("web"));
        control<QComboBox>(next, "Make").setCurrentIndex(0);
        QCOMPARE(outcomeOf(next), "1 renewed");
    }

    void aLastCopyGoesOnlyAfterAQuestion() {
        Scratch scratch;
        Board board = boardOfPictures({scratch.write("a.jpg", "A"), scratch.write("b.jpg", "B")});
        const ExportContext context = contextOf(board, {}, scratch.path("trip.swapgrid"));
        QVERIFY(runExport(board, context.boardPath, copiesRequest(scratch.path("trip numbered"))));
        QVERIFY(QFile::remove(scratch.path("b.jpg")));
        board.tiles.pop_back();

        CopiesDialog dialog(context);
        QCOMPARE(cellOf(dialog, 0, 2), "May be the last copy");
        for (const auto role : {QMessageBox::RejectRole, QMessageBox::AcceptRole}) {
            QTimer::singleShot(0, [role] {
                const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
                QVERIFY(box && box->text().contains("002_b.jpg"));
                for (QAbstractButton* button : box->buttons()) {
                    if (box->buttonRole(button) == role)
                        button->click();
                }
            });
            dialog.accept();
            QCOMPARE(workOf<CopiesPlan>(dialog).folder.isForced, role == QMessageBox::AcceptRole);
        }
    }

    void theBookDialogShowsThePagesAndWhatIsLeftOut() {
        Scratch scratch;
        Board board = boardOfPictures({scratch.picture("a.png", Qt::green), "/gone.png"});
        board.tiles.insert(board.tiles.end(), {nullptr, makeTile({.title = "Memo"})});
        const QByteArray whole = scratch.read("a.png");
        board.tiles.push_back(makeTile({.image = scratch.write("cut.png", whole.chopped(30))}));
        BookDialog dialog(contextOf(board, {}, {}, {0}));
        if (!SWAPGRID_HAS_QPDF) {
            QVERIFY(outcomeOf(dialog).contains("qpdf"));
            QVERIFY(!control<QPushButton>(dialog, "Export…").isEnabled());
            return;
        }
        const QString remarks = labelOf(dialog, "remarks");
        QVERIFY(remarks.contains("“Memo”") && remarks.contains("“gone.png”, “cut.png”"));
        QCOMPARE(std::ssize(workOf<BookPlan>(dialog).book.pages), 2);
        QVERIFY(control<QPushButton>(dialog, "Export…").isEnabled());
        dialog.show();
        const auto& pages = control<QListView>(dialog, "Pages");
        const QPoint middle = pages.visualRect(pages.model()->index(0, 0)).center();
        QTRY_COMPARE(pages.viewport()->grab().toImage().pixelColor(middle), QColor(Qt::green));

        control<QComboBox>(dialog, "Tiles").setCurrentIndex(1);
        QCOMPARE(std::ssize(workOf<BookPlan>(dialog).book.pages), 1);
        control<QComboBox>(dialog, "Page size").setCurrentText("A5");
        QCOMPARE(workOf<BookPlan>(dialog).options.paper.size.toSize(), QSize(420, 595));
        control<QSpinBox>(dialog, "Margins").setValue(90);
        QVERIFY(!control<QPushButton>(dialog, "Export…").isEnabled());
        control<QComboBox>(dialog, "Format").setCurrentIndex(1);
        QVERIFY(workOf<BookPlan>(dialog).options.paper.size.isEmpty());
    }

    void theBookDialogOffersSizesAndFilesForSections() {
        if (!SWAPGRID_HAS_QPDF)
            QSKIP("Built without qpdf");
        Scratch scratch;
        Board board;
        for (const QString title : {"One", "Two"}) {
            board.tiles.push_back(makeTile({.title = title, .isHeading = true}));
            board.tiles.push_back(makeTile({.image = scratch.picture(title + ".png", Qt::red)}));
        }
        BookDialog dialog(contextOf(board));
        auto& quality = control<QComboBox>(dialog, "Quality");
        QTRY_VERIFY(quality.itemText(2).startsWith("Email (about "));
        quality.setCurrentIndex(2);
        QCOMPARE(workOf<BookPlan>(dialog).options.size, 1750);
        QCOMPARE(workOf<BookPlan>(dialog).options.quality, 65);
        quality.setCurrentIndex(0);
        QCOMPARE(workOf<BookPlan>(dialog).options.size, 0);
        control<QCheckBox>(dialog, "A file for each section").setChecked(true);
        QCOMPARE(labelOf(dialog, "outcome"), "2 page(s) · 2 file(s)");
        QCOMPARE(dialog.suggestedStem(), "Board");
        control<QComboBox>(dialog, "Tiles").setCurrentIndex(2);
        QCOMPARE(dialog.suggestedStem(), "Two");
    }

    void anExportNeverReplacesAnInput() {
        Scratch scratch;
        const Board board = boardOfPictures({scratch.picture("trip.png", Qt::red)});
        QWidget window;
        const ExportContext context{&window, board, scratch.write("trip.csv", "the board")};
        const Answerer answerer(QDialog::Accepted);
        QVERIFY(exportPictureFlow(context).endsWith("trip-2.png"));
        for (const QString name : {"trip.png", "trip.csv"}) {
            const ExportOptions forced(ExportKind::Csv, {{ExportOption::Force, true}});
            QVERIFY(
                failureOf(runExport(board, context.boardPath, {forced, scratch.path("./" + name)}))
                    .contains("is an input"));
        }
    }

    void everyControlHasANameAndTheButtonsComeLast() {
        const Board board = boardOfPictures({":/none.png"});
        CopiesDialog copies({nullptr, board});
        verifyNamesAndTabOrder(&copies);
        BookDialog book({nullptr, board});
        verifyNamesAndTabOrder(&book);
        BoardFolderDialog folder({nullptr, board});
        verifyNamesAndTabOrder(&folder);
    }

    void saveWithPicturesWarnsOfCropsBeforeItSaves() {
        Scratch scratch;
        Board board;
        board.tiles = {
            makeTile({.image = scratch.picture("a.png", Qt::red), .crop = {0, 0, 0.5, 1}})};
        const BoardFolderDialog dialog({nullptr, board, scratch.path("trip.swapgrid")});
        QTRY_VERIFY(dialog.findChild<QLabel*>("remarks")->text().contains("cropped away"));
    }

    void eachFlowWritesBesideTheBoardAndNamesWhatIsMissing() {
        Scratch scratch;
        const Board board =
            boardOfPictures({scratch.picture("a.png", Qt::red), scratch.path("gone.png")});
        QWidget window;
        const ExportContext context{&window, board, scratch.path("trip.swapgrid"), {.columns = 2}};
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

SWAPGRID_TEST(export_flows_test, ExportFlowsTest)
#include "export_flows_test.moc"
