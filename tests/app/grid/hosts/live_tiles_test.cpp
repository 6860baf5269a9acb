#include "app/grid/rig.h"
#include "app/paint_counter.h"
#include "test_program.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QSignalSpy>
#include <QStandardItemModel>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

/// An opaque tile: a title 20 px high, over a line edit.
struct Panel : QWidget {
    explicit Panel(QColor color = Qt::green) {
        setBackgroundRole(QPalette::Window);
        setAutoFillBackground(true);
        setPalette(QPalette(color, color));
        title->setFixedHeight(20);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(title);
        layout->addWidget(line);
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    QLabel* title = new QLabel;
    QLineEdit* line = new QLineEdit;
};

/// A rig on a QStandardItemModel, whose mouse goes through the window to the widget under it.
struct LiveRig : Rig {
    explicit LiveRig(int count, int liveCount) {
        for (int row = 0; row < count; ++row)
            items.appendRow(new QStandardItem(QChar('A' + row % 26)));
        view->setModel(&items);
        view->setLockMs(0);
        for (int row = 0; row < liveCount; ++row) {
            panels.append(new Panel);
            view->setIndexWidget(index(row), panels.last());
        }
        wait(200);
    }
    ~LiveRig() { QTest::mouseRelease(view->windowHandle(), Qt::LeftButton, {}, {1, 1}); }
    Q_DISABLE_COPY_MOVE(LiveRig)

    [[nodiscard]] QRect place(int slot) const { return {at(slot) - QPoint(30, 30), QSize(60, 60)}; }
    [[nodiscard]] QPoint titleAt(int slot) const { return at(slot) - QPoint(0, 16); }
    void down(QPoint point) const {
        QTest::mousePress(view->windowHandle(), Qt::LeftButton, {}, point);
    }
    void to(QPoint point, int ms = 200) const {
        QTest::mouseMove(view->windowHandle(), point);
        wait(ms);
    }
    void up(QPoint point) const {
        QTest::mouseRelease(view->windowHandle(), Qt::LeftButton, {}, point);
        wait(200);
    }
    void pull(QPoint from, QPoint onto) const {
        down(from);
        to(onto);
        up(onto);
    }
    [[nodiscard]] bool areAllInPlace() const {
        for (int row = 0; row < items.rowCount(); ++row) {
            const QWidget* widget = view->indexWidget(index(row));
            if (widget &&
                (!widget->isVisible() || widget->geometry() != view->visualRect(index(row))))
                return false;
        }
        return true;
    }
    [[nodiscard]] QColor colorAt(QPoint point) const {
        return view->viewport()->grab().toImage().pixelColor(point);
    }

    QStandardItemModel items;
    QList<QPointer<Panel>> panels;
};

} // namespace

class LiveTilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { failOnWarnings(); }

    void widgetsFollowADragAndKeepTheirState() {
        const LiveRig r(20, 20);
        QVERIFY(r.areAllInPlace());
        r.panels[0]->line->setText("kept");
        r.down(r.titleAt(0));
        r.to(r.titleAt(2) + QPoint(5, 3), 48);
        QCOMPARE(r.panels[0]->geometry(), r.place(2).translated(5, 3));
        QVERIFY(r.panels[2]->x() > r.place(0).x() && r.panels[2]->x() < r.place(2).x());
        r.up(r.titleAt(2));
        QCOMPARE(r.order().left(3), "CBA");
        QCOMPARE(r.view->indexWidget(r.index(2)), r.panels[0]);
        QCOMPARE(r.panels[0]->line->text(), "kept");
        QVERIFY(r.areAllInPlace());
    }

    void widgetsFollowEveryOtherChange_data() {
        QTest::addColumn<int>("animationMs");
        QTest::newRow("gliding") << 150;
        QTest::newRow("without motion") << 0;
    }
    void widgetsFollowEveryOtherChange() {
        QFETCH(int, animationMs);
        LiveRig r(24, 24);
        r.view->setAnimationMs(animationMs);
        const std::vector<std::pair<const char*, std::function<void()>>> changes{
            {"cancel",
             [&] {
                 r.view->setSelectedSlots(SlotSet::of({0, 1, 23}));
                 r.down(r.titleAt(0));
                 r.to(r.titleAt(6));
                 r.keys({Qt::Key_Escape});
                 r.up(r.titleAt(6));
             }},
            {"keys", [&] { r.keys({Qt::Key_Home, Qt::Key_Space, Qt::Key_End, Qt::Key_Space}); }},
            {"scroll", [&] { r.view->verticalScrollBar()->setValue(33); }},
            {"insert", [&] { r.items.insertRow(1, new QStandardItem("new")); }},
            {"remove", [&] { r.items.removeRow(3); }},
            {"sort", [&] { r.items.sort(0, Qt::DescendingOrder); }},
            {"span", [&] { r.items.item(2)->setData(QSize(2, 2), SpanRole); }},
            {"zoom", [&] { r.view->setZoom(0.7); }},
            {"resize", [&] { r.view->resize(400, 260); }},
            {"mirror", [&] { r.view->setLayoutDirection(Qt::RightToLeft); }},
            {"editor", [&] { r.view->edit(r.index(0)); }}};
        for (const auto& [name, change] : changes) {
            change();
            r.wait(0);
            r.wait(300);
            if (QWidget* editor = r.view->indexWidget(r.index(0)); qobject_cast<QLineEdit*>(editor))
                QTest::keyClick(editor, Qt::Key_Escape);
            QVERIFY2(r.areAllInPlace(), name);
        }
    }

    void aSubclassMayGiveWidgetsAsItHearsOfRows() {
        struct Subclass : TileGridView {
            void rowsInserted(const QModelIndex& parent, int first, int last) override {
                TileGridView::rowsInserted(parent, first, last);
                setIndexWidget(model()->index(first, 0), new QLabel);
            }
        };
        QStandardItemModel model(0, 1);
        Subclass view;
        view.setModel(&model);
        view.show();
        model.appendRow(new QStandardItem("A"));
        view.doItemsLayout();
        QCOMPARE(view.indexWidget(model.index(0, 0))->geometry(),
                 view.visualRect(model.index(0, 0)));
    }

    void aWidgetIsUsableAtRest() {
        const LiveRig r(4, 4);
        r.pull(r.at(0) + QPoint(0, 10), r.at(2));
        QCOMPARE(r.log, QStringList());
        QTest::keyClick(r.view->windowHandle(), Qt::Key_X);
        QTest::keyClick(r.view->windowHandle(), Qt::Key_Space);
        QCOMPARE(r.panels[0]->line->text(), "x ");
    }

    void aFocusableWidgetIsLiftedByKeyAndEnteredWithF2() {
        const LiveRig r(3, 0);
        auto* button = new QPushButton;
        r.view->setIndexWidget(r.index(1), button);
        for (const Qt::Key key :
             {Qt::Key_Home, Qt::Key_Right, Qt::Key_Space, Qt::Key_Right, Qt::Key_Space, Qt::Key_F2})
            QTest::keyClick(r.view->windowHandle(), key);
        QCOMPARE(r.order(), "ACB");
        QVERIFY(button->hasFocus());
    }

    void tabScrollsToAWidgetOutOfSight() {
        const LiveRig r(20, 20);
        r.panels[11]->line->setFocus();
        QTest::keyClick(r.view->windowHandle(), Qt::Key_Tab);
        QVERIFY(r.panels[12]->line->hasFocus());
        QVERIFY(r.view->viewport()->rect().contains(r.panels[12]->geometry()));
    }

    void aLiftedTileIsAboveEveryWidget() {
        const LiveRig r(4, 3);
        r.view->setCustomStrategy([](const Probe&, const QRectF&) { return std::optional<Hit>(); });
        r.down(r.titleAt(3));
        r.to(r.titleAt(1));
        QVERIFY(r.colorAt(r.titleAt(1)) != Qt::green);
        r.up(r.titleAt(1));
        QCOMPARE(r.colorAt(r.titleAt(1)), QColor(Qt::green));

        r.panels[0]->setPalette(QPalette(Qt::red, Qt::red));
        r.down(r.titleAt(0));
        r.to(r.titleAt(2));
        QCOMPARE(r.colorAt(r.titleAt(2)), QColor(Qt::red));
    }

    void aLiftRepaintsNoDistantWidget() {
        const LiveRig r(12, 11);
        auto* distant = new Panel;
        PaintCounter paints(distant);
        r.view->setIndexWidget(r.index(11), distant);
        r.wait(200);
        r.down(r.titleAt(0));
        r.wait(200);
        QVERIFY(std::exchange(paints.count, 0) > 0);
        r.to(r.titleAt(0) + QPoint(12, 0));
        QVERIFY(r.view->isDragging());
        QCOMPARE(paints.count, 0);
    }

    void theOthersOfAStackAreOutOfSight() {
        const LiveRig r(8, 8);
        r.view->setSelectedSlots(SlotSet::range(0, 2));
        r.down(r.titleAt(0));
        r.to(r.titleAt(5));
        QCOMPARE(r.panels[0]->geometry(), r.place(5));
        QVERIFY(!r.panels[1]->geometry().intersects(r.view->viewport()->rect()));
    }

    void aFoldedSectionHidesItsWidgets() {
        const LiveRig r(4, 4);
        r.items.item(0)->setData(true, SectionRole);
        for (const bool isFolded : {true, false}) {
            r.items.item(0)->setData(isFolded, FoldedRole);
            r.wait(300);
            QCOMPARE(r.panels[2]->isVisible(), !isFolded);
        }
        QVERIFY(r.areAllInPlace());
    }

    void aResizeHandleWorksOverAControl() {
        const LiveRig r(2, 2);
        r.view->setResizable(true);
        r.view->setSelectionMode(QAbstractItemView::NoSelection);
        const QPoint corner = r.place(0).bottomRight() - QPoint(3, 3);
        r.to(corner);
        QCOMPARE(r.view->viewport()->cursor().shape(), Qt::SizeFDiagCursor);
        r.down(corner);
        r.to(corner + QPoint(70, 70));
        QCOMPARE(r.panels[0]->size(), QSize(130, 130));
        r.up(corner + QPoint(70, 70));
        QCOMPARE(r.index(0).data(SpanRole), QSize(2, 2));
        QVERIFY(r.areAllInPlace());
    }

    void onlyTheHandleLiftsATile_data() {
        QTest::addColumn<bool>("isButton");
        QTest::newRow("painted") << false;
        QTest::newRow("a button") << true;
    }
    void onlyTheHandleLiftsATile() {
        QFETCH(bool, isButton);
        const LiveRig r(3, 0);
        r.view->setDragHandleFunction(
            [](const QModelIndex&, QSize tile) { return QRect(0, 0, tile.width(), 20); });
        if (isButton)
            r.view->setIndexWidget(r.index(0), new QPushButton);
        r.pull(r.at(0), r.at(2));
        QCOMPARE(r.log, QStringList());
        r.view->clearSelection();
        r.pull(r.titleAt(0), r.titleAt(2));
        QCOMPARE(r.order(), "CBA");
    }

    void aTapReachesAControl() {
        const LiveRig r(2, 0);
        auto* button = new QPushButton;
        r.view->setIndexWidget(r.index(1), button);
        const QSignalSpy clicks(button, &QPushButton::clicked);
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QTest::touchEvent(r.view->windowHandle(), screen.get()).press(0, r.at(1));
        QTest::touchEvent(r.view->windowHandle(), screen.get()).release(0, r.at(1));
        QCOMPARE(clicks.size(), 1);
    }

    void aWidgetMayGoMidDrag() {
        const LiveRig r(4, 4);
        r.view->setCurrentIndex(r.index(0));
        r.keys({Qt::Key_Space, Qt::Key_Right});
        delete r.panels[0];
        r.view->setIndexWidget(r.index(1), new Panel);
        r.wait(200);
        r.keys({Qt::Key_Space});
        r.wait(200);
        QCOMPARE(r.order(), "BACD");
        QVERIFY(r.areAllInPlace() && !r.panels[1]);
    }

    void aPersistentEditorFollowsItsTile() {
        const LiveRig r(3, 0);
        r.view->openPersistentEditor(r.index(2));
        r.down(r.at(0));
        r.to(r.at(2));
        QVERIFY(r.place(0).contains(r.view->indexWidget(r.index(2))->geometry().center()));
    }

    void theFactoryServesOnlyTheRowsInSight() {
        const LiveRig r(2000, 0);
        QList<int> asked;
        r.view->setWidgetFactory([&](const QModelIndex& index) {
            asked.append(index.row());
            return index.row() == 1 ? nullptr : new Panel;
        });
        const auto count = [&] { return r.view->findChildren<QLineEdit*>().size(); };
        r.wait(0);
        r.pull(r.titleAt(0), r.titleAt(2));
        QCOMPARE(r.order().left(3), "CBA");
        QCOMPARE(asked.count(0) + asked.count(1) + asked.count(2), 3);
        QVERIFY(!r.view->indexWidget(r.index(1)));

        const QPointer<QLineEdit> typedIn =
            r.view->indexWidget(r.index(3))->findChild<QLineEdit*>();
        typedIn->setFocus();
        for (int top = 100; top < 30'000; top += 2971) {
            r.view->verticalScrollBar()->setValue(top);
            r.wait(0);
            QVERIFY(count() <= 24);
            for (const int row : r.view->visibleRows().toVector())
                QVERIFY(row == 1 || r.view->indexWidget(r.index(row)));
        }
        QVERIFY(typedIn && r.areAllInPlace());
        r.view->setWidgetFactory({});
        r.wait(0);
        QCOMPARE(count(), 0);
    }

    void theFactoryStartsAgainAfterAReset() {
        Rig r("ABC");
        r.view->setWidgetFactory(
            [](const QModelIndex& index) { return new QLabel(index.data().toString()); });
        r.wait(0);
        r.model.reset("XY");
        r.wait(0);
        r.wait(0);
        QStringList texts;
        for (const QLabel* label : r.view->viewport()->findChildren<QLabel*>())
            texts.append(label->text());
        texts.sort();
        QCOMPARE(texts, (QStringList{"X", "Y"}));
    }
};

SWAPGRID_TEST(live_tiles_test, LiveTilesTest)
#include "live_tiles_test.moc"
