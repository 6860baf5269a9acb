// Every scenario here runs on a QListView and on a TileGridView, and expects the same of both.
#include "test_program.h"

#include <swapgrid/tile_grid_view.h>

#include <QApplication>
#include <QLineEdit>
#include <QListView>
#include <QStandardItemModel>
#include <QTest>

using namespace swapgrid;

namespace {

template <typename View>
struct Searching : View {
    void keyboardSearch(const QString& text) override {
        searched += text;
        View::keyboardSearch(text);
    }
    QString searched;
};

/// Either view, showing four columns and three rows of 60 px tiles with room between them.
struct Scene {
    explicit Scene(bool isOurs) : model(0, 1) {
        for (const QChar letter : QString("ABCDEFGHIJKLMNOPQRSTUVWX")) {
            model.appendRow(new QStandardItem(letter));
            model.item(model.rowCount() - 1)->setSizeHint({60, 60});
        }
        if (isOurs) {
            auto grid = std::make_unique<Searching<TileGridView>>();
            grid->setTileSize({60, 60});
            grid->setGap(10);
            searched = &grid->searched;
            view = std::move(grid);
        } else {
            auto list = std::make_unique<Searching<QListView>>();
            list->setViewMode(QListView::IconMode);
            list->setMovement(QListView::Static);
            list->setSpacing(10);
            searched = &list->searched;
            view = std::move(list);
        }
        view->setSelectionMode(QAbstractItemView::ExtendedSelection);
        view->setModel(&model);
        view->resize(330, 230);
        view->show();
        view->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(view.get()));
    }

    [[nodiscard]] QModelIndex index(int row) const { return model.index(row, 0); }
    [[nodiscard]] QRect rectOf(int row) const { return view->visualRect(index(row)); }
    [[nodiscard]] QPoint gapAbove(int row) const {
        return {rectOf(row).center().x(), rectOf(row).top() - 5};
    }
    void clickAt(QPoint point, Qt::KeyboardModifiers held = {}) const {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, held, point);
    }
    void click(int row, Qt::KeyboardModifiers held = {}) const {
        clickAt(rectOf(row).center(), held);
    }
    void band(int first, int last, Qt::KeyboardModifiers held = {}) const {
        const QPoint end = rectOf(last).center();
        QTest::mousePress(view->viewport(), Qt::LeftButton, held, gapAbove(first));
        QMouseEvent move(QEvent::MouseMove, end, view->viewport()->mapToGlobal(end), Qt::NoButton,
                         Qt::LeftButton, held);
        QApplication::sendEvent(view->viewport(), &move);
        QTest::mouseRelease(view->viewport(), Qt::LeftButton, held, end);
    }
    [[nodiscard]] QString selected() const {
        QString letters;
        for (int row = 0; row < model.rowCount(); ++row) {
            if (view->selectionModel()->isSelected(index(row)))
                letters += index(row).data().toString();
        }
        return letters;
    }
    [[nodiscard]] QLineEdit* editorOf(int row) const {
        return qobject_cast<QLineEdit*>(view->indexWidget(index(row)));
    }

    QStandardItemModel model;
    std::unique_ptr<QAbstractItemView> view;
    const QString* searched = nullptr;
};

} // namespace

class ListViewMannersTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scene> m_scene;

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("isOurs");
        QTest::newRow("QListView") << false;
        QTest::newRow("TileGridView") << true;
    }
    void init() {
        QFETCH_GLOBAL(bool, isOurs);
        m_scene = std::make_unique<Scene>(isOurs);
    }
    void cleanup() { m_scene.reset(); }

    void typedTextSurvivesAChangeToOtherRows() {
        Scene& s = *m_scene;
        s.view->edit(s.index(0));
        QTest::keyClicks(s.editorOf(0), "draft");
        Q_EMIT s.model.dataChanged(s.index(1), s.index(5));
        QCOMPARE(s.editorOf(0)->text(), "draft");
    }

    void anEditorFollowsARangeThatHoldsItsRow() {
        Scene& s = *m_scene;
        s.view->openPersistentEditor(s.index(2));
        {
            const QSignalBlocker silence(s.model);
            s.model.item(2)->setText("new");
        }
        Q_EMIT s.model.dataChanged(s.index(1), s.index(5));
        QCOMPARE(s.editorOf(2)->text(), "new");
    }

    void ctrlSpaceTogglesACheckableTile() {
        Scene& s = *m_scene;
        s.model.item(1)->setCheckable(true);
        s.click(1);
        QTest::keyClick(s.view.get(), Qt::Key_Space, Qt::ControlModifier);
        QCOMPARE(s.model.item(1)->checkState(), Qt::Checked);
        QCOMPARE(s.selected(), "B");
        s.click(2);
        QTest::keyClick(s.view.get(), Qt::Key_Space, Qt::ControlModifier);
        QCOMPARE(s.selected(), "");
    }

    void selectRowsSelectsEveryColumn() {
        Scene& s = *m_scene;
        s.model.setColumnCount(3);
        s.view->setSelectionBehavior(QAbstractItemView::SelectRows);
        s.click(1);
        QCOMPARE(s.view->selectionModel()->selectedRows(), QModelIndexList{s.index(1)});
        s.view->setCurrentIndex(s.index(3));
        QCOMPARE(s.view->selectionModel()->selectedRows(), QModelIndexList{s.index(3)});
        s.band(1, 2);
        QCOMPARE(s.view->selectionModel()->selectedRows().size(), 2);
    }

    void tabScrollsToTheNextEditor() {
        Scene& s = *m_scene;
        s.view->setCurrentIndex(s.index(11));
        s.view->edit(s.index(11));
        QTest::keyClick(s.editorOf(11), Qt::Key_Tab);
        const int next = s.view->currentIndex().row();
        QVERIFY(next > 11 && s.editorOf(next));
        QVERIFY(s.view->viewport()->rect().contains(s.rectOf(next)));
        QVERIFY(s.rectOf(next).contains(s.editorOf(next)->geometry().center()));
    }

    void shiftClickExtendsFromARubberBand() {
        Scene& s = *m_scene;
        s.view->setCurrentIndex(s.index(0));
        s.band(2, 2);
        s.click(3, Qt::ShiftModifier);
        QCOMPARE(s.selected(), "CD");
    }

    void ctrlClickExtendsAContiguousSelection() {
        Scene& s = *m_scene;
        s.view->setSelectionMode(QAbstractItemView::ContiguousSelection);
        s.click(1);
        s.click(3, Qt::ControlModifier);
        QCOMPARE(s.selected(), "BCD");
    }

    void aRubberBandTogglesInMultiSelection() {
        Scene& s = *m_scene;
        s.view->setSelectionMode(QAbstractItemView::MultiSelection);
        s.click(1);
        s.click(7);
        s.band(1, 2);
        QCOMPARE(s.selected(), "CH");
    }

    void aRubberBandWithCtrlToggles() {
        Scene& s = *m_scene;
        s.click(1);
        s.band(1, 2, Qt::ControlModifier);
        QCOMPARE(s.selected(), "C");
    }

    void ctrlClickDeselectsInSingleSelection() {
        Scene& s = *m_scene;
        s.view->setSelectionMode(QAbstractItemView::SingleSelection);
        s.click(1);
        QCOMPARE(s.selected(), "B");
        s.click(1, Qt::ControlModifier);
        QCOMPARE(s.selected(), "");
    }

    void aClickOnAGapKeepsAMultiSelection() {
        Scene& s = *m_scene;
        s.view->setSelectionMode(QAbstractItemView::MultiSelection);
        s.click(1);
        s.click(3);
        s.clickAt(s.gapAbove(0));
        QCOMPARE(s.selected(), "BD");
        QTest::mouseClick(s.view->viewport(), Qt::RightButton, {}, s.gapAbove(0));
        QCOMPARE(s.selected(), "BD");
    }

    void aClickOnAGapClearsAnExtendedSelection() {
        Scene& s = *m_scene;
        s.click(1);
        s.clickAt(s.gapAbove(0));
        QCOMPARE(s.selected(), "");
    }

    void typingCallsKeyboardSearch() {
        Scene& s = *m_scene;
        QTest::keyClicks(s.view.get(), "w");
        QCOMPARE(*s.searched, "w");
        QCOMPARE(s.selected(), "W");
        QVERIFY(s.view->viewport()->rect().contains(s.rectOf(22)));
    }

    void aTransparentItemShowsTheViewBehindIt() {
        Scene& s = *m_scene;
        s.view->setStyleSheet("QAbstractItemView { background: blue }"
                              "QAbstractItemView::item { border: none; background: transparent }");
        const QImage tile = s.view->viewport()->grab(s.rectOf(1)).toImage();
        QCOMPARE(tile.pixelColor(0, 30), QColor(Qt::blue));
        QCOMPARE(tile.pixelColor(8, 30), QColor(Qt::blue));
    }
};

SWAPGRID_TEST(list_view_manners_test, ListViewMannersTest)
#include "list_view_manners_test.moc"
