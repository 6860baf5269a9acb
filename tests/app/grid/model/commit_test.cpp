#include "app/grid/rig.h"
#include "grid/model/committer.h"
#include "test_program.h"

#include <QAbstractItemModelTester>
#include <QIdentityProxyModel>
#include <QLabel>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QStringListModel>
#include <QToolTip>
#include <QTreeView>

using namespace swapgrid;
using namespace swapgrid::rig;

namespace {

void addItems(QStandardItem& parent, const QString& letters) {
    for (const QChar letter : letters)
        parent.appendRow(new QStandardItem(letter));
}

QString lettersOf(const QAbstractItemModel& model, const QModelIndex& root = {}) {
    QString letters;
    for (int row = 0; row < model.rowCount(root); ++row)
        letters += model.index(row, 0, root).data().toString();
    return letters;
}

Reorder dragOf(int count, int from, int to, Mode mode = Mode::Swap) {
    return Reorder(count, {}, SlotSet::range(from, from + 1)).droppedOn(to, from, mode);
}

Reorder randomDrag(QRandomGenerator& random, int count) {
    const int grabbed = random.bounded(count);
    std::vector<int> carried;
    for (int row = 0; row < count; ++row) {
        if (row == grabbed || random.bounded(4) == 0)
            carried.push_back(row);
    }
    return Reorder(count, {}, SlotSet::of(carried))
        .droppedOn(random.bounded(count), grabbed, random.bounded(2) ? Mode::Swap : Mode::Insert);
}

/// Keeps tiles in the order of their columns, and refuses to write to one row of its source.
struct ByColumn : QSortFilterProxyModel {
    explicit ByColumn(QStandardItemModel& source) {
        for (int row = 0; row < source.rowCount(); ++row)
            source.item(row)->setData(QPoint(row, 0), CellRole);
        QSortFilterProxyModel::setSourceModel(&source);
        setSortRole(CellRole);
        QSortFilterProxyModel::sort(0);
    }
    [[nodiscard]] bool lessThan(const QModelIndex& a, const QModelIndex& b) const override {
        return a.data(CellRole).toPoint().x() < b.data(CellRole).toPoint().x();
    }
    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        return mapToSource(index).row() != lockedRow &&
               QSortFilterProxyModel::setData(index, value, role);
    }

    int lockedRow = -1;
};

} // namespace

class CommitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { failOnWarnings(); }

    void persistentIndexesFollowStandardItems_data() {
        QTest::addColumn<bool>("isNested");
        QTest::newRow("top level") << false;
        QTest::newRow("under a root") << true;
    }
    void persistentIndexesFollowStandardItems() {
        QFETCH(bool, isNested);
        QStandardItemModel model;
        QStandardItem* parent = model.invisibleRootItem();
        if (isNested) {
            addItems(*parent, "12");
            parent = model.item(1);
        }
        addItems(*parent, "ABCDEFGH");
        parent->setChild(2, 1, new QStandardItem("beside"));
        addItems(*parent->child(3), "xy");
        addItems(*parent->child(3)->child(1), "z");
        QList<QStandardItem*> items{parent->child(2, 1), parent->child(3)->child(1)->child(0)};
        for (int row = 0; row < 8; ++row)
            items.append(parent->child(row));
        QList<QPersistentModelIndex> kept;
        for (const QStandardItem* item : items)
            kept.append(item->index());

        const QAbstractItemModelTester tester(&model);
        const QSignalSpy removals(&model, &QAbstractItemModel::rowsRemoved);
        QRandomGenerator random(13);
        QString expected = "ABCDEFGH";
        for (int round = 0; round < 60; ++round) {
            const Reorder reorder = randomDrag(random, 8);
            reorder.apply(expected);
            QVERIFY(commitToModel(model, parent->index(), reorder));
            QCOMPARE(lettersOf(model, parent->index()), expected);
            for (int n = 0; n < items.size(); ++n)
                QCOMPARE(QModelIndex(kept[n]), items[n]->index());
        }
        QCOMPARE(removals.size(), 0);
    }

    void aTreeOnTheSameModelKeepsItsBranchesEditorsAndWidgets() {
        QStandardItemModel model;
        addItems(*model.invisibleRootItem(), "ABC");
        addItems(*model.item(0), "xy");
        QTreeView tree;
        tree.setModel(&model);
        tree.expand(model.index(0, 0));
        tree.openPersistentEditor(model.item(0)->child(1)->index());
        auto* label = new QLabel;
        tree.setIndexWidget(model.index(2, 0), label);
        Rig r;
        r.view->setModel(&model);
        r.drag(0, 2);
        QCOMPARE(r.order(), "CBA");
        QVERIFY(tree.isExpanded(model.index(2, 0)));
        QVERIFY(tree.isPersistentEditorOpen(model.item(2)->child(1)->index()));
        QCOMPARE(tree.indexWidget(model.index(0, 0)), label);
    }

    void hiddenRowsKeepTheirPlacesThroughAnyChainOfProxies() {
        const QString letters = "AxBCyzDEwF";
        QStandardItemModel items;
        addItems(*items.invisibleRootItem(), letters);
        QStringListModel strings(letters.split("", Qt::SkipEmptyParts));
        for (QAbstractItemModel* source : QList<QAbstractItemModel*>{&items, &strings}) {
            QSortFilterProxyModel inner;
            inner.setSourceModel(source);
            inner.setFilterRegularExpression("[^xy]");
            QIdentityProxyModel same;
            same.setSourceModel(&inner);
            QSortFilterProxyModel outer;
            outer.setSourceModel(&same);
            outer.setFilterRegularExpression("[A-Z]");
            const QPersistentModelIndex first = outer.index(0, 0);
            QRandomGenerator random(7);
            QString shown = "ABCDEF";
            for (int round = 0; round < 40; ++round) {
                const Reorder reorder = randomDrag(random, 6);
                reorder.apply(shown);
                QVERIFY(commitToModel(outer, {}, reorder));
                QCOMPARE(lettersOf(outer), shown);
                QCOMPARE(lettersOf(*source).replace(QRegularExpression("[A-Z]"), "."),
                         ".x..yz..w.");
                QCOMPARE(first.data(), "A");
            }
        }
    }

    void aFilterOverASourceThatRefusesHalfWayChangesNothing() {
        Letters source("AxByC");
        source.refusedMove = 1;
        QSortFilterProxyModel filter;
        filter.setSourceModel(&source);
        filter.setFilterRegularExpression("[A-Z]");
        QVERIFY(!commitToModel(filter, {}, dragOf(3, 0, 2)));
        QCOMPARE(source.letters, "AxByC");
    }

    void aProxyThatSortsIsKnownBeforehand() {
        QStringListModel source({"B", "A", "C"});
        QSortFilterProxyModel sorted;
        sorted.setSourceModel(&source);
        QSortFilterProxyModel outer;
        outer.setSourceModel(&sorted);
        QVERIFY(!isSortedByProxy(outer));
        sorted.sort(0);
        QVERIFY(isSortedByProxy(sorted) && isSortedByProxy(outer));
        QVERIFY(!commitToModel(outer, {}, dragOf(3, 0, 2)));
        QCOMPARE(lettersOf(source), "BAC");
    }

    void aReorderIsUndoneByItsInverseUnlessItsRowsAreGone() {
        QStandardItemModel model;
        addItems(*model.invisibleRootItem(), "ABCD");
        const Reorder reorder = dragOf(4, 0, 3, Mode::Insert);
        QVERIFY(commitToModel(model, {}, reorder));
        QCOMPARE(lettersOf(model), "BCDA");
        QVERIFY(commitToModel(model, {}, reorder.inverted()));
        QCOMPARE(lettersOf(model), "ABCD");
        model.removeRow(3);
        QVERIFY(!commitToModel(model, {}, reorder));
        QCOMPARE(lettersOf(model), "ABC");
    }

    void cellsAreCommittedAndUndoneThroughAProxyThatSorts() {
        QStandardItemModel source;
        addItems(*source.invisibleRootItem(), "ABC");
        ByColumn proxy(source);
        const CellChange change{{{0, {0, 0, 1, 1}, {4, 0, 2, 1}}, {1, {1, 0, 1, 1}, {3, 0, 1, 1}}}};
        proxy.lockedRow = 1;
        QVERIFY(!commitCellsToModel(proxy, {}, change));
        QCOMPARE(lettersOf(proxy), "ABC");
        QVERIFY(!source.item(0)->data(SpanRole).isValid());

        proxy.lockedRow = -1;
        const QSignalSpy writes(&source, &QAbstractItemModel::dataChanged);
        QVERIFY(commitCellsToModel(proxy, {}, change));
        QCOMPARE(lettersOf(proxy), "CBA");
        QCOMPARE(source.item(0)->data(SpanRole), QSize(2, 1));
        QCOMPARE(writes.size(), 3);
        QVERIFY(commitCellsToModel(proxy, {}, change.inverted()));
        QCOMPARE(lettersOf(proxy), "ABC");
        QCOMPARE(source.item(0)->data(SpanRole), QSize(1, 1));
    }

    void aResizeInTheFlowWritesNoCellAndAMissingRowNothing() {
        QStandardItemModel model;
        addItems(*model.invisibleRootItem(), "A");
        CellChange change{{{0, {0, 0, 1, 1}, {0, 0, 2, 2}}, {1, {1, 0, 1, 1}, {2, 0, 1, 1}}}};
        QVERIFY(!commitCellsToModel(model, {}, change));
        QVERIFY(!model.item(0)->data(SpanRole).isValid());
        change.moves.pop_back();
        QVERIFY(commitCellsToModel(model, {}, change, LayoutKind::Flow));
        QCOMPARE(model.item(0)->data(SpanRole), QSize(2, 2));
        QVERIFY(!model.item(0)->data(CellRole).isValid());
    }

    void aSortedModelRefusesAtTheLift() {
        QStringListModel source({"B", "A", "C"});
        QSortFilterProxyModel sorted;
        sorted.setSourceModel(&source);
        sorted.sort(0);
        Rig r;
        r.view->setModel(&sorted);
        r.carry(0, 2);
        QCOMPARE(r.log, QStringList{"refused"});
        r.move(r.at(1));
        r.release();
        QCOMPARE(r.selected(), "A");
        r.keys({Qt::Key_Space});
        QCOMPARE(r.log, (QStringList{"refused", "refused"}));

        // Its tiles may still be dragged out, but move none of the others.
        r.view->setDragDropMode(QAbstractItemView::DragOnly);
        r.carry(0, 2);
        QVERIFY(r.view->isDragging());
        QCOMPARE(r.preview(), "ABC");
        r.release();
        r.wait(200);

        r.view->setDragDropMode(QAbstractItemView::NoDragDrop);
        r.view->setCommitFunction([](const Reorder&) { return true; });
        r.carry(0, 2);
        QCOMPARE(r.preview(), "CBA");
    }

    void aCommitGivesItsOwnReason() {
        Rig r("ABC");
        const QSignalSpy refusals(r.view.get(), &TileGridView::dropRefused);
        r.view->setCommitFunction([&](const Reorder& reorder) {
            return reorder.destinationOf(0) == 2 && r.view->refuseCommit("C is <b>taken");
        });
        r.drag(0, 2);
        QCOMPARE(refusals.value(0).value(0), "C is <b>taken");
        QVERIFY(QToolTip::text().contains("&lt;b&gt;taken"));
        r.drag(0, 1);
        QCOMPARE(refusals.value(1).value(0), "This move is not possible here.");
        QCOMPARE(QToolTip::text(), "This move is not possible here.");
    }
};

SWAPGRID_TEST(commit_test, CommitTest)
#include "commit_test.moc"
