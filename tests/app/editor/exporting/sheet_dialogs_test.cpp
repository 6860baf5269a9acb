#include "app/editor/exporting/dialog_driver.h"
#include "app/export/scratch.h"
#include "editor/exporting/export_flows.h"
#include "editor/exporting/export_preview.h"
#include "editor/exporting/sheet_dialogs.h"
#include "export/sheet/image_export.h"
#include "formats/board_file.h"
#include "test_program.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>

using namespace swapgrid;

class SheetDialogsTest : public QObject {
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

    void thePictureDialogShowsThePixelSizeFirst() {
        Board board = blankCards(6);
        const PictureDialog dialog(contextOf(board, {.columns = 3}));
        QCOMPARE(outcomeOf(dialog), "1056 × 712 pixels, 0.8 megapixels");
        control<QSpinBox>(dialog, "Columns").setValue(2);
        QCOMPARE(outcomeOf(dialog), "712 × 1056 pixels, 0.8 megapixels");
        control<QSpinBox>(dialog, "Width").setValue(356);
        QCOMPARE(workOf<PicturePlan>(dialog).scale, 1.0);
        control<QSpinBox>(dialog, "Columns").setValue(3);
        control<QSpinBox>(dialog, "Width").setValue(1000);
        QCOMPARE(*imageSize(workOf<PicturePlan>(dialog).sheet, workOf<PicturePlan>(dialog).scale),
                 QSize(1000, 674));
        QCOMPARE(control<QSpinBox>(dialog, "Height").value(), 674);
        QVERIFY(control<QPushButton>(dialog, "Export…").isEnabled());
        control<QDoubleSpinBox>(dialog, "Scale").setValue(90);
        QVERIFY(outcomeOf(dialog).contains("limit"));
        QVERIFY(!control<QPushButton>(dialog, "Export…").isEnabled());
    }

    void aTierListIsAsWideAsItsLongestTierAndHasLanes() {
        Board board = blankCards(14);
        board.grid.columns = 0;
        board.grid.headings = HeadingPlace::Beside;
        board.tiles[0] = makeTile({.color = "red", .isHeading = true});
        board.tiles[2] = makeTile({.isHeading = true});
        board.tiles[6] = makeTile({.isHeading = true, .excluded = true});
        const PictureDialog dialog(contextOf(board, {.columns = 9}));
        QCOMPARE(control<QSpinBox>(dialog, "Columns").value(), 3);
        const ExportLayout& sheet = workOf<PicturePlan>(dialog).sheet;
        QCOMPARE(ExportLayout(board, {}).size(), sheet.size());

        Progress progress;
        const QPointF freeCell(sheet.rectOf(5).center().x(), sheet.rectOf(0).center().y());
        const QColor lane = renderImage(sheet, 1, progress)->image.pixelColor(freeCell.toPoint());
        QCOMPARE(lane.red(), 255);
        QVERIFY(lane.blue() > 200 && lane.blue() < 235);
    }

    void aLargeBoardStartsAtAScaleThatWorks() {
        Board board = blankCards(100'000);
        const PictureDialog dialog(contextOf(board, {.columns = 8}));
        QVERIFY(control<QPushButton>(dialog, "Export…").isEnabled());
    }

    void onlyPngOffersTransparency() {
        Board board = blankCards(1);
        const PictureDialog dialog(contextOf(board, {.background = Qt::darkGray}));
        control<QComboBox>(dialog, "Background").setCurrentText("Transparent");
        QCOMPARE(workOf<PicturePlan>(dialog).sheet.style().background.alpha(), 0);
        control<QComboBox>(dialog, "Format").setCurrentIndex(1);
        QCOMPARE(workOf<PicturePlan>(dialog).sheet.style().background, QColor(Qt::darkGray));
        QCOMPARE(control<QComboBox>(dialog, "Background").findText("Transparent"), -1);
    }

    void thePreviewGetsItsPictures() {
        Scratch scratch;
        Board board = boardOfPictures({scratch.picture("a.png", Qt::green)});
        PictureDialog dialog(contextOf(board));
        dialog.show();
        const QImage& image = dialog.findChild<ExportPreview*>()->image();
        QTRY_VERIFY(!image.isNull() && image.pixelColor(image.rect().center()) == Qt::green);
    }

    void theSheetDialogCountsPagesAndTheBoardRemembersThePaper() {
        Board board = blankCards(45);
        ContactSheetDialog dialog(contextOf(board, {.columns = 4}));
        control<QComboBox>(dialog, "Paper").setCurrentText("A5");
        QVERIFY2(outcomeOf(dialog).startsWith("3 page"), qPrintable(outcomeOf(dialog)));
        control<QToolButton>(dialog, "Next page").click();
        control<QToolButton>(dialog, "Next page").click();
        QVERIFY(!control<QToolButton>(dialog, "Next page").isEnabled());
        control<QCheckBox>(dialog, "Fit on one page").click();
        QVERIFY(outcomeOf(dialog).startsWith("1 page"));
        QVERIFY(!control<QToolButton>(dialog, "Previous page").isEnabled());
        dialog.accept();

        const ContactSheetDialog next(contextOf(board));
        QCOMPARE(workOf<ContactSheetPlan>(next).setup.pageSize, QPageSize::A5);
        Board other = blankCards(1);
        QCOMPARE(workOf<ContactSheetPlan>(ContactSheetDialog(contextOf(other))).setup.pageSize,
                 localPaper());
        control<QSpinBox>(next, "Margins").setValue(90);
        QVERIFY(!control<QPushButton>(next, "Export…").isEnabled());
    }

    void theTitleTheListAndTheCornersReachTheSheetAndItsPreview() {
        Board board = blankCards(4);
        board.grid.gap = 0;
        PictureDialog dialog(contextOf(board, {.background = Qt::red}));
        dialog.show();
        const QImage& image = dialog.findChild<ExportPreview*>()->image();
        QTRY_VERIFY(!image.isNull() && image.pixelColor(0, 0) == Qt::red);
        control<QCheckBox>(dialog, "Square corners").click();
        QTRY_COMPARE(image.pixelColor(0, 0), SheetStyle().tileBackground);
        control<QLineEdit>(dialog, "Title").setText("Top four");
        QVERIFY(control<QSpinBox>(dialog, "Height").value() > 640);
        QTRY_VERIFY(image.height() > image.width());
        control<QCheckBox>(dialog, "Numbered list of titles").click();
        QVERIFY(control<QSpinBox>(dialog, "Width").value() > 640);
    }

    void aChartRemembersItsTitleAndBackground() {
        Board board = blankCards(4);
        PictureDialog untouched(contextOf(board));
        control<QPushButton>(untouched, "Export…").click();
        QCOMPARE(board.exports, QJsonObject());

        PictureDialog dialog(contextOf(board));
        control<QLineEdit>(dialog, "Title").setText("Top four");
        control<QComboBox>(dialog, "Background").setCurrentText("Black");
        dialog.accept(); // before the plan has arrived
        QCOMPARE(settled(dialog)->result(), QDialog::Accepted);

        board.tiles = {makeTile({})};
        board = *parseBoard(boardText(board, "/"), "/");
        const PictureDialog next(contextOf(board));
        QCOMPARE(control<QLineEdit>(next, "Title").text(), "Top four");
        QCOMPARE(workOf<PicturePlan>(next).sheet.style().background, QColor(Qt::black));
    }

    void aPartOfTheBoardCanBeChosen() {
        Board board = blankCards(7);
        board.tiles[0] = makeTile({.title = "A", .isHeading = true});
        board.tiles[4] = makeTile({.title = "B", .isHeading = true});
        const ContactSheetDialog dialog(contextOf(board, {.columns = 4}, {}, {2}));
        control<QCheckBox>(dialog, "New page for each section").click();
        QCOMPARE(workOf<ContactSheetPlan>(dialog).pagination->count(), 2);
        control<QComboBox>(dialog, "Tiles").setCurrentIndex(1);
        QCOMPARE(workOf<ContactSheetPlan>(dialog).sheet.part().sourceSlots, std::vector({0, 2}));
        QCOMPARE(workOf<ContactSheetPlan>(dialog).sheet.layout().metrics().columns, 1);
        control<QComboBox>(dialog, "Tiles").setCurrentIndex(3);
        QCOMPARE(workOf<ContactSheetPlan>(dialog).sheet.part().numbers, std::vector({0, 4, 5}));
    }

    void theDialogSaysWhyTheCopiesWouldHaveOtherNumbers() {
        Board board = boardOfPictures({"/a.png", "/b.png"});
        QVERIFY(labelOf(PictureDialog(contextOf(board)), "numbers").isEmpty());
        board.tiles.insert(board.tiles.begin(), makeTile({}));
        const PictureDialog dialog(contextOf(board));
        QVERIFY(labelOf(dialog, "numbers").contains("card", Qt::CaseInsensitive));
    }

    void anExportThatCutsTextNamesTheTiles() {
        const Scratch scratch;
        Board board;
        board.tiles = {makeTile({.title = "Intro", .note = QString("word ").repeated(200)})};
        Answerer answerer(QDialog::Accepted);
        QVERIFY(!exportPictureFlow({nullptr, board, scratch.path("b.swapgrid")}).isEmpty());
        QCOMPARE(answerer.messages.size(), 1);
        QVERIFY(answerer.messages.first().contains("Tile 1, “Intro”"));
    }

    void everyControlHasANameAndTheButtonsComeLast() {
        Board board = blankCards(1);
        PictureDialog picture(contextOf(board));
        verifyNamesAndTabOrder(&picture);
        ContactSheetDialog pdf(contextOf(board));
        verifyNamesAndTabOrder(&pdf);
    }
};

SWAPGRID_TEST(sheet_dialogs_test, SheetDialogsTest)
#include "sheet_dialogs_test.moc"
