#pragma once

#include "layout/slot_attributes.h"

#include <QAbstractItemModel>
#include <QPersistentModelIndex>
#include <QPointer>

#include <functional>
#include <limits>
#include <memory>

namespace swapgrid {

/// Keeps the SlotAttributes of a model's rows. It reads every row once, and from then on only those
/// that are inserted or changed. The rows that nobody has asked about yet wait, and count as
/// ordinary tiles meanwhile.
///
/// Every change, whichever signals the model uses for it, goes through begin() and end(). begin()
/// emits aboutToChange() while the rows are still as they were. end() applies the change to the
/// attributes, or forgets them if it cannot, and emits changed().
class ModelObserver : public QObject {
    Q_OBJECT

public:
    enum class Change {
        Append,
        Flags, ///< only which rows can be grabbed or selected
        Rows,
        Reset,
    };

    void setModel(QAbstractItemModel* model);
    /// Call it after QAbstractItemView::setModel(), so that the base class has let go of a deleted
    /// model by the time changed() is emitted.
    void watchDeletion();
    void setRoot(const QModelIndex& root);
    [[nodiscard]] int column() const { return m_column; }
    void setColumn(int column);
    void setSpecialRowsFunction(std::function<SlotSet()> specialRows);
    /// Whether CellRole is read, which has to be asked of every row.
    void setReadsCells(bool reads);

    /// The attributes of all rows: the same pointer for as long as nothing changes.
    [[nodiscard]] std::shared_ptr<const SlotAttributes> attributes();
    /// As attributes(), but in a large model the rows from `end` on may be unread.
    [[nodiscard]] std::shared_ptr<const SlotAttributes> attributesUpTo(int end);
    /// Makes sure that the rows before `end` have been read.
    void readUpTo(int end);
    void readAll() { readUpTo(std::numeric_limits<int>::max()); }
    /// Reads as many of the unread rows as a frame has time for.
    void readFurther();
    [[nodiscard]] bool hasUnreadRows() const {
        return m_attributes && m_rowsRead < m_attributes->count;
    }
    /// Between aboutToChange() and changed(), the model may be in either state.
    [[nodiscard]] bool isChanging() const { return m_changing; }
    /// Invalid for a row that is not there.
    [[nodiscard]] QModelIndex indexOf(int row) const;
    /// -1 for an index that is not one of the slots.
    [[nodiscard]] int rowOf(const QModelIndex& index) const;
    /// Whether the range lies under the root and includes the column.
    [[nodiscard]] bool covers(const QModelIndex& topLeft, const QModelIndex& bottomRight) const;

Q_SIGNALS:
    void aboutToChange(swapgrid::ModelObserver::Change change);
    /// After aboutToChange(), if these rows are going, or if a filter may hide any of them.
    void rowsMayGo(int first, int last);
    /// Before changed(), these tell what became of the rows, for whatever is kept by row number.
    void rowsSpliced(int first, int removed, int inserted);
    void rowsShifted(const swapgrid::Reorder& move);
    void rowsRearranged(); ///< in a way that cannot be followed
    void changed(swapgrid::ModelObserver::Change change);
    /// Rows that were unread have turned out not to be ordinary. The model has not changed.
    void foundSpecialRows();

private:
    void watchRows();
    void watchColumns();
    void watchLayout();
    void extendAttributes(int end);
    void begin(Change change);
    /// Ends a change with `edit` applied to the attributes, or with them forgotten if it is null.
    void end(const std::function<void(SlotAttributes&)>& edit = {});
    void rowsInserted(const QModelIndex& parent, int first, int last);
    void rowsRemoved(const QModelIndex& parent, int first, int last);
    void rowsMoved(const QModelIndex& from, int first, int last, const QModelIndex& to, int row);
    void rowsEdited(int first, int last, const QList<int>& roles);
    /// The result's `cells` begin with row `begin`; its other lists hold true model rows.
    [[nodiscard]] SlotAttributes readRange(int begin, int end);
    [[nodiscard]] SlotAttributes read(const SlotSet& rows);

    QPointer<QAbstractItemModel> m_model;
    QPersistentModelIndex m_root;
    std::function<SlotSet()> m_specialRows;
    std::shared_ptr<SlotAttributes> m_attributes; // null until needed
    int m_rowsRead = 0; // from the top. After a reset as many are read again at once
    int m_column = 0;
    Change m_change = Change::Reset; // the one in progress, or the last
    bool m_isLayoutChangeElsewhere = false;
    bool m_readsCells = false;
    bool m_usesDragFlags = false;
    bool m_changing = false;
};

} // namespace swapgrid
