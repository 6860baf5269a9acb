#include "app/editor/editor_rig.h"
#include "app/paint_counter.h"
#include "editor/document/starting_points.h"
#include "editor/recording/collision_overlay.h"
#include "formats/trace_report.h"
#include "test_program.h"

#include <QAccessible>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QRadioButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QToolButton>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString ownPicture() {
        QString path = m_folder.filePath("owl.png");
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::gray);
        picture.save(path);
        return path;
    }

private Q_SLOTS:
    void init() { freshStart(); }

    void aDragIsOneUndoStepAndGoingHomeIsNone() {
        Window window(boardOf("abcdef"));
        window.drag(0, 0);
        QCOMPARE(window.document().undoStack().count(), 0);
        QVERIFY(!window.isWindowModified());
        window.drag(0, 5);
        QCOMPARE(window.letters(), "fbcdea");
        QCOMPARE(window.document().undoStack().count(), 1);
        QVERIFY(window.isWindowModified());
        QTest::keySequence(&window, QKeySequence::Undo);
        QCOMPARE(window.letters(), "abcdef");
        QVERIFY(!window.isWindowModified());
    }

    void undoingAMultiDragRestoresTheSelection() {
        Window window(boardOf("abcDefgh"));
        window.select({0, 2, 3});
        window.drag(2, 6);
        QCOMPARE(window.letters(), "fbgDeach");
        QCOMPARE(window.selected(), (std::vector{3, 5, 6}));
        window.document().undoStack().undo();
        QCOMPARE(window.letters(), "abcDefgh");
        QCOMPARE(window.selected(), (std::vector{0, 2, 3}));
        window.document().undoStack().redo();
        QCOMPARE(window.selected(), (std::vector{3, 5, 6}));
    }

    void tilesGlideBackOnUndo() {
        Window window(boardOf("abcd"));
        const QPoint last = window.centreOf(3);
        window.drag(0, 3);
        window.document().undoStack().undo();
        QCOMPARE(window.view().indexAt(last).row(), 0);
        window.wait(200);
        QCOMPARE(window.view().indexAt(last).row(), 3);
    }

    void undoInTheMiddleOfADragCancelsItFirst() {
        Window window(boardOf("abcdef"));
        window.drag(0, 1);
        const QPoint pointer = window.carry(2, 5);
        QTest::keySequence(&window, QKeySequence::Undo);
        QVERIFY(!window.view().isDragging());
        window.mouse(QEvent::MouseButtonRelease, pointer);
        QCOMPARE(window.letters(), "abcdef");
        QCOMPARE(window.selected(), std::vector{0});
    }

    void undoingACaptionCancelsADragToo() {
        Window window(boardOf("abcdef"));
        window.select({1});
        window.view().perform({}, changeEdit(window.document().model(), SlotSet::of({1}),
                                             [](Tile& tile) { tile.title = "x"; }));
        window.select({2, 3});
        window.carry(2, 4);
        window.document().undoStack().undo();
        QVERIFY(!window.view().isDragging());
        QCOMPARE(window.letters(), "abcdef");
        QCOMPARE(window.selected(), std::vector{1});
    }

    void menuItemsActOnTheSelection_data() {
        QTest::addColumn<QString>("item");
        QTest::addColumn<QString>("after");
        QTest::newRow("delete") << "Delete" << "eC_ab";
        QTest::newRow("leave empty") << "Delete and Leave Empty" << "eC__a_b";
        QTest::newRow("duplicate") << "Duplicate" << "eCf_adfdb";
        QTest::newRow("empty slot") << "Add Empty Slot" << "eCf_ad_b";
        QTest::newRow("to start") << "Move to Start" << "fCde_ab";
        QTest::newRow("to end") << "Move to End" << "eC_abfd";
        QTest::newRow("reverse") << "Reverse" << "eCd_afb";
        QTest::newRow("sort") << "By Name" << "eCd_afb";
        QTest::newRow("shuffle") << "Shuffle" << "eCd_afb";
        QTest::newRow("pin") << "Pinned" << "eCF_aDb";
    }
    void menuItemsActOnTheSelection() {
        QFETCH(QString, item);
        QFETCH(QString, after);
        Window window(boardOf("eCf_adb"));
        window.select({2, 5});
        window.action(item).trigger();
        QCOMPARE(window.letters(), after);
        window.document().undoStack().undo();
        QCOMPARE(window.letters(), "eCf_adb");
        QCOMPARE(window.selected(), (std::vector{2, 5}));
    }

    void sortingTheBoardLeavesPinsAndGapsWhereTheyAre() {
        Window window(boardOf("eCf_adb"));
        window.select({0});
        window.action("By Name").trigger();
        QCOMPARE(window.letters(), "aCb_def");
        QCOMPARE(window.selected(), std::vector{5});
    }

    void aTypedPositionMovesTheSelection() {
        Window window(boardOf("abcde"));
        window.select({0});
        const Answer answer([](QWidget& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(4);
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        window.action("Move to Position").trigger();
        QCOMPARE(window.letters(), "bcdae");
    }

    void aCardIsAddedEditedAndResized() {
        Window window;
        window.action("Add Card").trigger();
        Window::enter("One");
        QCOMPARE(window.letters(), "One");
        window.action("Edit Title and Note").trigger();
        Window::enter("Two");
        const Answer coloring([](QWidget& dialog) {
            dialog.findChild<QLineEdit*>()->setText("#F00");
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        window.action("Colour").trigger();
        window.action("2 × 1").trigger();
        const Tile& tile = *window.document().board().tiles.at(0);
        QCOMPARE(tile.title, "Two");
        QCOMPARE(tile.color, "#f00");
        window.wait(200);
        const QRect rect = window.view().visualRect(window.document().model().index(0));
        QCOMPARE(rect.size(), QSize(332, 160));
        QCOMPARE(window.view().viewport()->grab().toImage().pixelColor(rect.x() + 20,
                                                                       rect.bottom() - 20),
                 QColor(Qt::red));
    }

    void aCardFollowsTheEmptySlotsThatWereJustAdded() {
        Window window(boardOf("ab"));
        window.select({0});
        for (int n = 0; n < 3; ++n)
            window.action("Add Empty Slot").trigger();
        window.action("Add Card").trigger();
        Window::enter("x");
        QCOMPARE(window.letters(), "a___xb");
        window.select({2});
        window.action("Add Card").trigger();
        Window::enter("y");
        QCOMPARE(window.letters(), "a_y_xb");
    }

    void eachStartingPointLeadsWithItsExport_data() {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QString>("first");
        QTest::newRow("photos") << QByteArray("Photos") << "Numbered Copies";
        QTest::newRow("pages") << QByteArray("Pages") << "Pages as PDF or CBZ";
        QTest::newRow("tier list") << QByteArray("Tier List") << "One Picture";
        QTest::newRow("storyboard") << QByteArray("Storyboard") << "Contact Sheet (PDF)";
        QTest::newRow("chart") << QByteArray("Chart or Plan") << "One Picture";
    }
    void eachStartingPointLeadsWithItsExport() {
        QFETCH(QByteArray, start);
        QFETCH(QString, first);
        Window window(boardOf("ab"));
        const Answer answer(start.constData());
        window.action("New").trigger();
        QVERIFY(!window.letters().contains("ab"));
        QVERIFY(!window.document().isModified());
        window.inserter().take(QStringList{ownPicture()}, {maxSlots});
        QMenu& exports = *QMenu::menuInAction(&window.action("Export"));
        Q_EMIT exports.aboutToShow();
        QCOMPARE(exports.actions().front(), &window.action(first));
        QCOMPARE(exports.actions().size(), 6);
    }

    void ownFilesReplaceOnlyAnUntouchedSample() {
        const QStringList own{ownPicture()};
        Window window;
        QVERIFY(window.files().openSample());
        window.action("Reverse").trigger();
        window.inserter().take(own, {});
        QCOMPARE(window.document().board().count(), 26);
        window.document().undoStack().setIndex(0);
        window.action("Rectangle").trigger();
        window.inserter().take(own, {});
        QCOMPARE(window.letters(), "owl");
        QVERIFY(window.document().board().grid == startingBoard(StartingPoint::Photos).grid);
        QCOMPARE(window.view().mode(), Mode::Insert);
    }

    void tilesAreCutFromOneWindowAndPastedIntoAnother() {
        Window source(boardOf("aB_c"));
        source.select({1, 2, 3});
        source.action("Cut").trigger();
        QCOMPARE(source.letters(), "a");
        QCOMPARE(QGuiApplication::clipboard()->text(), "b\n\nc");
        Window target(boardOf("bc"));
        target.select({0});
        target.action("Paste").trigger();
        QCOMPARE(target.letters(), "bb_cc");
        const std::vector<TilePtr>& tiles = target.document().board().tiles;
        QVERIFY(tiles[0]->id != tiles[1]->id);
    }

    void thePanelAndTheBoardFollowEachOther() {
        Window window(boardOf("abcd"));
        window.control<QRadioButton>("Rectangle").click();
        window.control<QRadioButton>("Insert").click();
        window.control<QToolButton>("More than two thirds").click();
        window.control<QComboBox>("Guard").setCurrentIndex(2);
        window.control<QSpinBox>("Lock time").setValue(40);
        const DragOptions expected{Strategy::Rectangle, Mode::Insert, Guard::Off, 2.0 / 3, 40};
        QVERIFY(window.document().board().drag == expected);
        QVERIFY(window.view().dragOptions() == expected);
        QCOMPARE(window.control<QSpinBox>("Overlap").value(), 67);

        window.control<QSpinBox>("Columns").setValue(2);
        window.control<QComboBox>("Shape").setCurrentIndex(1);
        window.control<QSpinBox>("Gap").setValue(0);
        window.control<QComboBox>("Pictures").setCurrentIndex(1);
        window.control<QComboBox>("Captions").setCurrentIndex(0);
        window.control<QComboBox>("Numbers").setCurrentIndex(0);
        QVERIFY(window.document().board().grid ==
                (GridSettings{2, 240, 160, 0, Fit::Cover, false, false}));
        QCOMPARE(window.centreOf(3) - window.centreOf(0), QPoint(240, 160));
        window.document().undoStack().setIndex(0);
        QVERIFY(window.document().board().grid == GridSettings{.columns = 4});
        QCOMPARE(window.control<QSpinBox>("Gap").value(), 12);

        window.document().reset(boardOf("a"), {}, Document::State::Clean);
        QVERIFY(window.control<QRadioButton>("Nearest corner").isChecked());
        QCOMPARE(window.control<QSpinBox>("Tile width").value(), 160);
        window.control<QSpinBox>("Animation").setValue(0);
        QCOMPARE(window.view().animationMs(), 0);
        QVERIFY(!window.document().isModified());
    }

    void theColumnsStepOnFromThoseThatFit() {
        Window window(boardOf("abcd"));
        auto& columns = window.control<QSpinBox>("Columns");
        columns.setValue(0);
        const int fitting = window.view().shownColumns();
        QVERIFY(fitting > 1);
        columns.stepUp();
        QCOMPARE(window.document().board().grid.columns, fitting);
        columns.stepUp();
        QCOMPARE(window.document().board().grid.columns, fitting + 1);
    }

    void everyControlInThePanelHasAnAccessibleName() {
        Window window(boardOf("ab"));
        int controls = 0;
        for (QWidget* widget : window.settingsDock().widget()->findChildren<QWidget*>()) {
            const bool isPart =
                widget->parentWidget()->focusPolicy() != Qt::NoFocus || widget->window() != &window;
            if (isPart || (widget->focusPolicy() & Qt::TabFocus) == 0)
                continue;
            ++controls;
            QVERIFY2(
                !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                widget->metaObject()->className());
        }
        QVERIFY(controls >= 24);
    }

    void aRecordedDragReplaysToTheOrderThatTheUserGot() {
        Window window(boardOf("abcdefghijklmnopqrstuvwx"));
        window.view().setZoom(1.25);
        window.select({1, 2});
        const QPoint pointer = window.carry(1, 6);
        QTest::keySequence(&window, QKeySequence("Ctrl+3"));
        QCOMPARE(window.view().strategy(), Strategy::PointerInside);
        QTest::keyPress(&window.view(), Qt::Key_Shift);
        window.view().verticalScrollBar()->setValue(430);
        window.mouse(QEvent::MouseButtonRelease, pointer);
        const QString got = window.letters();
        QCOMPARE(got, "adefghijklmnobcpqrstuvwx");
        // Later edits of both kinds must not disturb the trace's starting order.
        window.action("Move to Start").trigger();
        window.action("Shuffle").trigger();

        const QTemporaryDir folder;
        const QString path = folder.filePath("drag.json");
        QVERIFY(writeTrace(path, *window.recorder().last(), window.recorder().startingTiles()));
        const Result<Trace> trace = readTrace(path, window.document().board());
        QVERIFY(trace);
        QCOMPARE(lettersOf(replayTrace(*trace)->board.tiles), got);
    }

    void thePanelComparesTheLastDrag() {
        Window window(boardOf("abcdefgh"));
        window.control<QToolButton>("Every strategy and guard").click();
        window.drag(0, 6);
        const auto* table = window.findChild<QTableWidget*>();
        QTRY_COMPARE(table->rowCount(), 12);
        QVERIFY(table->isVisible());
        QCOMPARE(table->item(4, 0)->text(), "Nearest corner");
        QCOMPARE(table->item(5, 0)->text(), "Steady");
        QCOMPARE(table->item(5, 1)->text(), "7");
        QCOMPARE(table->item(5, 2)->text(), "1");
    }

    void theBoardIsMarkedWhereEachStrategyWouldHaveLanded() {
        Window window(boardOf("1abcd"));
        window.control<QCheckBox>("Compare last drag").click();
        // Held by its right edge, the tile hardly leaves home while the pointer is over the next.
        const QRect home = window.view().visualRect(window.document().model().index(1));
        const QPoint grip(home.right() - 14, home.center().y());
        window.mouse(QEvent::MouseButtonPress, grip);
        for (const int distance : {15, 45})
            window.mouse(QEvent::MouseMove, grip + QPoint(distance, 0));
        window.wait(400);
        window.mouse(QEvent::MouseButtonRelease, grip + QPoint(45, 0));
        window.wait(400);
        const std::vector<LandingMarks::Landing>& landings =
            window.findChild<LandingMarks*>()->landings();
        QTRY_COMPARE(std::ssize(landings), 3);
        QCOMPARE((QList{landings[0].number, landings[1].number, landings[2].number}),
                 (QList{1, 1, 2}));
        const QImage marked = window.view().viewport()->grab().toImage();
        window.control<QCheckBox>("Compare last drag").click();
        QVERIFY(window.view().viewport()->grab().toImage() != marked);
        window.control<QCheckBox>("Compare last drag").click();
        QTRY_COMPARE(std::ssize(landings), 3);
        window.action("Reverse").trigger();
        QVERIFY(landings.empty());
    }

    void theOverlayNamesTargetsByTheNumbersOnTheTiles() {
        const EditableBoard cells(cellBoardOf("aab/c.d"));
        QCOMPARE(targetNamerFor(cells)(2), "tile 2");
        QCOMPARE(targetNamerFor(cells)(4), "a free cell");
        QCOMPARE(targetNamerFor(cells)(5), "tile 4");
        const EditableBoard sections(boardOf("a1bc2d"));
        QCOMPARE(targetNamerFor(sections)(5), "tile 4");
    }

    void aDoubleClickAcceptsOneOffer() {
        Window window;
        QStringList accepted;
        OfferBar& bar = window.editor().offers();
        for (const QString key : {"first", "second"}) {
            bar.offer({key, key, "Go", [&, key] {
                           accepted << key;
                           bar.layout()->activate(); // the next line moves up at once
                       }});
        }
        window.wait(0);
        const QPoint point = window.offer()->mapTo(&window, window.offer()->rect().center());
        QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, point);
        QCOMPARE(window.childAt(point), window.offer());
        QCOMPARE(accepted, QStringList("first"));
    }

    void aTierListsPoolIsInSightOnASmallScreen() {
        Window window;
        window.resize(1290, 640);
        window.wait(0);
        window.document().reset(startingBoard(StartingPoint::TierList), {}, Document::State::Clean);
        window.wait(400);
        const QRect pool = window.view().visualRect(window.document().model().index(5));
        QVERIFY(window.view().viewport()->rect().contains(pool));
    }

    void theToolbarShowsNoMnemonicOfTheChineseKind() {
        Window window;
        QAction& action = window.action("Add Pictures");
        action.setText("添加图片(&P)…");
        QCOMPARE(action.iconText(), "添加图片");
        QCOMPARE(action.toolTip(), "添加图片");
    }

    void theOverlaySaysWhatTheStrategyReturned() {
        const Probe probe{{}, {}, 0.5};
        const EditableBoard board(boardOf("abcdef"));
        const TargetNamer names = targetNamerFor(board);
        QCOMPARE(hitLabel({3, {}, {1, Overlap{{}, 0.617}}}, probe, names), "62% > 50%");
        QCOMPARE(hitLabel({3, {}, {1, QLineF(0, 0, 30, 40)}}, probe, names), "50 px");
        QCOMPARE(hitLabel({3, {}, {1, QPointF()}}, probe, names), "tile 4");
        QVERIFY(lockLabel({probe, {}, 5, 2, true, {}}, names)
                    .startsWith("Lock closed · showing tile 3 · tile 6 is"));

        Window window(boardOf("abcd"));
        window.carry(0, 2);
        const QImage plain = window.view().viewport()->grab().toImage();
        window.action("Collision Overlay").trigger();
        QVERIFY(window.control<QCheckBox>("Show collisions while dragging").isChecked());
        QVERIFY(window.view().viewport()->grab().toImage() != plain);
    }

    void aDragDrawsNoFaceAgainAndNothingPaintsAtRest() {
        Window window(boardOf("abcdefghijkl"));
        window.view().setMode(Mode::Insert);
        const qint64 drawn = window.view().faces().facesDrawn();
        window.drag(0, 11);
        QCOMPARE(window.view().faces().facesDrawn(), drawn + 1); // the lifted tile, larger
        const PaintCounter paints(window.view().viewport());
        window.wait(1000);
        QCOMPARE(paints.count, 0);
        QVERIFY(!window.view().findChild<FrameClock*>()->isRunning());
    }

    void textIsReadableOnAnyColour() {
        for (int rgb = 0; rgb <= 0xfff; ++rgb) {
            const QColor color((rgb >> 8) * 17, (rgb >> 4 & 15) * 17, (rgb & 15) * 17);
            QVERIFY2(contrast(inkOn(color), color) >= 4.5, qPrintable(color.name()));
        }
    }

    void aGameOpensFromTheMenuAndLeavesTheBoardAlone() {
        Window window(boardOf("abc"));
        const QWidgetList before = QApplication::topLevelWidgets();
        window.action("Bricks").trigger();
        int opened = 0;
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (!before.contains(widget) && widget->isVisible())
                opened += widget->close() ? 1 : 0;
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCOMPARE(opened, 1);
        QVERIFY(!window.document().isModified());
    }
};

SWAPGRID_TEST(main_window_test, MainWindowTest)
#include "main_window_test.moc"
