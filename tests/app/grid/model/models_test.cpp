#include "app/grid/rig.h"
#include "test_program.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QStringListModel>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

void addItems(QStandardItem& parent, const QString& letters) {
    for (const QChar letter : letters)
        parent.appendRow(new QStandardItem(letter));
}

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { failOnWarnings(); }

    void aStringListNeedsNoGlue() {
        QStringListModel model({"A", "B", "C", "D", "E"});
        Rig r;
        r.view->setModel(&model);
        r.drag(0, 4);
        QCOMPARE(r.order(), "EBCDA");
        r.view->setMode(Mode::Insert);
        r.drag(3, 0);
        QCOMPARE(r.order(), "DEBCA");
    }

    void standardItemsKeepTheirRolesColumnsAndChildren() {
        QStandardItemModel model;
        addItems(*model.invisibleRootItem(), "ABC");
        QStandardItem* first = model.item(0);
        first->setData(7, Qt::UserRole);
        addItems(*first, "xy");
        model.setItem(0, 1, new QStandardItem("beside"));
        model.setVerticalHeaderLabels({"a", "b", "c"});
        Rig r;
        r.view->setModel(&model);
        r.drag(0, 2);
        QCOMPARE(r.order(), "CBA");
        QCOMPARE(model.item(2), first);
        QCOMPARE(first->data(Qt::UserRole), 7);
        QCOMPARE(first->rowCount(), 2);
        QCOMPARE(model.headerData(0, Qt::Vertical), "c");
        QCOMPARE(model.headerData(2, Qt::Vertical), "a");
        QCOMPARE(model.index(2, 1).data(), "beside");
        QVERIFY(!model.index(0, 1).data().isValid() && !r.index(0).data(Qt::UserRole).isValid());
        QCOMPARE(r.selected(), "A");
    }

    void aModelMayMoveOneRowAtATimeOrRefuseHalfWay() {
        for (const int refusedMove : {0, 1, 2, 3, -1}) {
            Rig r("ABCDEFGH");
            const QAbstractItemModelTester tester(&r.model);
            r.model.mostAtOnce = 1;
            r.model.refusedMove = refusedMove;
            r.view->setSelectedSlots(SlotSet::range(0, 2));
            if (refusedMove >= 0)
                QTest::ignoreMessage(QtWarningMsg, QRegularExpression("did not move the rows"));
            r.drag(0, 6);
            QCOMPARE(r.order(), refusedMove < 0 ? "GHCDEFAB" : "ABCDEFGH");
            QCOMPARE(r.log.last(), refusedMove < 0 ? "dropped" : "refused");
            QCOMPARE(r.selected(), "AB");
            QCOMPARE(r.seen("A"), r.at(refusedMove < 0 ? 6 : 0));
        }
    }

    void aModelThatCannotMoveRowsIsRefused() {
        Rig r("ABCD");
        r.model.mostAtOnce = 0;
        const QSignalSpy refusals(r.view.get(), &TileGridView::dropRefused);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("Implement moveRows"));
        r.drag(0, 3);
        QCOMPARE(r.order(), "ABCD");
        QCOMPARE(refusals.value(0).value(0), "This move is not possible here.");
    }

    void aFilterNeedsNoGlue() {
        QStringListModel source({"A", "x", "B", "C", "y", "D"});
        QSortFilterProxyModel filter;
        filter.setSourceModel(&source);
        filter.setFilterRegularExpression("[A-Z]");
        Rig r;
        r.view->setModel(&filter);
        r.drag(0, 3);
        QCOMPARE(source.stringList().join(""), "DxBCyA");
        r.view->setMode(Mode::Insert);
        r.drag(0, 2);
        QCOMPARE(source.stringList().join(""), "BxCDyA");
        QCOMPARE(r.selected(), "D");
    }

    void rowsFetchedDuringADragBecomeTargets() {
        struct Fetching : Letters {
            using Letters::Letters;
            [[nodiscard]] bool canFetchMore(const QModelIndex&) const override {
                return letters.size() < 52;
            }
            void fetchMore(const QModelIndex&) override {
                for (int n = 0; n < 8 && canFetchMore({}); ++n)
                    insert(static_cast<int>(letters.size()), u'N');
            }
        } model(QString(alphabet).left(20));
        Rig r;
        r.view->setModel(&model);
        r.wait(0);
        r.carry(0, 5);
        r.move({250, 215});
        for (int turn = 0; turn < 20; ++turn)
            r.wait(200);
        r.move(r.at(51));
        r.release();
        QCOMPARE(r.log, (QStringList{"started", "dropped"}));
        QCOMPARE(model.letters.indexOf(u'A'), 51);
    }

    void anAppendedRowEndsNoPressOrRubberBand() {
        Rig r("ABC");
        r.press(r.at(0));
        r.model.insert(3, u'D');
        r.move(r.at(3));
        r.release();
        r.wait(200);
        QCOMPARE(r.order(), "DBCA");
        r.press(r.at(1) + QPoint(0, 35));
        r.move(r.at(1));
        r.model.insert(4, u'E');
        r.move(r.at(2));
        r.release();
        QCOMPARE(r.selected(), "BC");
    }

    void aHeadingIsABandOrALabelWithItsCount() {
        QStandardItemModel model;
        addItems(*model.invisibleRootItem(), "HAB");
        model.item(0)->setData(true, SectionRole);
        model.item(0)->setBackground(Qt::darkBlue);
        TileGridView view;
        view.setAnimationMs(0);
        view.setModel(&model);
        view.resize(900, 400);
        view.show();
        for (const HeadingPlace place : {HeadingPlace::Above, HeadingPlace::Beside}) {
            view.setHeadingPlace(place);
            const auto heading = [&] {
                return view.viewport()->grab(view.visualRect(model.index(0, 0))).toImage();
            };
            const QImage before = heading();
            QCOMPARE(before.pixelColor(before.width() / 2, 5), QColor(Qt::darkBlue));
            addItems(*model.invisibleRootItem(), "C");
            QCOMPARE(heading().size(), before.size());
            QVERIFY(heading() != before);
        }
    }

    void aCommitThatResetsTheModelKeepsTheScrollingAndTheSelection() {
        Rig r;
        r.view->setCommitFunction([&](const Reorder& reorder) {
            QString letters = r.model.letters;
            reorder.apply(letters);
            r.model.reset(letters);
            return true;
        });
        r.view->verticalScrollBar()->setValue(210);
        r.drag(16, 17);
        QCOMPARE(r.order().mid(16, 2), "RQ");
        QCOMPARE(r.scrolled(), 210);
        QCOMPARE(r.selected(), "Q");
    }

    void flagsAndRolesAreFollowedAsTheyChange() {
        QStandardItemModel model;
        addItems(*model.invisibleRootItem(), "ABCD");
        Rig r;
        r.view->setModel(&model);
        r.view->setSelectionMode(QAbstractItemView::SingleSelection);
        r.wait(0);
        model.item(0)->setDragEnabled(false);
        model.item(1)->setEnabled(false);
        model.item(2)->setData(true, PinnedRole);
        for (const int slot : {0, 1, 2})
            r.drag(slot, 3);
        QCOMPARE(r.log, QStringList());
        QVERIFY(!r.painted("B").state.testFlag(QStyle::State_Enabled));
        model.item(0)->setDragEnabled(true);
        r.drag(0, 3);
        QCOMPARE(r.order(), "DBCA");
        model.item(0)->setData(QSize(2, 2), SpanRole);
        QCOMPARE(r.view->visualRect(r.index(0)), QRect(10, 10, 130, 130));
        model.insertRow(0, new QStandardItem("E"));
        QCOMPARE(r.view->visualRect(r.index(1)), QRect(80, 10, 130, 130));
        model.removeRow(1);
        QCOMPARE(r.view->visualRect(r.index(1)), QRect(80, 10, 60, 60));
    }

    void aRowThatCannotBeSelectedNeitherLooksSelectedNorComesAlong() {
        QStandardItemModel model;
        addItems(*model.invisibleRootItem(), "ABC");
        model.item(1)->setSelectable(false);
        Rig r;
        r.view->setModel(&model);
        r.view->selectAll();
        QVERIFY(r.painted("A").state.testFlag(QStyle::State_Selected));
        QVERIFY(!r.painted("B").state.testFlag(QStyle::State_Selected));
        QCOMPARE(r.selected(), "AC");
        r.drag(0, 1);
        QCOMPARE(r.order(), "BAC");
    }

    void aSpecialRowMayBeTheOnlyOneThatCannotBeDragged() {
        struct Model : Letters {
            using Letters::Letters;
            [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
                return Letters::flags(index).setFlag(Qt::ItemIsDragEnabled, index.row() != 0);
            }
        } model("ABC");
        Rig r;
        r.view->setSpecialRowsFunction([] { return SlotSet::range(0, 1); });
        r.view->setModel(&model);
        r.drag(0, 2);
        QCOMPARE(r.log, QStringList());
    }

    void aSlotMayAnswerOneChangeWithAnother() {
        QStandardItemModel model;
        addItems(*model.invisibleRootItem(), "A");
        connect(&model, &QStandardItemModel::rowsRemoved, [&] {
            if (model.rowCount() == 0)
                addItems(*model.invisibleRootItem(), "N");
        });
        connect(&model, &QStandardItemModel::rowsInserted, [&] {
            if (model.rowCount() > 3)
                model.removeRow(0);
        });
        Rig r;
        r.view->setModel(&model);
        r.view->setMode(Mode::Insert);
        r.wait(0);
        model.removeRow(0);
        r.wait(200);
        addItems(*model.invisibleRootItem(), "BC");
        r.wait(200);
        r.drag(0, 3);
        QCOMPARE(r.order(), "BCN");
        addItems(*model.invisibleRootItem(), "D");
        r.wait(200);
        r.drag(2, 0);
        QCOMPARE(r.order(), "DCN");
    }

    void aResetKeepsTheScrollingAndAnotherModelDoesNot() {
        Letters other(alphabet);
        Rig r;
        r.view->verticalScrollBar()->setValue(140);
        r.model.reset(QString(alphabet).chopped(1));
        r.wait(0);
        QCOMPARE(r.scrolled(), 140);
        r.view->setModel(&other);
        QCOMPARE(r.scrolled(), 0);
    }

    void styleSheetsAndRowDelegatesAreUsed() {
        Letters model("ABC");
        Spy spy;
        TileGridView view;
        view.setModel(&model);
        view.setItemDelegateForRow(2, &spy);
        view.setStyleSheet("QAbstractItemView { background: blue }"
                           "swapgrid--TileGridView::item { background: red }"
                           "swapgrid--TileGridView::item:selected { background: lime }");
        view.setSelectedSlots(SlotSet::range(1, 2));
        view.resize(600, 200);
        view.show();
        const QImage image = view.viewport()->grab().toImage();
        const auto colorOf = [&](int row) {
            return image.pixelColor(view.visualRect(model.index(row)).topLeft() + QPoint(20, 20));
        };
        QCOMPARE(image.pixelColor(2, 2), QColor(Qt::blue));
        QCOMPARE(colorOf(0), QColor(Qt::red));
        QCOMPARE(colorOf(1), QColor(Qt::green));
        QCOMPARE(spy.painted.size(), 1U);
        QCOMPARE(spy.last, "C");
    }

    void theDefaultCardFitsItsPictureAndKeepsItsTitleReadable() {
        QStandardItemModel model;
        addItems(*model.invisibleRootItem(), "W");
        QPixmap picture(600, 600);
        picture.fill(Qt::red);
        model.item(0)->setData(picture, Qt::DecorationRole);
        model.item(0)->setBackground(Qt::darkBlue);
        model.item(0)->setFont(QFont(QString(), 20, QFont::Bold));
        TileGridView view;
        view.setModel(&model);
        view.selectAll();
        view.show();
        const auto card = [&] {
            return view.viewport()->grab(view.visualRect(model.index(0, 0))).toImage();
        };
        const QImage plain = card();
        QCOMPARE(plain.pixelColor(80, 50), QColor(Qt::red));
        QCOMPARE(plain.pixelColor(20, 50), QColor(Qt::darkBlue));
        bool hasWhite = false;
        for (int y = 110; y < 150; ++y) {
            for (int x = 60; x < 100; ++x)
                hasWhite = hasWhite || plain.pixelColor(x, y) == Qt::white;
        }
        QVERIFY(hasWhite);
        view.setStyleSheet("QMenu::item { color: red }");
        QCOMPARE(card(), plain);
    }

    void aRootIndexShowsItsChildrenUntilItIsRemoved() {
        QStandardItemModel model;
        addItems(*model.invisibleRootItem(), "XY");
        addItems(*model.item(1), "ABCD");
        Rig r;
        r.view->setModel(&model);
        r.view->setRootIndex(model.index(1, 0));
        r.carry(0, 3);
        model.insertRow(0, new QStandardItem("W"));
        r.release();
        r.wait(200);
        QCOMPARE(r.order(), "DBCA");
        r.carry(0, 3);
        model.removeRow(2);
        QCOMPARE(r.log.last(), "cancelled");
        r.release();
        r.wait(200);
        r.drag(0, 1);
        QCOMPARE(r.order(), "XW");
    }

    void rowsThatGetTheirFirstColumnLaterCanBeDragged() {
        QStandardItemModel model(3, 0);
        Rig r;
        r.view->setModel(&model);
        r.wait(0);
        model.setColumnCount(1);
        r.drag(0, 2);
        QCOMPARE(r.log, (QStringList{"started", "dropped"}));
    }
};

SWAPGRID_TEST(models_test, ModelsTest)
#include "models_test.moc"
