#include "app/editor/exporting/dialog_driver.h"
#include "app/export/scratch.h"
#include "editor/exporting/sheet/export_preview.h"
#include "editor/exporting/sheet/pdf_dialog.h"
#include "editor/exporting/sheet/picture_dialog.h"
#include "editor/exporting/sheet/sheet_flows.h"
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
        const Board board = blankCards(6);
        const PictureDialog dialog(nullptr, board, {.columns = 3});
        QCOMPARE(outcomeOf(dialog), "1056 × 712 pixels, 0.8 megapixels");
        control<QSpinBox>(dialog, "Columns").setValue(2);
        QCOMPARE(outcomeOf(dialog), "712 × 1056 pixels, 0.8 megapixels");
        control<QSpinBox>(dialog, "Width").setValue(356);
        QCOMPARE(dialog.scale(), 1.0);
        control<QSpinBox>(dialog, "Columns").setValue(3);
        control<QSpinBox>(dialog, "Width").setValue(1000);
        QCOMPARE(*imageSize(dialog.sheet(), dialog.scale()), QSize(1000, 674));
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
        const PictureDialog dialog(nullptr, board, {.columns = 9});
        QCOMPARE(control<QSpinBox>(dialog, "Columns").value(), 3);
        const ExportLayout& sheet = dialog.sheet();
        QCOMPARE(ExportLayout(board, {}).size(), sheet.size());

        Progress progress;
        const QPointF freeCell(sheet.rectOf(5).center().x(), sheet.rectOf(0).center().y());
        const QColor lane = renderImage(sheet, 1, progress)->image.pixelColor(freeCell.toPoint());
        QCOMPARE(lane.red(), 255);
        QVERIFY(lane.blue() > 200 && lane.blue() < 235);
    }

    void aLargeBoardStartsAtAScaleThatWorks() {
        const Board board = blankCards(100'000);
        const PictureDialog dialog(nullptr, board, {.columns = 8});
        QVERIFY(control<QPushButton>(dialog, "Export…").isEnabled());
    }

    void onlyPngOffersTransparency() {
        const Board board = blankCards(1);
        const PictureDialog dialog(nullptr, board, {.background = Qt::darkGray});
        control<QComboBox>(dialog, "Background").setCurrentText("Transparent");
        QCOMPARE(dialog.sheet().style().background.alpha(), 0);
        control<QComboBox>(dialog, "Format").setCurrentIndex(1);
        QCOMPARE(dialog.sheet().style().background, QColor(Qt::darkGray));
        QCOMPARE(control<QComboBox>(dialog, "Background").findText("Transparent"), -1);
    }

    void thePreviewGetsItsPictures() {
        Scratch scratch;
        const Board board = boardOfPictures({scratch.picture("a.png", Qt::green)});
        PictureDialog dialog(nullptr, board, {});
        dialog.show();
        const QImage& image = dialog.findChild<ExportPreview*>()->image();
        QTRY_VERIFY(!image.isNull() && image.pixelColor(image.rect().center()) == Qt::green);
    }

    void thePdfDialogCountsPagesAndRemembersThePaper() {
        const Board board = blankCards(45);
        PdfDialog dialog(nullptr, board, {.columns = 4}, "Coast");
        control<QComboBox>(dialog, "Paper").setCurrentText("A5");
        QVERIFY2(outcomeOf(dialog).startsWith("3 page"), qPrintable(outcomeOf(dialog)));
        control<QToolButton>(dialog, "Next page").click();
        control<QToolButton>(dialog, "Next page").click();
        QVERIFY(!control<QToolButton>(dialog, "Next page").isEnabled());
        control<QCheckBox>(dialog, "Fit on one page").click();
        QVERIFY(outcomeOf(dialog).startsWith("1 page"));
        QVERIFY(!control<QToolButton>(dialog, "Previous page").isEnabled());
        dialog.accept();

        const PdfDialog next(nullptr, board, {}, {});
        QCOMPARE(next.setup().pageSize, QPageSize::A5);
        control<QSpinBox>(next, "Margins").setValue(90);
        QVERIFY(!control<QPushButton>(next, "Export…").isEnabled());
    }

    void theTitleTheListAndTheCornersReachTheSheetAndItsPreview() {
        Board board = blankCards(4);
        board.grid.gap = 0;
        PictureDialog dialog(nullptr, board, {.background = Qt::red});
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

    void aPartOfTheBoardCanBeChosen() {
        Board board = blankCards(7);
        board.tiles[0] = makeTile({.title = "A", .isHeading = true});
        board.tiles[4] = makeTile({.title = "B", .isHeading = true});
        const PdfDialog dialog(nullptr, board, {.columns = 4}, {}, {2});
        control<QCheckBox>(dialog, "New page for each section").click();
        QCOMPARE(dialog.pageCount(), 2);
        control<QComboBox>(dialog, "Tiles").setCurrentIndex(1);
        QCOMPARE(dialog.sheet().part().sourceSlots, std::vector({0, 2}));
        QCOMPARE(dialog.sheet().layout().metrics().columns, 1);
        control<QComboBox>(dialog, "Tiles").setCurrentIndex(3);
        QCOMPARE(dialog.sheet().part().numbers, std::vector({0, 4, 5}));
    }

    void theDialogSaysWhyTheCopiesWouldHaveOtherNumbers() {
        Board board = boardOfPictures({"/a.png", "/b.png"});
        QVERIFY(PictureDialog(nullptr, board, {}).findChild<QLabel*>("numbers")->isHidden());
        board.tiles.insert(board.tiles.begin(), makeTile({}));
        const PictureDialog dialog(nullptr, board, {});
        QVERIFY(dialog.findChild<QLabel*>("numbers")->text().contains("card", Qt::CaseInsensitive));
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
        const Board board = blankCards(1);
        PictureDialog picture(nullptr, board, {});
        verifyNamesAndTabOrder(&picture);
        PdfDialog pdf(nullptr, board, {}, {});
        verifyNamesAndTabOrder(&pdf);
    }
};

SWAPGRID_TEST(sheet_dialogs_test, SheetDialogsTest)
#include "sheet_dialogs_test.moc"
