// The view with tiles in their own sizes, and turned horizontal.

#include "app/drag_point.h"
#include "app/grid/layouts/text_panel.h"
#include "app/grid/rig.h"
#include "grid/render/card_delegate.h"
#include "grid/transfer/dragged_shape.h"
#include "test_program.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMimeData>
#include <QRandomGenerator>
#include <QStandardItemModel>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

/// A rig whose rows have the sizes that they are given, through the default delegate.
struct SizedRig : Rig {
    SizedRig(LayoutKind kind, const QList<QSize>& sizes) {
        view->setItemDelegate(&cards);
        for (const QSize size : sizes) {
            auto* item = new QStandardItem(QString(QChar(u'A' + items.rowCount())));
            item->setSizeHint(size);
            items.appendRow(item);
        }
        view->setModel(&items);
        view->setLayoutKind(kind);
        view->setMode(Mode::Insert);
        view->setLockMs(0);
        wait(200);
    }

    [[nodiscard]] QRect rect(int row) const { return view->visualRect(index(row)); }

    CardDelegate cards;
    QStandardItemModel items;
};

/// Changes the model, the view and the input at random, in a board of any kind of lines.
class Meddler : public SizedRig {
public:
    explicit Meddler(int seed) : SizedRig(LayoutKind::List, {}), m_random(seed) {
        for (int count = seed % 2 == 0 ? 12 : 400; count > 0; --count)
            items.appendRow(anyItem());
        changeGrid();
    }

    void meddle() {
        const int row = roll(items.rowCount());
        const QPoint point{roll(view->width()), roll(view->height())};
        const std::array<std::function<void()>, 14> actions{
            [&] { items.insertRow(row, anyItem()); },
            [&] {
                items.removeRows(row,
                                 items.rowCount() > 8 ? std::min(3, items.rowCount() - row) : 0);
            },
            [&] { items.item(row)->setSizeHint(anySize()); },
            [&] { items.appendRow(anyItem()); },
            [&] { items.sort(0, static_cast<Qt::SortOrder>(roll(2))); },
            [&] { changeGrid(); },
            [&] { view->resize({200 + roll(200), 200 + roll(200)}); },
            [&] { view->scrollTo(index(row)); },
            [&] { wheel(roll(1200) - 600); },
            [&] { view->setSelectedSlots(SlotSet::range(row, row + 4)); },
            [&] { keys({Qt::Key_Space, static_cast<Qt::Key>(Qt::Key_Home + roll(8))}); },
            [&] { buttons == Qt::NoButton ? press(point) : release(); },
            [&] { move(point); },
            [&] { shift(modifiers == Qt::NoModifier); }};
        actions.at(roll(3) == 0 ? 11 + roll(2) : roll(14))();
        if (roll(2) == 0)
            wait(roll(60));
    }

    void rest() {
        release();
        shift(false);
        view->cancelDrag();
        wait(0);
        wait(400);
    }

    /// As isFresh(), but Qt rounds the smoothed edge of a card differently under a clip.
    [[nodiscard]] bool hasNoStalePixels() const {
        const auto pixels = [](const QPixmap& pixmap) {
            return pixmap.toImage().convertToFormat(QImage::Format_RGB32);
        };
        const QImage shown = pixels(view->screen()->grabWindow(view->winId()));
        const QImage whole = pixels(view->grab());
        return shown == whole || std::equal(shown.bits(), shown.bits() + shown.sizeInBytes(),
                                            whole.bits(), whole.bits() + whole.sizeInBytes(),
                                            [](int a, int b) { return std::abs(a - b) <= 1; });
    }

private:
    int roll(int sides) { return m_random.bounded(sides); }
    QSize anySize() {
        const int shrink = roll(8) == 0 ? 1 : 12;
        return QSize(16, 16) + QSize{roll(985), roll(985)} / shrink;
    }
    QStandardItem* anyItem() {
        auto* item = new QStandardItem(QString::number(roll(100)));
        item->setSizeHint(anySize());
        for (const int role : {SectionRole, PinnedRole, EmptyRole})
            item->setData(roll(14) == 0, role);
        item->setData(roll(3) == 0, FoldedRole);
        return item;
    }
    void changeGrid() {
        view->setLayoutKind(
            std::array{LayoutKind::List, LayoutKind::Wrap, LayoutKind::Justified}.at(roll(3)));
        view->setOrientation(roll(2) == 0 ? Qt::Vertical : Qt::Horizontal);
        view->setLayoutDirection(roll(3) == 0 ? Qt::RightToLeft : Qt::LeftToRight);
        view->setHeadingPlace(static_cast<HeadingPlace>(roll(2)));
        view->setMinimumRows(roll(4) == 0 ? 3 : 0);
        view->setFastScrolling(roll(2) == 0);
    }

    QRandomGenerator m_random;
};

/// The order and the rectangles of a random board after a scroll and two drags. In a horizontal
/// view, all that goes in and comes out is transposed.
std::pair<QString, QList<QRect>> afterDrags(int seed, Qt::Orientation orientation) {
    constexpr std::array kinds{LayoutKind::Flow, LayoutKind::Cells, LayoutKind::Justified,
                               LayoutKind::List, LayoutKind::Wrap};
    const bool isTurned = orientation == Qt::Horizontal;
    const auto turn = [=](auto value) { return isTurned ? value.transposed() : value; };
    QRandomGenerator random(seed);
    QList<QSize> sizes;
    for (int row = 0; row < 14; ++row)
        sizes.append(turn(QSize{random.bounded(16, 1001), random.bounded(16, 1001)} /
                          (row % 4 == 0 ? 1 : 5)));
    SizedRig r(kinds.at(seed % 5), sizes);
    r.items.item(6)->setData(seed % 2 == 0, SectionRole);
    r.view->setOrientation(orientation);
    r.view->setTileSize(turn(QSize(60, 40)));
    r.view->resize(turn(QSize(290, 220)));
    r.wait(200);
    r.wheel(random.bounded(300));
    const SlotSet seen = r.view->visibleRows();
    r.press(r.rect(seen.nth(1 % seen.size())).topLeft() + QPoint(1, 1));
    r.move(turn(QPoint{random.bounded(290), random.bounded(70, 150)}));
    r.release();
    r.wait(200);
    r.keys({Qt::Key_Space, isTurned ? Qt::Key_Right : Qt::Key_Down,
            isTurned ? Qt::Key_Up : Qt::Key_Left, Qt::Key_PageDown, Qt::Key_Space});
    r.wait(200);
    QList<QRect> rects;
    for (int row = 0; row < 14; ++row)
        rects.append({turn(r.rect(row).topLeft()), turn(r.rect(row).size())});
    return {r.order(), rects};
}

} // namespace

class OwnSizesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { failOnWarnings(); }

    void eachKindTakesItsSizesFromTheModel() {
        const SizedRig r(LayoutKind::List, {{100, 30}, {150, 50}, {60, 60}});
        QCOMPARE(r.rect(1), QRect(10, 50, 270, 50));
        r.view->setLayoutKind(LayoutKind::Wrap);
        QCOMPARE(r.rect(1), QRect(120, 10, 150, 50));
        QCOMPARE(r.rect(2), QRect(10, 70, 60, 60));
        r.view->setLayoutKind(LayoutKind::Justified);
        r.view->setMinimumRows(1);
        QCOMPARE(r.rect(2), QRect(246, 10, 34, 34));
    }

    void wrappedTextMakesItsTileTallerInANarrowerView() {
        SizedRig r(LayoutKind::List, {{}, {}});
        r.items.item(0)->setData({}, Qt::SizeHintRole);
        r.items.item(0)->setText(QString("several words ").repeated(8));
        const int wide = r.rect(0).height();
        QVERIFY(wide > 2 * r.view->fontMetrics().height());
        r.view->resize(150, 220);
        r.wait(200);
        QVERIFY(r.rect(0).height() > wide);
        QCOMPARE(r.rect(1).top(), r.rect(0).bottom() + 11);
    }

    void aCheckBoxIsClickedWhereItIsPainted() {
        SizedRig r(LayoutKind::List, {{50, 40}});
        r.items.item(0)->setCheckable(true);
        const int size = r.view->style()->pixelMetric(QStyle::PM_IndicatorWidth);
        r.press({10 + 8 + size, 30});
        r.release();
        QCOMPARE(r.items.item(0)->checkState(), Qt::Checked);
    }

    void tilesGlideWhenOneChangesItsSize() {
        SizedRig r(LayoutKind::List, {{9, 30}, {9, 30}});
        r.items.item(0)->setSizeHint({9, 130});
        r.wait(0);
        r.wait(30);
        QCOMPARE(r.rect(1).top(), 150);
        // The second tile is still on its way there.
        QCOMPARE(r.view->indexAt({50, 110}).row(), 1);
        const QImage early = r.view->grab().toImage();
        r.wait(200);
        QVERIFY(r.view->grab().toImage() != early);
        QVERIFY(r.isFresh());
    }

    void aNewSizeWaitsForTheEndOfADrag() {
        SizedRig r(LayoutKind::List, {{9, 30}, {9, 30}, {9, 30}});
        r.press({50, 20});
        r.move({50, 60});
        r.items.item(2)->setSizeHint({9, 80});
        r.wait(200);
        QCOMPARE(r.rect(2).height(), 30);
        r.release();
        QCOMPARE(r.order(), "BAC");
        QCOMPARE(r.rect(2).height(), 80);
    }

    void sizesFollowTheirRows() {
        SizedRig r(LayoutKind::List, QList<QSize>(400, {9, 20}));
        r.items.item(1)->setSizeHint({9, 44});
        r.items.insertRow(0, r.items.item(1)->clone());
        r.items.removeRow(1);
        r.items.sort(0);
        r.wait(200);
        for (int row = 0; row < 5; ++row)
            QCOMPARE(r.rect(row).height(), r.items.item(row)->sizeHint().height());
    }

    void aTileKeepsToTheAxisOfAListUnlessItMayLeave() {
        SizedRig r(LayoutKind::List, {{9, 30}, {9, 30}});
        double left = 0;
        connect(r.view.get(), &TileGridView::evaluated,
                [&](const Evaluation& now) { left = now.probe.dragged.left(); });
        for (const auto& [mode, expected] : {std::pair(QAbstractItemView::NoDragDrop, 10),
                                             std::pair(QAbstractItemView::DragOnly, 110)}) {
            r.view->setDragDropMode(mode);
            r.press({50, 20});
            r.move({150, 25});
            QCOMPARE(left, expected);
            r.release();
            r.wait(200);
        }
    }

    void aTileFollowsItsWidgetAndTheViewAsksForRoom() {
        SizedRig r(LayoutKind::List, {{9, 30}, {9, 30}});
        r.view->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
        QWidget* panel = panelOf("Short");
        r.view->setIndexWidget(r.index(0), panel);
        r.wait(200);
        const int low = panel->height();
        QCOMPARE(low, panel->heightForWidth(270));
        panel->findChild<QLabel*>()->setText(QString("several words ").repeated(9));
        r.wait(0);
        r.wait(0);
        r.wait(200);
        QVERIFY(panel->height() > low);
        QCOMPARE(panel->geometry(), QRect(10, 10, 270, panel->heightForWidth(270)));
        QVERIFY(!r.clock->isRunning());
        QCOMPARE(r.view->heightForWidth(290), panel->height() + 60);
        QCOMPARE(r.view->heightForWidth(190), panel->heightForWidth(170) + 60);
        delete panel;
        QCOMPARE(r.rect(0).height(), 30);
    }

    void anIncomingTileOpensAGapOfItsOwnSize() {
        SizedRig r(LayoutKind::List, {{9, 30}, {9, 30}});
        r.view->setDragDropMode(QAbstractItemView::DropOnly);
        const std::unique_ptr<QMimeData> data(r.items.mimeData({r.index(0)}));
        writeDraggedShape(*data, {.sizes = {{200, 70}}});
        const DragPoint at = QPoint(100, 85);
        QDragEnterEvent enter(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(r.view->viewport(), &enter);
        QCOMPARE(r.rect(1).top(), 130);
        QDropEvent drop(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(r.view->viewport(), &drop);
        QCOMPARE(r.order(), "AAB");
        QCOMPARE(r.rect(2).top(), 90);
    }

    void aDroppedJustifiedTileStaysNearThePointer() {
        QRandomGenerator random(3);
        QList<QSize> sizes;
        for (int row = 0; row < 120; ++row)
            sizes.append({random.bounded(40, 250), 100});
        SizedRig r(LayoutKind::Justified, sizes);
        for (int turn = 0; turn < 12; ++turn) {
            r.view->scrollTo(r.index(20), QAbstractItemView::PositionAtCenter);
            r.press(r.rect(20).center());
            r.move({random.bounded(20, 270), 110});
            r.move(r.pointer + QPoint(0, 12));
            r.wheel(random.bounded(400, 1200));
            r.release();
            r.wait(200);
            const QRect landed = r.view->visualRect(r.view->currentIndex());
            QVERIFY(landed.top() - 2 <= r.pointer.y() && r.pointer.y() <= landed.bottom() + 2);
        }
    }

    void theKeyboardReachesEveryPlaceInAListWithSections() {
        SizedRig r(LayoutKind::List, QList<QSize>(5, {9, 20}));
        for (const int heading : {0, 3})
            r.items.item(heading)->setData(true, SectionRole);
        r.view->setCurrentIndex(r.index(1));
        r.keys({Qt::Key_Space});
        for (const char* order : {"ACBDE", "ACDBE", "ACDEB"}) {
            r.keys({Qt::Key_Down});
            QCOMPARE(r.preview(), order);
        }
    }

    void aHorizontalViewIsTheTransposedVerticalOne() {
        for (int seed = 0; seed < 20; ++seed) {
            QVERIFY2(afterDrags(seed, Qt::Vertical) == afterDrags(seed, Qt::Horizontal),
                     qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void afterAnyChangesTheTilesOnScreenHaveTheirSizes() {
        for (int seed = 0; seed < 16; ++seed) {
            Meddler r(seed);
            for (int round = 0; round < 5; ++round) {
                for (int step = 0; step < 16; ++step)
                    r.meddle();
                r.rest();
                const QByteArray where = QString("seed %1, round %2").arg(seed).arg(round).toUtf8();
                QVERIFY2(r.hasNoStalePixels() && !r.clock->isRunning(), where);
                const auto length =
                    r.view->orientation() == Qt::Vertical ? &QSize::height : &QSize::width;
                for (const int row : r.view->visibleRows().toVector()) {
                    const QStandardItem& item = *r.items.item(row);
                    if (r.view->layoutKind() != LayoutKind::Justified &&
                        !item.data(SectionRole).toBool())
                        QVERIFY2((r.rect(row).size().*length)() == (item.sizeHint().*length)(),
                                 where);
                }
            }
        }
    }

    void aListNeverScrollsSidewaysWhateverItsScrollBarTakes() {
        const SizedRig r(LayoutKind::List, {{9, 900}});
        r.view->setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
        for (const char* rules :
             {"QScrollBar { height: 6px; margin: 0 12px }", "QScrollBar { width: 40px }"}) {
            r.view->setStyleSheet(rules);
            r.wait(200);
            QCOMPARE(r.view->horizontalScrollBar()->maximum(), 0);
        }
    }

    void aHorizontalTileIsResizedByTheHandleAtItsSide() {
        SizedRig r(LayoutKind::Flow, QList<QSize>(4));
        r.view->setOrientation(Qt::Horizontal);
        r.view->setResizable(true);
        r.view->setSelectedSlots(SlotSet::of({0}));
        r.wait(200);
        r.press({67, 40});
        r.move({137, 40});
        r.release();
        QCOMPARE(r.rect(0), QRect(10, 10, 130, 60));
        QCOMPARE(r.items.item(0)->data(SpanRole).toSize(), QSize(1, 2));
    }

    void aFingerScrollsAStripAndLiftsATileByALongPress() {
        SizedRig r(LayoutKind::List, QList<QSize>(8, {80, 9}));
        r.view->setOrientation(Qt::Horizontal);
        r.wait(200);
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto touch = [&] { return QTest::touchEvent(r.view->viewport(), screen.get()); };
        touch().press(0, {50, 100});
        r.wait(1200);
        touch().move(0, {145, 130});
        touch().release(0, {145, 130});
        r.wait(200);
        QCOMPARE(r.order(), "BACDEFGH");
        touch().press(0, {250, 100});
        touch().move(0, {200, 100});
        touch().move(0, {100, 100});
        QVERIFY(r.view->horizontalScrollBar()->value() >= 100);
        touch().release(0, {100, 100});
    }

    void severalTilesGatherInTheGapOfAList() {
        SizedRig r(LayoutKind::List, {{9, 20}, {9, 50}, {9, 16}, {9, 30}, {9, 20}});
        r.view->setSelectedSlots(SlotSet::of({0, 2}));
        r.press({50, 20});
        r.move({50, 146});
        QCOMPARE(r.rect(0), QRect(10, 136, 270, 20));
        r.release();
        QCOMPARE(r.order(), "BDACE");
    }

    void aTileOfOnePixelCanBePinned() {
        SizedRig r(LayoutKind::List, {{9, 1}});
        r.items.item(0)->setData(true, PinnedRole);
        r.wait(200);
        QVERIFY(r.isFresh());
    }

    void aRightToLeftStripBeginsAtTheRight() {
        SizedRig r(LayoutKind::List, {{100, 9}, {50, 9}, {300, 9}});
        r.view->setOrientation(Qt::Horizontal);
        r.view->setLayoutDirection(Qt::RightToLeft);
        r.wait(200);
        QCOMPARE(r.rect(0), QRect(180, 10, 100, 200));
        QCOMPARE(r.view->boardTransform().mapRect(QRectF(10, 10, 200, 100)), QRectF(r.rect(0)));
        r.wheel(30);
        QCOMPARE(r.rect(0).left(), 210);
        QCOMPARE(r.view->horizontalScrollBar()->value(), 30);
        r.view->setCurrentIndex(r.index(0));
        r.keys({Qt::Key_Space, Qt::Key_Left, Qt::Key_Space});
        QCOMPARE(r.order(), "BAC");
    }
};

SWAPGRID_TEST(own_sizes_test, OwnSizesTest)
#include "own_sizes_test.moc"
