// What a host program may do round a drag, and what it can ask of the view.

#include "app/grid/items.h"
#include "test_program.h"

#include <QGroupBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QSortFilterProxyModel>
#include <QStringListModel>
#include <QTimer>
#include <QVBoxLayout>
#include <QWindow>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

/// A row for each letter, whose columns hold the letter, its small form and a dot.
void fillTable(QStandardItemModel& model, const QString& letters) {
    for (const QChar letter : letters)
        model.appendRow({new QStandardItem(letter), new QStandardItem(letter.toLower()),
                         new QStandardItem(".")});
}

QString lettersOf(const QModelIndexList& indexes) {
    QStringList letters;
    for (const QModelIndex& index : indexes)
        letters.append(index.data().toString());
    letters.sort();
    return letters.join(QString());
}

/// Runs an event loop, as a dialog does, in which `view` is deleted.
void deleteInNestedLoop(std::unique_ptr<TileGridView>& view) {
    QEventLoop dialog;
    QObject::connect(view.get(), &QObject::destroyed, &dialog, &QEventLoop::quit);
    QTimer::singleShot(0, &dialog, [&] { view.release()->deleteLater(); });
    dialog.exec();
}

/// The first tile is `widget`, and the mouse goes through the window to whatever is under it.
struct WidgetRig : SectionRig {
    explicit WidgetRig(QWidget* widget) : SectionRig("ABC") {
        view->setIndexWidget(index(0), widget);
        view->setDragHandleFunction(
            [](const QModelIndex&, QSize tile) { return QRect(0, 0, tile.width(), 20); });
        wait(0);
    }

    void clickAt(QPoint point) const {
        QTest::mouseClick(view->windowHandle(), Qt::LeftButton, {}, point);
    }

    void dragRight(QPoint from) const {
        QTest::mousePress(view->windowHandle(), Qt::LeftButton, {}, from);
        QTest::mouseMove(view->windowHandle(), from + QPoint(70, 0));
        QTest::mouseRelease(view->windowHandle(), Qt::LeftButton, {}, from + QPoint(70, 0));
        wait(200);
    }
};

} // namespace

class MannersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { failOnWarnings(); }

    void aSwapIsWholeWhateverAQtSlotDoesToOtherRows_data() {
        QTest::addColumn<bool>("isStandard");
        QTest::addColumn<bool>("inserts");
        QTest::addColumn<int>("row");
        for (const bool isStandard : {false, true}) {
            for (const bool inserts : {false, true}) {
                for (int row = 0; row < 7; ++row)
                    QTest::addRow("%d %d %d", isStandard, inserts, row)
                        << isStandard << inserts << row;
            }
        }
    }

    void aSwapIsWholeWhateverAQtSlotDoesToOtherRows() {
        QFETCH(bool, isStandard);
        QFETCH(bool, inserts);
        QFETCH(int, row);
        SectionRig r("ABCDEFG");
        QStringListModel strings({"A", "B", "C", "D", "E", "F", "G"});
        if (!isStandard)
            r.view->setModel(&strings);
        QAbstractItemModel& model = *r.view->model();
        QString expected = "AFCDEBG";
        const auto meddle = [&] {
            if (!inserts)
                expected.remove(r.index(row).data().toString());
            QVERIFY(inserts ? model.insertRow(row) : model.removeRow(row));
        };
        connect(&model, &QAbstractItemModel::rowsMoved, this, meddle,
                inserts ? Qt::AutoConnection : Qt::SingleShotConnection);
        r.drag(1, 5);
        QCOMPARE(r.order(), expected);
        QCOMPARE(r.log.last(), "dropped");
        if (expected.contains(u'B'))
            QCOMPARE(r.selected(), "B");
    }

    void aRefusedSwapIsUndoneAroundARowThatCameMeanwhile() {
        Rig r("ABCDEFG");
        r.model.refusedMove = 1;
        connect(
            &r.model, &Letters::rowsMoved, this, [&] { r.model.insert(0, u'N'); },
            Qt::SingleShotConnection);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("moveRows"));
        r.drag(1, 5);
        QCOMPARE(r.order(), "NABCDEFG");
        QCOMPARE(r.log.last(), "refused");
    }

    void theViewMayBeDeletedWhileACommitFunctionShowsADialog_data() {
        QTest::addColumn<bool>("isTaken");
        for (const char* way : {"pointer", "keys", "resize"}) {
            QTest::addRow("%s taken", way) << true;
            QTest::addRow("%s refused", way) << false;
        }
    }

    void theViewMayBeDeletedWhileACommitFunctionShowsADialog() {
        QFETCH(bool, isTaken);
        const QByteArray way = QTest::currentDataTag();
        SectionRig r("ABC");
        QItemSelectionModel shared(&r.items);
        r.view->setSelectionModel(&shared);
        r.view->setResizable(true);
        const auto commit = [&](const auto& /*change*/) {
            deleteInNestedLoop(r.view);
            return isTaken;
        };
        r.view->setCommitFunction(commit);
        r.view->setCellCommitFunction(commit);
        r.click(0);
        if (way.startsWith("pointer")) {
            r.carry(0, 2);
            r.release();
        } else if (way.startsWith("keys")) {
            r.keys({Qt::Key_Space, Qt::Key_Right});
            QTest::keyPress(r.view.get(), Qt::Key_Space);
        } else {
            QTest::keyPress(r.view.get(), Qt::Key_Right, Qt::AltModifier);
            QTest::keyRelease(r.view.get(), Qt::Key_Alt);
        }
        QVERIFY(!r.view);
        QVERIFY(!r.log.contains("dropped") && !r.log.contains("refused"));
        QVERIFY(!shared.signalsBlocked());
    }

    void aPressOnAHandleThatNeverBecomesADragIsTheWidgetsClick() {
        auto* box = new QGroupBox("Title");
        box->setCheckable(true);
        const WidgetRig r(box);
        const QSignalSpy clicks(r.view.get(), &TileGridView::clicked);
        r.clickAt({18, 18});
        QVERIFY(!box->isChecked());
        r.dragRight({18, 18});
        QCOMPARE(r.order(), "BAC");
        QVERIFY(!box->isChecked());
        QCOMPARE(clicks.count(), 1);

        QTest::touchEvent(r.view->windowHandle(), m_screen.get()).press(0, {88, 18});
        QTest::touchEvent(r.view->windowHandle(), m_screen.get()).release(0, {88, 18});
        QVERIFY(box->isChecked());
    }

    void aButtonThatIsTheWholeHandleLiftsAndClicks() {
        auto* panel = new QWidget;
        auto* title = new QPushButton(panel);
        title->setGeometry(0, 0, 60, 20);
        const WidgetRig r(panel);
        const QSignalSpy clicks(title, &QPushButton::clicked);
        r.dragRight({40, 20});
        QCOMPARE(r.order(), "BAC");
        QCOMPARE(clicks.count(), 0);
        r.clickAt({110, 20});
        QCOMPARE(clicks.count(), 1);
    }

    void aClickThatTheHandleIgnoresReachesTheViewOnce() {
        const WidgetRig r(new QWidget);
        const QSignalSpy clicks(r.view.get(), &TileGridView::clicked);
        r.clickAt({40, 20});
        QCOMPARE(clicks.count(), 1);
    }

    void aSelectionThatATableMadeIsKeptAndLifted() {
        SectionRig r("");
        fillTable(r.items, "ABCDE");
        QItemSelectionModel& shared = *r.view->selectionModel();
        shared.select(r.index(0), QItemSelectionModel::Select | QItemSelectionModel::Rows);
        shared.setCurrentIndex(r.items.index(1, 1),
                               QItemSelectionModel::Select | QItemSelectionModel::Rows);
        r.keys({Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space});
        QCOMPARE(r.order(), "CDABE");
        QCOMPARE(lettersOf(shared.selectedRows()), "AB");
        QCOMPARE(shared.currentIndex().data(), "b");
    }

    void aDropSaysNothingOfTheSelection_data() {
        QTest::addColumn<QString>("after");
        QTest::newRow("rows move") << "CBA";
        QTest::newRow("the model resets") << "CBA";
        QTest::newRow("refused") << "ABC";
    }

    void aDropSaysNothingOfTheSelection() {
        const QByteArray way = QTest::currentDataTag();
        Rig r("ABC");
        QString selectedInCommit;
        r.view->setCommitFunction([&](const Reorder& reorder) {
            selectedInCommit = r.selected();
            if (way == "the model resets")
                r.model.reset("CBA");
            return way == "rows move" ? commitToModel(r.model, {}, reorder) : way != "refused";
        });
        r.carry(0, 2);
        const QSignalSpy selections(r.view->selectionModel(),
                                    &QItemSelectionModel::selectionChanged);
        const QSignalSpy currents(r.view->selectionModel(), &QItemSelectionModel::currentChanged);
        r.release();
        QTEST(r.order(), "after");
        QCOMPARE(selectedInCommit + r.selected(), "AA");
        QCOMPARE(r.view->currentIndex().data(), "A");
        QCOMPARE(selections.count() + currents.count(), 0);
    }

    void aHugeSelectionIsNeverSaidToBeDeselected() {
        Rig r(QString(30'000, u'A') + u'B');
        r.view->setMode(Mode::Insert);
        r.view->setSelectedSlots(SlotSet::range(1, 30'001));
        r.carry(1, 0);
        const QSignalSpy selections(r.view->selectionModel(),
                                    &QItemSelectionModel::selectionChanged);
        r.release();
        QVERIFY(r.view->selectedSlots() == SlotSet::range(0, 30'000));
        QCOMPARE(selections.count(), 1);
        QVERIFY(selections[0][0].value<QItemSelection>().isEmpty());
        QVERIFY(selections[0][1].value<QItemSelection>().isEmpty());
    }

    void aDragOutlivesOnlyChangesThatLeaveItsTilesAlone_data() {
        QTest::addColumn<QString>("after");
        QTest::newRow("sort another branch") << "ABC";
        QTest::newRow("disable another tile") << "ABC";
        QTest::newRow("sort this branch") << "cancelled";
        QTest::newRow("sort the whole tree") << "cancelled";
        QTest::newRow("disable this tile") << "cancelled";
    }

    void aDragOutlivesOnlyChangesThatLeaveItsTilesAlone() {
        const QByteArray change = QTest::currentDataTag();
        SectionRig r("XY");
        for (const int branch : {0, 1})
            r.items.item(branch)->appendRows(
                {new QStandardItem("C"), new QStandardItem("B"), new QStandardItem("A")});
        r.view->setRootIndex(r.index(0));
        r.carry(0, 2);
        if (change.startsWith("disable"))
            r.items.item(0)->child(change.contains("this") ? 0 : 1)->setEnabled(false);
        else if (change.contains("tree"))
            r.items.sort(0);
        else
            r.items.item(change.contains("this") ? 0 : 1)->sortChildren(0);
        r.wait(50);
        r.release();
        QTEST(r.log.last() == "dropped" ? r.order() : r.log.last(), "after");
    }

    void rowsThatAFilterRemovesFade_data() {
        QTest::addColumn<bool>("invalidates");
        QTest::newRow("by removing rows") << false;
        QTest::newRow("by a layout change") << true;
    }

    void rowsThatAFilterRemovesFade() {
        QFETCH(bool, invalidates);
        SectionRig r("ABCD");
        QSortFilterProxyModel filter;
        filter.setSourceModel(&r.items);
        filter.setDynamicSortFilter(false);
        filter.setFilterRegularExpression("[A-D]");
        r.view->setModel(&filter);
        r.wait(200);
        const auto colour = [&] { return r.view->grab().toImage().pixelColor(r.at(3)); };
        const QColor tile = colour();
        const QColor ground = r.view->grab().toImage().pixelColor(r.at(7));
        if (invalidates) {
            r.items.item(3)->setText("X");
            r.items.item(1)->setText("Y");
            filter.invalidate();
        } else {
            filter.setFilterRegularExpression("[AC]");
        }
        r.wait(32);
        QCOMPARE(r.order(), "AC");
        QVERIFY(colour() != tile && colour() != ground);
        QVERIFY(r.isFresh());
        r.wait(200);
        QCOMPARE(colour(), ground);
        QVERIFY(r.isFresh() && !r.clock->isRunning());
    }

    void tilesShowTheModelColumn() {
        SectionRig r("");
        fillTable(r.items, "ABC");
        r.view->setModelColumn(1);
        r.items.item(1, 1)->setData(true, PinnedRole);
        r.wait(0);
        QCOMPARE(r.seen("c"), r.at(2));
        r.view->setMode(Mode::Insert);
        r.drag(0, 2);
        QCOMPARE(r.order(), "CBA");
        QCOMPARE(lettersOf(r.view->selectionModel()->selectedIndexes()), "a");

        r.view->setLayoutKind(LayoutKind::Cells);
        r.drag(0, 4);
        QCOMPARE(r.items.item(0, 1)->data(CellRole), QPoint(0, 1));
        QVERIFY(!r.items.item(0, 0)->data(CellRole).isValid());
    }

    void resizingStopsAtTheGreatestSpan() {
        CellRig r("a.../..../....");
        r.view->setMaximumSpan({3, 2});
        r.items.item(0)->setData(QSize(2, 8), MaximumSpanRole);
        r.click(0);
        for (int n = 0; n < 3; ++n)
            r.keys({Qt::Key_Right, Qt::Key_Down}, Qt::AltModifier);
        QCOMPARE(r.stored(), "aa../aa..");
    }

    void withZoomingOffCtrlAndTheWheelScroll() {
        Rig r;
        r.view->setZoomEnabled(false);
        r.modifiers = Qt::ControlModifier;
        r.wheel(30, -1);
        QCOMPARE(r.view->zoom(), 1);
        QCOMPARE(r.scrolled(), 30);
    }

    void aDelegateSeesWhichTileIsLifted() {
        Rig r("ABC");
        r.carry(0, 1);
        r.wait(200);
        QVERIFY(r.painted("A").state.testFlag(QStyle::State_Raised));
        QVERIFY(!r.painted("B").state.testFlag(QStyle::State_Raised));
        r.release();
        r.wait(200);
        QVERIFY(!r.painted("A").state.testFlag(QStyle::State_Raised));
    }

private:
    std::unique_ptr<QPointingDevice> m_screen{QTest::createTouchDevice()};
};

SWAPGRID_TEST(manners_test, MannersTest)
#include "manners_test.moc"
