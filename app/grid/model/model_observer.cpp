#include "grid/model/model_observer.h"

#include "layout/cells/cell_packing.h"

#include <swapgrid/tile_grid_view.h>

#include <QAbstractProxyModel>
#include <QStandardItemModel>

#include <tuple>
#include <utility>

namespace swapgrid {
namespace {

constexpr int rowsReadFirst = 4096;
constexpr int rowsReadInAFrame = 16384;

constexpr std::array slotSets{&SlotAttributes::pinned, &SlotAttributes::undraggable,
                              &SlotAttributes::unselectable, &SlotAttributes::headings,
                              &SlotAttributes::folded};

void moveRange(SlotAttributes& attributes, int begin, int end, int to) {
    const Reorder move = Reorder(attributes.count, {}, SlotSet::range(begin, end)).gatheredAt(to);
    if (!move.isIdentity())
        attributes = reordered(attributes, move);
}

auto spansFrom(const SlotAttributes& attributes, int slot) {
    return std::ranges::partition_point(attributes.spans,
                                        [slot](const auto& span) { return span.slot < slot; });
}

/// `found` is from ModelObserver::readRange().
void replaceRange(SlotAttributes& attributes, int begin, int end, const SlotAttributes& found) {
    for (const auto set : slotSets)
        attributes.*set = (attributes.*set).without(SlotSet::range(begin, end)).united(found.*set);
    attributes.spans.insert(
        attributes.spans.erase(spansFrom(attributes, begin), spansFrom(attributes, end)),
        found.spans.begin(), found.spans.end());
    if (!found.cells.empty())
        std::ranges::copy(found.cells, attributes.cells.begin() + begin);
}

bool rangeEquals(const SlotAttributes& attributes, int begin, int end,
                 const SlotAttributes& found) {
    const auto isSame = [&](auto set) {
        return SlotSet::range(begin, end).intersected(attributes.*set) == found.*set;
    };
    return std::ranges::all_of(slotSets, isSame) &&
           std::equal(spansFrom(attributes, begin), spansFrom(attributes, end), found.spans.begin(),
                      found.spans.end()) &&
           (found.cells.empty() ||
            std::equal(found.cells.begin(), found.cells.end(), attributes.cells.begin() + begin));
}

/// Whether `index` is in one of these rows of `parent`, or under one.
bool isWithin(QModelIndex index, const QModelIndex& parent, int first, int last) {
    while (index.isValid() && index.parent() != parent)
        index = index.parent();
    return index.isValid() && index.row() >= first && index.row() <= last;
}

/// For rows that come in rising order.
void addRow(std::vector<SlotSet::Range>& ranges, int row) {
    if (ranges.empty() || ranges.back().end != row)
        ranges.push_back({row, row});
    ++ranges.back().end;
}

bool hasDragFlags(Qt::ItemFlags flags) {
    return flags.testAnyFlags(Qt::ItemIsDragEnabled | Qt::ItemIsDropEnabled);
}

} // namespace

void ModelObserver::setModel(QAbstractItemModel* model) {
    begin(Change::Reset);
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    m_root = QModelIndex();
    m_rowsRead = 0;
    m_usesDragFlags = qobject_cast<QStandardItemModel*>(model) != nullptr;
    if (model) {
        using Model = QAbstractItemModel;
        connect(model, &Model::modelAboutToBeReset, this, [this] { begin(Change::Reset); });
        connect(model, &Model::modelReset, this, [this] { end(); });
        connect(model, &Model::dataChanged, this,
                [this](const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) {
                    if (covers(first, last))
                        rowsEdited(first.row(), last.row(), roles);
                });
        watchRows();
        watchColumns();
        watchLayout();
    }
    end();
}

void ModelObserver::watchDeletion() {
    if (m_model)
        connect(m_model, &QObject::destroyed, this, [this] { setModel(nullptr); });
}

void ModelObserver::setRoot(const QModelIndex& root) {
    begin(Change::Reset);
    m_root = root;
    end();
}

void ModelObserver::setColumn(int column) {
    begin(Change::Reset);
    m_column = column;
    end();
}

void ModelObserver::watchLayout() {
    using Model = QAbstractItemModel;
    connect(m_model, &Model::layoutAboutToBeChanged, this,
            [this](const QList<QPersistentModelIndex>& parents, Model::LayoutChangeHint hint) {
                // A model that sorts a branch may sort all that lies under it too.
                const auto holdsRoot = [this](const QModelIndex& parent) {
                    return !parent.isValid() ||
                           isWithin(m_root, parent.parent(), parent.row(), parent.row());
                };
                m_isLayoutChangeElsewhere =
                    !parents.isEmpty() && std::ranges::none_of(parents, holdsRoot);
                if (m_isLayoutChangeElsewhere)
                    return;
                begin(Change::Rows);
                // QSortFilterProxyModel::invalidate() filters anew with no other signal.
                if (parents.isEmpty() && hint == Model::NoLayoutChangeHint &&
                    qobject_cast<QAbstractProxyModel*>(m_model))
                    Q_EMIT rowsMayGo(0, m_model->rowCount(m_root) - 1);
            });
    connect(m_model, &Model::layoutChanged, this, [this] {
        if (!std::exchange(m_isLayoutChangeElsewhere, false))
            end();
    });
}

void ModelObserver::watchRows() {
    using Model = QAbstractItemModel;
    connect(m_model, &Model::rowsAboutToBeInserted, this,
            [this](const QModelIndex& parent, int first) {
                if (m_root == parent)
                    begin(first == m_model->rowCount(parent) ? Change::Append : Change::Rows);
            });
    connect(m_model, &Model::rowsAboutToBeRemoved, this,
            [this](const QModelIndex& parent, int first, int last) {
                if (isWithin(m_root, parent, first, last))
                    setRoot({});
                if (m_root == parent) {
                    begin(Change::Rows);
                    Q_EMIT rowsMayGo(first, last);
                }
            });
    connect(m_model, &Model::rowsAboutToBeMoved, this,
            [this](const QModelIndex& from, int, int, const QModelIndex& to) {
                if (m_root == from || m_root == to)
                    begin(Change::Rows);
            });
    connect(m_model, &Model::rowsInserted, this, &ModelObserver::rowsInserted);
    connect(m_model, &Model::rowsRemoved, this, &ModelObserver::rowsRemoved);
    connect(m_model, &Model::rowsMoved, this, &ModelObserver::rowsMoved);
}

void ModelObserver::rowsInserted(const QModelIndex& parent, int first, int last) {
    if (m_root != parent)
        return;
    Q_EMIT rowsSpliced(first, 0, last + 1 - first);
    end([&](SlotAttributes& attributes) {
        const int appended = std::exchange(attributes.count, attributes.count + last + 1 - first);
        if (m_readsCells)
            attributes.cells.resize(attributes.count);
        moveRange(attributes, appended, attributes.count, first);
        replaceRange(attributes, first, last + 1, readRange(first, last + 1));
    });
}

void ModelObserver::rowsRemoved(const QModelIndex& parent, int first, int last) {
    if (m_root != parent)
        return;
    Q_EMIT rowsSpliced(first, last + 1 - first, 0);
    end([&](SlotAttributes& attributes) {
        replaceRange(attributes, first, last + 1, {});
        moveRange(attributes, first, last + 1, attributes.count);
        attributes.count -= last + 1 - first;
        if (m_readsCells)
            attributes.cells.resize(attributes.count);
    });
}

void ModelObserver::rowsMoved(const QModelIndex& from, int first, int last, const QModelIndex& to,
                              int row) {
    const int start = row > last ? row - (last + 1 - first) : row;
    if (m_root == from && m_root == to) {
        Q_EMIT rowsShifted(
            Reorder(m_model->rowCount(to), {}, SlotSet::range(first, last + 1)).gatheredAt(start));
        end([&](SlotAttributes& attributes) { moveRange(attributes, first, last + 1, start); });
    } else if (m_root == from || m_root == to) {
        end();
    }
}

void ModelObserver::watchColumns() {
    using Model = QAbstractItemModel;
    const auto endIfShown = [this](const QModelIndex& parent, int first) {
        if (m_root == parent && first <= m_column)
            end();
    };
    connect(m_model, &Model::columnsInserted, this, endIfShown);
    connect(m_model, &Model::columnsRemoved, this, endIfShown);
}

void ModelObserver::setSpecialRowsFunction(std::function<SlotSet()> specialRows) {
    begin(Change::Reset);
    m_specialRows = std::move(specialRows);
    end();
}

void ModelObserver::setReadsCells(bool reads) {
    if (reads == m_readsCells)
        return;
    begin(Change::Rows);
    m_readsCells = reads;
    end();
}

std::shared_ptr<const SlotAttributes> ModelObserver::attributes() {
    return attributesUpTo(std::numeric_limits<int>::max());
}

std::shared_ptr<const SlotAttributes> ModelObserver::attributesUpTo(int end) {
    if (hasUnreadRows() && end > m_rowsRead && !m_changing)
        extendAttributes(std::min(end, m_attributes->count));
    if (!m_attributes) {
        const int count = m_model ? m_model->rowCount(m_root) : 0;
        const bool readsAll = m_changing || m_readsCells || m_specialRows;
        m_rowsRead = readsAll ? count : std::min(count, std::max({end, m_rowsRead, rowsReadFirst}));
        auto found = std::make_shared<SlotAttributes>(readRange(0, m_rowsRead));
        found->count = count;
        if (m_changing)
            return found;
        m_attributes = std::move(found);
    }
    // A heading shows the size of its section, which may end anywhere.
    const bool needsAll = hasUnreadRows() && !m_attributes->headings.isEmpty() && !m_changing;
    return needsAll ? attributes() : m_attributes;
}

void ModelObserver::readUpTo(int end) {
    if (!m_changing)
        std::ignore = attributesUpTo(end);
}

void ModelObserver::readFurther() {
    if (hasUnreadRows())
        readUpTo(m_rowsRead + rowsReadInAFrame);
}

void ModelObserver::extendAttributes(int end) {
    const int begin = std::exchange(m_rowsRead, end);
    const bool usedDragFlags = m_usesDragFlags;
    const SlotAttributes found = readRange(begin, end);
    if (usedDragFlags != m_usesDragFlags) {
        m_attributes = nullptr;
    } else if (rangeEquals(*m_attributes, begin, end, found)) {
        return;
    } else {
        m_attributes = std::make_shared<SlotAttributes>(*m_attributes);
        replaceRange(*m_attributes, begin, end, found);
    }
    Q_EMIT foundSpecialRows();
}

QModelIndex ModelObserver::indexOf(int row) const {
    return m_model && m_model->hasIndex(row, m_column, m_root)
               ? m_model->index(row, m_column, m_root)
               : QModelIndex();
}

int ModelObserver::rowOf(const QModelIndex& index) const {
    const bool isOurs = m_model && index.model() == m_model && index.column() == m_column;
    return isOurs && m_root == index.parent() ? index.row() : -1;
}

bool ModelObserver::covers(const QModelIndex& topLeft, const QModelIndex& bottomRight) const {
    return m_model && topLeft.model() == m_model && topLeft.column() <= m_column &&
           m_column <= bottomRight.column() && m_root == topLeft.parent();
}

void ModelObserver::begin(Change change) {
    Q_EMIT aboutToChange(change);
    m_change = change;
    // A Qt slot that is told of a change before this observer may make a second one. Neither can
    // then be applied step by step, so all rows are read again.
    if (std::exchange(m_changing, true))
        m_attributes = nullptr;
}

void ModelObserver::end(const std::function<void(SlotAttributes&)>& edit) {
    // No begin() is pending after a nested change, or if the model announces one only afterwards.
    if (!m_changing) {
        begin(Change::Reset);
        m_attributes = nullptr;
    }
    // An edit would shift unread rows in among the others.
    if (hasUnreadRows())
        m_attributes = nullptr;
    const bool usedDragFlags = m_usesDragFlags;
    if (edit && m_attributes && !m_specialRows) {
        // A layout may hold the attributes. If none does, a run of changes needs no copies.
        if (m_attributes.use_count() > 1)
            m_attributes = std::make_shared<SlotAttributes>(*m_attributes);
        edit(*m_attributes);
        m_rowsRead = m_attributes->count;
    }
    if (!edit || m_specialRows || usedDragFlags != m_usesDragFlags)
        m_attributes = nullptr;
    if (!edit || m_change == Change::Reset)
        Q_EMIT rowsRearranged();
    m_changing = false;
    Q_EMIT changed(m_change);
}

void ModelObserver::rowsEdited(int first, int last, const QList<int>& roles) {
    // QStandardItem reports a change of flags under the role just below Qt::UserRole.
    const auto matters = [](int role) {
        return role == Qt::UserRole - 1 || (role >= PinnedRole && role <= FoldedRole);
    };
    if (!m_attributes || m_changing)
        return;
    if (!roles.isEmpty() && std::ranges::none_of(roles, matters))
        return;
    const bool usedDragFlags = m_usesDragFlags;
    const SlotAttributes found = readRange(first, last + 1);
    if (rangeEquals(*m_attributes, first, last + 1, found) && usedDragFlags == m_usesDragFlags)
        return;
    SlotAttributes withOldFlags = found;
    withOldFlags.undraggable =
        m_attributes->undraggable.intersected(SlotSet::range(first, last + 1));
    withOldFlags.unselectable =
        m_attributes->unselectable.intersected(SlotSet::range(first, last + 1));
    begin(rangeEquals(*m_attributes, first, last + 1, withOldFlags) ? Change::Flags : Change::Rows);
    if (usedDragFlags == m_usesDragFlags)
        end([&](SlotAttributes& attributes) { replaceRange(attributes, first, last + 1, found); });
    else
        end();
}

SlotAttributes ModelObserver::readRange(int begin, int end) {
    SlotSet rows = SlotSet::range(begin, end);
    if (m_specialRows && m_model) {
        const SlotSet special = m_specialRows();
        rows = rows.intersected(special);
        // If an ordinary row has drag flags, a special row that lacks them is meant to stay put.
        m_usesDragFlags = m_usesDragFlags || hasDragFlags(indexOf(special.nthAbsent(0)).flags());
    }
    SlotAttributes found = read(rows);
    for (int row = begin; m_readsCells && row < end; ++row) {
        const QVariant cell = m_model->index(row, m_column, m_root).data(CellRole);
        found.cells.push_back(cell.canConvert<QPoint>() ? cell.toPoint() : noCell);
    }
    return found;
}

SlotAttributes ModelObserver::read(const SlotSet& rows) {
    SlotAttributes found;
    std::vector<int> pinned;
    std::vector<int> undraggable;
    std::vector<int> headings;
    std::vector<SlotSet::Range> withoutDragFlag;
    std::vector<SlotSet::Range> unselectable;
    for (const SlotSet::Range& range : rows.ranges()) {
        for (int row = range.begin; row < range.end; ++row) {
            const QModelIndex index = m_model->index(row, m_column, m_root);
            const Qt::ItemFlags flags = m_model->flags(index);
            m_usesDragFlags = m_usesDragFlags || hasDragFlags(flags);
            if (!flags.testFlag(Qt::ItemIsDragEnabled))
                addRow(withoutDragFlag, row);
            if (!flags.testFlags(Qt::ItemIsSelectable | Qt::ItemIsEnabled))
                addRow(unselectable, row);
            if (!flags.testFlag(Qt::ItemIsEnabled) || index.data(EmptyRole).toBool())
                undraggable.push_back(row);
            if (index.data(PinnedRole).toBool())
                pinned.push_back(row);
            if (index.data(SectionRole).toBool())
                headings.push_back(row);
            const QSize span = index.data(SpanRole).toSize().expandedTo({1, 1});
            if (span != QSize(1, 1))
                found.spans.push_back({row, span.boundedTo({maxSpan, maxSpan})});
        }
    }
    found.pinned = SlotSet::of(pinned);
    found.headings = SlotSet::of(headings);
    std::erase_if(headings, [this](int row) { return !indexOf(row).data(FoldedRole).toBool(); });
    found.folded = SlotSet::of(headings);
    found.unselectable = SlotSet(unselectable);
    // A model that never mentions dragging, as QAbstractListModel does not, forbids none.
    found.undraggable =
        SlotSet::of(undraggable).united(m_usesDragFlags ? SlotSet(withoutDragFlag) : SlotSet());
    return found;
}

} // namespace swapgrid
