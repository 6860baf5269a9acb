#include "app/export/scratch.h"
#include "editor/exporting/board_folder_dialog.h"
#include "editor/exporting/copies_dialog.h"
#include "editor/exporting/export_flows.h"
#include "editor/exporting/sheet/export_preview.h"
#include "editor/exporting/sheet/pdf_dialog.h"
#include "editor/exporting/sheet/picture_dialog.h"

#include <QAccessible>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTableView>
#include <QTest>
#include <QTimer>
#include <QToolButton>

using namespace swapgrid;

namespace {

template <typename Widget>
Widget& control(const QDialog& dialog, const QString& name) {
    for (Widget* widget : dialog.findChildren<Widget*>()) {
        if (widget->accessibleName() == name ||
            widget->property("text").toString().remove(u'&') == name)
            return *widget;
    }
    qFatal("No control is called %s", qPrintable(name));
}

QString outcomeOf(const QDialog& dialog) {
    return dialog.findChild<QLabel*>("outcome")->text();
}

Board blankCards(int count) {
    Board board;
    board.tiles.assign(count, makeTile({}));
    return board;
}

/// Answers each dialog that a flow opens, as a user who takes the defaults would.
class Answerer : public QTimer {
public:
    explicit Answerer(QDialog::DialogCode answer) {
        callOnTimeout([this, answer] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
                messages.append(box->text());
                box->accept();
            } else if (dialog && (dialog->inherits("swapgrid::ExportDialog") ||
                                  dialog->inherits("QFileDialog"))) {
                answer == QDialog::Accepted ? dialog->accept() : dialog->reject();
            }
        });
        start(0);
    }

    QStringList messages;
};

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
        const Board board = blankCards(1);
        const CopyPlan plan{{{{"/a.jpg", "001_a.jpg"}}, {}}};
        PictureDialog picture(nullptr, board, {});
        PdfDialog pdf(nullptr, board, {}, {});
        CopiesDialog copies(nullptr, plan, "/nowhere/a");
        BoardFolderDialog folder(nullptr, "/nowhere/a");
        for (QDialog* dialog : std::initializer_list<QDialog*>{&picture, &pdf, &copies, &folder}) {
            dialog->show();
            QList<QWidget*> stops;
            for (QWidget* w = dialog->nextInFocusChain(); w != dialog; w = w->nextInFocusChain()) {
                if ((w->focusPolicy() & Qt::TabFocus) && !w->focusProxy() && w->isVisible())
                    stops.append(w);
            }
            QVERIFY(stops.size() >= 4);
            for (QWidget* widget : stops) {
                QVERIFY(!widget->accessibleName().isEmpty() ||
                        !QAccessible::queryAccessibleInterface(widget)
                             ->text(QAccessible::Name)
                             .isEmpty());
                QCOMPARE(widget->parent()->inherits("QDialogButtonBox"),
                         stops.last(2).contains(widget));
            }
        }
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
