// A host written for SwapGrid 1.0, which uses every public name of that version. It must go on
// compiling and passing as it is: do not adapt it to a later version.
#include "test_program.h"

#include <swapgrid/collision.h>
#include <swapgrid/drag_event.h>
#include <swapgrid/drag_options.h>
#include <swapgrid/grid_limits.h>
#include <swapgrid/reorder.h>
#include <swapgrid/slot_set.h>
#include <swapgrid/tile_grid_view.h>

#include <QSignalSpy>
#include <QStandardItemModel>
#include <QStringListModel>
#include <QTest>

using namespace swapgrid;

namespace {

static_assert(maxColumns == 1000 && minTileSide == 16 && maxTileSide == 1024 && maxGap == 256);
static_assert(maxSpan == 8 && maxLockMs == 1000 && maxOverlap == 0.95 && holdDistance == 8);
static_assert(PinnedRole == Qt::UserRole + 0x5700 && SpanRole == PinnedRole + 1 &&
              EmptyRole == TileRole{PinnedRole + 2});

/// An overloaded function has no single address, so naming it here would not compile.
template <auto... Functions>
constexpr bool areNotOverloaded = sizeof...(Functions) > 0;

using View = TileGridView;
static_assert(
    areNotOverloaded<
        &View::columns, &View::setColumns, &View::tileSize, &View::setTileSize, &View::gap,
        &View::setGap, &View::zoom, &View::setZoom, &View::animationMs, &View::setAnimationMs,
        &View::dragOptions, &View::setDragOptions, &View::strategy, &View::setStrategy, &View::mode,
        &View::setMode, &View::guard, &View::setGuard, &View::overlap, &View::setOverlap,
        &View::lockMs, &View::setLockMs, &View::setCommitFunction, &View::setCustomStrategy,
        &View::setSpecialRowsFunction, &View::isDragging, &View::cancelDrag, &View::selectedSlots,
        &View::setSelectedSlots, &View::shownSlot, &View::shownColumns, &View::shownTileSize,
        &View::shownGap, &View::boardTransform, &View::setModel, &View::setSelectionModel,
        &View::setRootIndex, &View::visualRect, &View::indexAt, &View::scrollTo, &View::dragStarted,
        &View::previewChanged, &View::dropped, &View::dropRefused, &View::dragCancelled,
        &View::evaluated, &View::dragInput, &View::zoomChanged>);
static_assert(areNotOverloaded<&Reorder::droppedOn, &Reorder::gatheredAt, &Reorder::inverted,
                               &Reorder::slotCount, &Reorder::sourceOf, &Reorder::destinationOf,
                               &Reorder::destinationsOf, &Reorder::carried, &Reorder::firstChanged,
                               &Reorder::isIdentity, &Reorder::runs>);
static_assert(areNotOverloaded<&SlotSet::range, &SlotSet::of, &SlotSet::ranges, &SlotSet::toVector,
                               &SlotSet::isEmpty, &SlotSet::size, &SlotSet::contains,
                               &SlotSet::countBelow, &SlotSet::nth, &SlotSet::nthAbsent,
                               &SlotSet::united, &SlotSet::without, &SlotSet::intersected,
                               &DragOptionsChange::appliedTo, &DragOptionsChange::between>);

/// Has a case for each alternative of both public variants, and for no other.
struct Describe {
    QString operator()(const DragEvent::Press& press) const {
        return QString("press %1 with %2").arg(press.position.x()).arg(press.selection.size());
    }
    QString operator()(const DragEvent::Move& move) const {
        return QString("move %1").arg(move.position.x());
    }
    QString operator()(const DragEvent::Target& target) const {
        return QString("target %1").arg(target.slot);
    }
    QString operator()(const DragOptionsChange&) const { return "options"; }
    QString operator()(const DragEvent::Release& release) const {
        return release.position ? "release there" : "release";
    }
    QString operator()(const DragEvent::Cancel&) const { return "cancel"; }

    QString operator()(std::monostate) const { return "none"; }
    QString operator()(const Overlap& overlap) const {
        return QString("%1 wide, %2").arg(overlap.area.width()).arg(overlap.share);
    }
    QString operator()(const QLineF&) const { return "line"; }
    QString operator()(const QPointF&) const { return "point"; }
};

/// With no default, a new mode would be a warning here.
Mode otherMode(Mode mode) {
    switch (mode) {
    case Mode::Swap:
        return Mode::Insert;
    case Mode::Insert:
        return Mode::Swap;
    }
    return mode;
}

/// Reaches the protected functions, as a subclass may.
struct Subclass : TileGridView {
    using TileGridView::currentChanged, TileGridView::dataChanged, TileGridView::event,
        TileGridView::focusInEvent, TileGridView::focusOutEvent, TileGridView::horizontalOffset,
        TileGridView::isIndexHidden, TileGridView::keyPressEvent, TileGridView::keyReleaseEvent,
        TileGridView::mouseDoubleClickEvent, TileGridView::mouseMoveEvent,
        TileGridView::mousePressEvent, TileGridView::mouseReleaseEvent, TileGridView::moveCursor,
        TileGridView::paintEvent, TileGridView::scrollContentsBy, TileGridView::selectionChanged,
        TileGridView::selectionCommand, TileGridView::setSelection, TileGridView::updateGeometries,
        TileGridView::verticalOffset, TileGridView::viewportEvent, TileGridView::viewportSizeHint,
        TileGridView::visualRegionForSelection, TileGridView::wheelEvent;

    explicit Subclass(QAbstractItemModel& model) {
        setModel(&model);
        setColumns(3);
        setTileSize({50, 50});
        setGap(10);
        setAnimationMs(0);
        setLockMs(0);
        resize(300, 300);
        show();
    }
    [[nodiscard]] QPoint centerOf(int row) const {
        return visualRect(model()->index(row, 0)).center();
    }
    void carry(int from, int to) {
        m_pointer = centerOf(to);
        QTest::mousePress(viewport(), Qt::LeftButton, {}, centerOf(from));
        QTest::mouseMove(viewport(), m_pointer);
    }
    void release() { QTest::mouseRelease(viewport(), Qt::LeftButton, {}, m_pointer); }

private:
    QPoint m_pointer;
};

} // namespace

class Host10Test : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDefaultsAreThoseOfTheFirstVersion() {
        const TileGridView view;
        const QVariantMap defaults{
            {"columns", 0},        {"tileSize", QSize(160, 160)}, {"gap", 12},
            {"zoom", 1.0},         {"animationMs", 150},          {"overlap", 0.5},
            {"lockMs", 150},       {"autoScroll", false},         {"dragEnabled", false},
            {"acceptDrops", false}};
        for (const QString& name : defaults.keys())
            QCOMPARE(view.property(qPrintable(name)), defaults[name]);
        const DragOptions options{Strategy::NearestCorner, Mode::Swap, Guard::Steady, 0.5, 150};
        QVERIFY(view.dragOptions() == options);
        QCOMPARE(view.selectionMode(), QAbstractItemView::ExtendedSelection);
        QCOMPARE(view.property("mode").value<Mode>(), Mode::Swap);
    }

    void optionsAreWrittenByPosition() {
        const DragOptionsChange change{Strategy::Rectangle, otherMode(Mode::Swap),
                                       Guard::RepeatLock, 0.25, 40};
        TileGridView view;
        view.setDragOptions(change.appliedTo({}));
        QVERIFY(DragOptionsChange::between({}, view.dragOptions()) == change);
        view.setStrategy(Strategy::PointerInside);
        view.setGuard(Guard::Off);
        view.setOverlap(2);
        const DragOptions now{view.strategy(), view.mode(), view.guard(), view.overlap(),
                              view.lockMs()};
        QVERIFY((now == DragOptions{Strategy::PointerInside, Mode::Insert, Guard::Off, 0.95, 40}));
    }

    void slotSetsAndReordersAnswerAsBefore() {
        const SlotSet set(std::vector<SlotSet::Range>{{4, 6}, {1, 2}});
        QVERIFY(set == SlotSet::of({1, 4}).united(SlotSet::range(5, 6)));
        QCOMPARE(set.ranges().back().end - set.ranges().front().begin, 5);
        QCOMPARE(set.nth(1) + set.nthAbsent(1) + set.countBelow(5), 8);
        const Reorder reorder = Reorder(4, SlotSet::of({1}), SlotSet::of({0})).gatheredAt(3);
        QString letters = "AbCD";
        reorder.apply(letters);
        QCOMPARE(letters, "CbDA");
        const auto [from, to, count] = reorder.runs().front();
        QCOMPARE((QList{from, to, count}), (QList{0, 3, 1}));
        QCOMPARE(reorder.inverted().destinationOf(3), reorder.sourceOf(3));
    }

    void aDragIsReportedInBoardCoordinatesAndCommitted() {
        QStringListModel model({"A", "B", "C", "D"});
        Subclass view(model);
        view.setStrategy(Strategy::Rectangle);
        QStringList inputs;
        Evaluation last;
        connect(&view, &View::dragInput, [&](const DragEvent& event) {
            inputs.append(std::visit(Describe(), event.input));
            QVERIFY(event.time >= Millis{0});
        });
        connect(&view, &View::evaluated, [&](const Evaluation& seen) { last = seen; });
        const QSignalSpy drops(&view, SIGNAL(dropped(swapgrid::Reorder)));
        view.carry(0, 2);
        QCOMPARE(view.shownSlot(model.index(0)), 2);
        QCOMPARE(last.probe.dragged, QRectF(130, 10, 50, 50));
        QVERIFY(last.wish == 2 && last.shown == 2 && last.hold && !last.locked);
        const SlotHit hit = last.hits.at(0);
        QCOMPARE(view.boardTransform().mapRect(hit.rect), view.visualRect(model.index(0)));
        QCOMPARE(hit.slot, 2);
        QCOMPARE(std::visit(Describe(), hit.hit.shape), "50 wide, 1");
        view.release();
        QCOMPARE(inputs, (QStringList{"press 34 with 1", "move 154", "release there"}));
        QCOMPARE(model.stringList().join(""), "CBAD");
        QCOMPARE(drops.size(), 1);
        QVERIFY(view.selectedSlots() == SlotSet::of({2}));
    }

    void aHostTakesOverTheCommitTheStrategyAndTheSpecialRows() {
        QStandardItemModel model(4, 1);
        model.setData(model.index(1, 0), true, PinnedRole);
        Subclass view(model);
        view.setSpecialRowsFunction([] { return SlotSet::of({1}); });
        const CollisionStrategy lowest = [](const Probe& probe, const QRectF& slot) {
            return std::optional(Hit{slot.y() - slot.x(), probe.pointer});
        };
        view.setCustomStrategy(lowest);
        int landing = -1;
        view.setCommitFunction([&](const Reorder& reorder) {
            landing = reorder.destinationOf(0);
            return false;
        });
        const QSignalSpy refusals(&view, &View::dropRefused);
        view.carry(0, 1);
        view.release();
        QCOMPARE(landing, 3);
        QCOMPARE(refusals.value(0).value(0), "This move is not possible here.");
        view.edit(model.index(0, 0));
        QVERIFY(view.indexWidget(model.index(0, 0)));
    }
};

SWAPGRID_TEST(host_1_0_test, Host10Test)
#include "host_1_0_test.moc"
