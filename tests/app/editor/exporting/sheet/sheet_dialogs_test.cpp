#include "app/editor/exporting/dialog_driver.h"
#include "app/export/scratch.h"
#include "editor/exporting/sheet/export_preview.h"
#include "editor/exporting/sheet/pdf_dialog.h"
#include "editor/exporting/sheet/picture_dialog.h"

#include <QCheckBox>
#include <QComboBox>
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
        QVERIFY2(outcomeOf(dialog).startsWith("3 pages"), qPrintable(outcomeOf(dialog)));
        control<QToolButton>(dialog, "Next page").click();
        control<QToolButton>(dialog, "Next page").click();
        QVERIFY(!control<QToolButton>(dialog, "Next page").isEnabled());
        control<QCheckBox>(dialog, "Fit on one page").click();
        QVERIFY(outcomeOf(dialog).startsWith("One page"));
        QVERIFY(!control<QToolButton>(dialog, "Previous page").isEnabled());
        dialog.accept();

        const PdfDialog next(nullptr, board, {}, {});
        QCOMPARE(next.setup().paper, QPageSize::A5);
        control<QSpinBox>(next, "Margins").setValue(90);
        QVERIFY(!control<QPushButton>(next, "Export…").isEnabled());
    }

    void everyControlHasANameAndTheButtonsComeLast() {
        const Board board = blankCards(1);
        PictureDialog picture(nullptr, board, {});
        verifyNamesAndTabOrder(&picture);
        PdfDialog pdf(nullptr, board, {}, {});
        verifyNamesAndTabOrder(&pdf);
    }
};

QTEST_MAIN(SheetDialogsTest)
#include "sheet_dialogs_test.moc"
