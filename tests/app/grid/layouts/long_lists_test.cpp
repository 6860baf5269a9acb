// Long boards of tiles in their own sizes, whose far rows are measured and read only when needed.

#include "app/grid/layouts/text_panel.h"
#include "app/grid/rig.h"
#include "test_program.h"

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

/// Rows that hold nothing.
class Rows : public QAbstractListModel {
public:
    explicit Rows(int count) : m_count(count) {}

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override { return m_count; }
    [[nodiscard]] QVariant data(const QModelIndex& /*index*/, int /*role*/) const override {
        return {};
    }

private:
    int m_count;
};

/// The first rows are low, so that they are a poor estimate for the others.
class MixedHeights : public QStyledItemDelegate {
public:
    [[nodiscard]] static int heightOf(int row) { return row < 40 ? 20 : 30 + row % 7 * 9; }
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& index) const override {
        ++calls;
        return {heightOf(index.row()) + 10, heightOf(index.row())};
    }

    mutable int calls = 0;
};

struct LongRig : Rig {
    LongRig(LayoutKind kind, int count) : rows(count) {
        view->setSpecialRowsFunction([] { return SlotSet(); });
        view->setItemDelegate(&heights);
        view->setModel(&rows);
        view->setLayoutKind(kind);
        view->setMode(Mode::Insert);
        wait(200);
    }

    [[nodiscard]] QRect rect(int row) const { return view->visualRect(index(row)); }
    [[nodiscard]] int rowInSight() const { return view->visibleRows().nth(1); }

    Rows rows;
    MixedHeights heights;
};

/// Rows that do not list their special ones, and count how often they are asked for a role.
class UnlistedRows : public Rows {
public:
    using Rows::Rows;

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        ++calls;
        return rowsWithRole.value(role).contains(index.row()) ? QVariant(true) : QVariant();
    }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        return Rows::flags(index).setFlag(Qt::ItemIsSelectable, index.row() != unselectable);
    }

    QHash<int, QList<int>> rowsWithRole;
    int unselectable = -1;
    mutable int calls = 0;
};

/// A list that has painted its first screen, and has had no frame since.
struct JustOpenedRig : Rig {
    explicit JustOpenedRig(UnlistedRows& rows) {
        view->setItemDelegate(&heights);
        view->setModel(&rows);
        view->setLayoutKind(LayoutKind::List);
        view->setMode(Mode::Insert);
        view->grab();
    }

    MixedHeights heights;
};

} // namespace

class LongListsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { failOnWarnings(); }

    void theFactorysWidgetsHaveTheirSizesAtOnce() {
        const LongRig r(LayoutKind::List, 10'000);
        r.view->setWidgetFactory([](const QModelIndex& index) {
            return panelOf(QString("word ").repeated(index.row() % 5 * 9 + 1));
        });
        r.wait(200);
        r.view->verticalScrollBar()->setValue(100'000);
        for (int turn = 0; turn < 20; ++turn) {
            const int row = r.rowInSight();
            const int top = r.rect(row).top();
            r.wheel(-45);
            QCOMPARE(r.rect(row).top(), top + 45);
            for (const int seen : r.view->visibleRows().toVector()) {
                const QWidget* panel = r.view->indexWidget(r.index(seen));
                QCOMPARE(panel->geometry(), r.rect(seen));
                QCOMPARE(panel->height(), panel->heightForWidth(270));
            }
            r.wait(16);
        }
    }

    void aLongListMeasuresOnlyWhatComesNearAndNeverJumps() {
        const LongRig r(LayoutKind::List, 1'000'000);
        QVERIFY(r.heights.calls < 300);
        r.view->scrollTo(r.index(500'000), QAbstractItemView::PositionAtTop);
        QCOMPARE(r.rect(500'000), QRect(10, 10, 270, MixedHeights::heightOf(500'000)));
        for (int turn = 0; turn < 100; ++turn) {
            const int row = r.rowInSight();
            const int top = r.rect(row).top();
            QCOMPARE(r.rect(row).height(), MixedHeights::heightOf(row));
            r.wheel(-120);
            QCOMPARE(r.rect(row).top(), top + 120);
        }
        r.view->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        QCOMPARE(r.rect(999'999).bottom(), 209);
        QVERIFY(r.heights.calls < 1500);
    }

    void theFirstScreenOfAListAsksAsMuchOfAMillionRowsAsOfTenThousand() {
        const auto callsFor = [](int count) {
            UnlistedRows rows(count);
            const JustOpenedRig rig(rows);
            return rows.calls;
        };
        QCOMPARE(callsFor(1'000'000), callsFor(10'000));
    }

    void farRowsAreReadOnceInTheFramesThatFollow() {
        UnlistedRows rows(50'000);
        rows.rowsWithRole = {{SectionRole, {49'000}}, {FoldedRole, {49'000}}};
        const JustOpenedRig rig(rows);
        const int height = rig.view->verticalScrollBar()->maximum();
        rig.wait(200);
        QVERIFY(rig.view->verticalScrollBar()->maximum() < height - 990 * 30);
        QVERIFY(!rig.clock->isRunning());
        QVERIFY(rows.calls < 4 * 50'000 + 1000);
    }

    void theFlowLayoutHasReadEveryRowByItsFirstScreen() {
        UnlistedRows rows(50'000);
        rows.rowsWithRole = {{SectionRole, {49'000}}, {FoldedRole, {49'000}}};
        const Rig rig;
        rig.view->setModel(&rows);
        rig.view->scrollToBottom();
        QVERIFY(rig.view->visibleRows().contains(49'000));
    }

    void aQuestionAboutAFarRowIsAnsweredRightlyAtOnce() {
        UnlistedRows rows(50'000);
        rows.rowsWithRole = {{SectionRole, {30'000, 49'000}}};
        const JustOpenedRig rig(rows);
        QCOMPARE(rig.view->shownTileCount(rows.index(30'000)), 18'999);
    }

    void aHeadingOnTheFirstScreenCountsItsWholeSection() {
        UnlistedRows rows(50'000);
        rows.rowsWithRole = {{SectionRole, {0, 40'000}}};
        const JustOpenedRig rig(rows);
        QCOMPARE(rig.view->shownTileCount(rows.index(0)), 39'999);
    }

    void aSelectionPassesOverAFarRowThatHasNotBeenRead() {
        UnlistedRows rows(50'000);
        rows.unselectable = 40'000;
        const JustOpenedRig rig(rows);
        rig.view->selectAll();
        QCOMPARE(rig.view->selectedSlots().size(), 49'999);
    }

    void aDragRightAfterOpeningKnowsTheFarPins() {
        UnlistedRows rows(50'000);
        rows.rowsWithRole = {{PinnedRole, {40'000}}};
        JustOpenedRig rig(rows);
        SlotSet pinned;
        connect(rig.view.get(), &TileGridView::previewChanged, this,
                [&](const Reorder& preview) { pinned = preview.pinned(); });
        rig.press({100, 20});
        rig.move({100, 60});
        rig.move({100, 110});
        QCOMPARE(pinned.toVector(), std::vector{40'000});
        rig.view->cancelDrag();
    }

    void scrollingToAFarRowPassesTheHeadingsBeforeIt() {
        UnlistedRows rows(50'000);
        rows.rowsWithRole = {{SectionRole, {20'000, 30'000}}, {FoldedRole, {20'000}}};
        const JustOpenedRig rig(rows);
        rig.view->scrollTo(rows.index(45'000), QAbstractItemView::PositionAtBottom);
        const QRect shown = rig.view->visualRect(rows.index(45'000));
        QCOMPARE(shown.bottom(), 209);
        rig.wait(400);
        QCOMPARE(rig.view->visualRect(rows.index(45'000)), shown);
    }

    void wrappedLinesDoNotBreakAnewAsTheViewScrollsBack() {
        const LongRig r(LayoutKind::Wrap, 5000);
        QVERIFY(r.heights.calls < 500);
        r.view->scrollTo(r.index(3000));
        const QRect before = r.rect(3000);
        QVERIFY(r.view->viewport()->rect().contains(before));
        for (int turn = 0; turn < 30; ++turn)
            r.wheel(-200);
        QCOMPARE(r.rect(3000), before.translated(0, 6000));
    }

    void aDragThroughUnmeasuredRowsLandsUnderThePointer() {
        LongRig r(LayoutKind::List, 100'000);
        r.view->setLockMs(0);
        r.view->scrollTo(r.index(50'000), QAbstractItemView::PositionAtCenter);
        const QPoint held = r.rect(50'000).center();
        r.press(held);
        r.move(held + QPoint(0, 15));
        for (int turn = 0; turn < 100; ++turn) {
            r.wheel(-110);
            r.wait(16);
            QVERIFY(std::abs(r.rect(50'000).center().y() - r.pointer.y()) <= 48);
            QCOMPARE(r.rect(r.rowInSight()).height(), MixedHeights::heightOf(r.rowInSight()));
        }
        QVERIFY(r.view->shownSlot(r.index(50'000)) < 49'900);
    }
};

SWAPGRID_TEST(long_lists_test, LongListsTest)
#include "long_lists_test.moc"
