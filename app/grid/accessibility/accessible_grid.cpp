#include "grid/accessibility/accessible_grid.h"

#include <swapgrid/tile_grid_view.h>

#include "layout/grid_metrics.h"

#include <QPointer>

#include <utility>

namespace swapgrid {
namespace {

int rowCountOf(const TileGridView& view) {
    return view.model() ? view.model()->rowCount(view.rootIndex()) : 0;
}

QModelIndex indexIn(const TileGridView& view, int row) {
    return row >= 0 && row < rowCountOf(view)
               ? view.model()->index(row, view.modelColumn(), view.rootIndex())
               : QModelIndex();
}

} // namespace

/// The interface of one model row. It keeps no data, so it describes whichever tile is in that row.
class AccessibleGrid::Tile : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    Tile(TileGridView* view, int row) : m_view(view), m_row(row) {}

    [[nodiscard]] int position() const { return isValid() ? m_view->positionOf(index()) : -1; }
    /// `news` replaces the tile's description until it is set to nothing.
    void setNews(const QString& news) { m_news = news; }

    [[nodiscard]] bool isValid() const override { return index().isValid(); }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QWindow* window() const override { return m_view ? parent()->window() : nullptr; }
    [[nodiscard]] QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(m_view);
    }
    /// A live tile's one child is its widget.
    [[nodiscard]] QAccessibleInterface* child(int number) const override {
        return number == 0 && isValid()
                   ? QAccessible::queryAccessibleInterface(m_view->indexWidget(index()))
                   : nullptr;
    }
    [[nodiscard]] QAccessibleInterface* childAt(int x, int y) const override {
        return child(0) && child(0)->rect().contains(x, y) ? child(0) : nullptr;
    }
    [[nodiscard]] int childCount() const override { return child(0) ? 1 : 0; }
    int indexOfChild(const QAccessibleInterface* other) const override {
        return other && other == child(0) ? 0 : -1;
    }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        if (!isValid())
            return {};
        if (kind == QAccessible::Description)
            return m_news.isEmpty() ? spokenDescription(*m_view, index()) : m_news;
        return kind == QAccessible::Name ? spokenName(index()) : QString();
    }

    [[nodiscard]] QRect rect() const override {
        if (!isValid())
            return {};
        return m_view->visualRect(index()).translated(m_view->viewport()->mapToGlobal(QPoint()));
    }

    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State state;
        state.invalid = !isValid();
        if (state.invalid)
            return state;
        state.disabled = !index().flags().testFlag(Qt::ItemIsEnabled);
        state.selectable = index().flags().testFlag(Qt::ItemIsSelectable);
        state.selected = m_view->selectionModel()->isSelected(index());
        state.focusable = true;
        state.focused = m_view->hasFocus() && m_view->currentIndex().row() == m_row;
        state.invisible = m_view->visualRect(index()).isEmpty();
        state.offscreen = !m_view->visualRect(index()).intersects(m_view->viewport()->rect());
        state.movable = !index().data(PinnedRole).toBool() && !index().data(EmptyRole).toBool();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    [[nodiscard]] QStringList actionNames() const override {
        return {setFocusAction(), toggleAction()};
    }
    [[nodiscard]] QStringList keyBindingsForAction(const QString& /*name*/) const override {
        return {};
    }
    void doAction(const QString& name) override {
        if (!isValid())
            return;
        if (name == toggleAction()) {
            const SlotSet was = m_view->selectedSlots();
            const SlotSet one = SlotSet::range(m_row, m_row + 1);
            m_view->setSelectedSlots(was.contains(m_row) ? was.without(one) : was.united(one));
        } else if (name == setFocusAction()) {
            m_view->setFocus();
            m_view->setCurrentIndex(index());
            m_view->scrollTo(index());
        }
    }

private:
    [[nodiscard]] QModelIndex index() const {
        return m_view ? indexIn(*m_view, m_row) : QModelIndex();
    }

    QPointer<TileGridView> m_view;
    int m_row;
    QString m_news;
};

AccessibleGrid::AccessibleGrid(TileGridView* view) : QAccessibleWidget(view, QAccessible::List) {}

int AccessibleGrid::childCount() const {
    return view() ? rowCountOf(*view()) : 0;
}

QAccessibleInterface* AccessibleGrid::child(int position) const {
    return view() ? tileIn(view()->indexAtPosition(position).row()) : nullptr;
}

int AccessibleGrid::indexOfChild(const QAccessibleInterface* other) const {
    const auto* tile = dynamic_cast<const Tile*>(other);
    return tile && tile->parent() == this ? tile->position() : -1;
}

QAccessibleInterface* AccessibleGrid::childAt(int x, int y) const {
    return view() ? tileIn(view()->indexAt(view()->viewport()->mapFromGlobal(QPoint(x, y))).row())
                  : nullptr;
}

QAccessibleInterface* AccessibleGrid::focusChild() const {
    return view() && view()->hasFocus() ? tileIn(view()->currentIndex().row()) : nullptr;
}

QAccessible::State AccessibleGrid::state() const {
    QAccessible::State state = QAccessibleWidget::state();
    state.multiSelectable = view() && view()->selectionMode() > QAbstractItemView::SingleSelection;
    return state;
}

QModelIndex AccessibleGrid::indexOf(int row) const {
    return view() ? indexIn(*view(), row) : QModelIndex();
}

void AccessibleGrid::setNews(int row, const QString& news) {
    clearNews();
    if (const QAccessible::Id id = m_tiles.take(row))
        QAccessible::deleteAccessibleInterface(id);
    if (Tile* tile = tileIn(row)) {
        tile->setNews(news);
        m_newsRow = row;
    }
}

void AccessibleGrid::clearNews() {
    if (Tile* tile = tileIn(std::exchange(m_newsRow, -1)))
        tile->setNews({});
}

void AccessibleGrid::forgetAllBut(int row) {
    const QAccessible::Id kept = m_tiles.take(row);
    for (const QAccessible::Id id : std::exchange(m_tiles, {}))
        QAccessible::deleteAccessibleInterface(id);
    if (kept != 0)
        m_tiles.insert(row, kept);
}

TileGridView* AccessibleGrid::view() const {
    return qobject_cast<TileGridView*>(object());
}

AccessibleGrid::Tile* AccessibleGrid::tileIn(int row) const {
    if (row < 0 || row >= childCount())
        return nullptr;
    QAccessible::Id& id = m_tiles[row];
    if (id == 0)
        id = QAccessible::registerAccessibleInterface(new Tile(view(), row));
    return dynamic_cast<Tile*>(QAccessible::accessibleInterface(id));
}

QString spokenName(const QModelIndex& index) {
    if (index.data(EmptyRole).toBool())
        return TileGridView::tr("Empty slot");
    for (const int role : {Qt::AccessibleTextRole, Qt::DisplayRole}) {
        if (QString text = index.data(role).toString(); !text.isEmpty())
            return text;
    }
    return TileGridView::tr("Untitled tile");
}

QString spokenPosition(const TileGridView& view, const QModelIndex& index) {
    const int position = view.shownSlot(index);
    if (const QRect cells = view.shownCells(index); !cells.isEmpty())
        return TileGridView::tr("column %1, row %2").arg(cells.x() + 1).arg(cells.y() + 1);
    const QModelIndex heading = view.shownHeading(index);
    if (!heading.isValid() || heading == index)
        return TileGridView::tr("position %1 of %2")
            .arg(position + 1)
            .arg(view.model()->rowCount(view.rootIndex()));
    return TileGridView::tr("position %1 of %2 in %3")
        .arg(QString::number(position - view.shownSlot(heading)),
             QString::number(view.shownTileCount(heading)), spokenName(heading));
}

QString spokenSpan(QSize span) {
    return TileGridView::tr("%1 by %2 cells").arg(span.width()).arg(span.height());
}

QString spokenDescription(const TileGridView& view, const QModelIndex& index) {
    QStringList parts{spokenPosition(view, index)};
    if (view.shownHeading(index) == index) {
        parts.prepend(
            TileGridView::tr("section, tile count %Ln", nullptr, view.shownTileCount(index)));
        if (index.data(FoldedRole).toBool())
            parts.append(TileGridView::tr("folded"));
    }
    if (index.data(PinnedRole).toBool())
        parts.append(TileGridView::tr("pinned"));
    const QSize span = index.data(SpanRole).toSize();
    if ((span.width() > 1 || span.height() > 1) && !hasOwnSizes(view.layoutKind()))
        parts.append(spokenSpan(span));
    parts.append(index.data(Qt::AccessibleDescriptionRole).toString());
    parts.removeAll(QString());
    return parts.join(QStringLiteral(", "));
}

} // namespace swapgrid
