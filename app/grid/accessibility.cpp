#include "grid/accessibility.h"

#include <swapgrid/tile_grid_view.h>

#include <QAccessibleWidget>
#include <QPointer>

#include <utility>

namespace swapgrid {
namespace {

/// Hears of QAccessible::setActive(), by which a program listens without the platform's bridge.
struct Listening : QAccessible::ActivationObserver {
    Listening() { QAccessible::installActivationObserver(this); }
    ~Listening() override { QAccessible::removeActivationObserver(this); }
    Q_DISABLE_COPY_MOVE(Listening)
    void accessibilityActiveChanged(bool active) override { isOn = active; }

    bool isOn = false;
};

bool isListenedTo() {
    static Listening listening;
    return listening.isOn || QAccessible::isActive();
}

int rowCountOf(const TileGridView& view) {
    return view.model() ? view.model()->rowCount(view.rootIndex()) : 0;
}

QModelIndex indexIn(const TileGridView& view, int row) {
    return row >= 0 && row < rowCountOf(view) ? view.model()->index(row, 0, view.rootIndex())
                                              : QModelIndex();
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

QString spokenPosition(const TileGridView& view, int row) {
    const QModelIndex index = indexIn(view, row);
    const int position = view.shownSlot(index);
    if (const QRect cells = view.shownCells(index); !cells.isEmpty())
        return TileGridView::tr("column %1, row %2").arg(cells.x() + 1).arg(cells.y() + 1);
    const QModelIndex heading = view.shownHeading(index);
    if (!heading.isValid() || heading == index)
        return TileGridView::tr("position %1 of %2").arg(position + 1).arg(rowCountOf(view));
    return TileGridView::tr("position %1 of %2 in %3")
        .arg(QString::number(position - view.shownSlot(heading)),
             QString::number(view.shownTileCount(heading)), spokenName(heading));
}

/// Stands for a row, whichever tile is in it, and reads the model afresh each time.
class AccessibleTile : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleTile(TileGridView* view, int row) : m_view(view), m_row(row) {}

    [[nodiscard]] int row() const { return m_row; }
    /// Takes the description's place until it is cleared.
    void setNews(const QString& news) { m_news = news; }

    [[nodiscard]] bool isValid() const override { return index().isValid(); }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QWindow* window() const override { return m_view ? parent()->window() : nullptr; }
    [[nodiscard]] QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(m_view);
    }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override {
        return nullptr;
    }
    [[nodiscard]] int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        if (!isValid())
            return {};
        if (kind == QAccessible::Description)
            return m_news.isEmpty() ? description() : m_news;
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
        state.focused = m_view->hasFocus() && m_view->currentIndex() == index();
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

    [[nodiscard]] QString description() const {
        QStringList parts{spokenPosition(*m_view, m_row)};
        if (m_view->shownHeading(index()) == index()) {
            parts.prepend(TileGridView::tr("section, tile count %Ln", nullptr,
                                           m_view->shownTileCount(index())));
            if (index().data(FoldedRole).toBool())
                parts.append(TileGridView::tr("folded"));
        }
        if (index().data(PinnedRole).toBool())
            parts.append(TileGridView::tr("pinned"));
        const QSize span = index().data(SpanRole).toSize();
        if (span.width() > 1 || span.height() > 1)
            parts.append(TileGridView::tr("%1 by %2 cells").arg(span.width()).arg(span.height()));
        parts.append(index().data(Qt::AccessibleDescriptionRole).toString());
        parts.removeAll(QString());
        return parts.join(QStringLiteral(", "));
    }

    QPointer<TileGridView> m_view;
    int m_row;
    QString m_news;
};

/// Makes a tile's interface only when it is asked for.
class AccessibleGrid : public QAccessibleWidget {
public:
    explicit AccessibleGrid(TileGridView* view) : QAccessibleWidget(view, QAccessible::List) {}
    ~AccessibleGrid() override { forgetAllBut(-1); }
    Q_DISABLE_COPY_MOVE(AccessibleGrid)

    [[nodiscard]] int childCount() const override { return view() ? rowCountOf(*view()) : 0; }
    [[nodiscard]] AccessibleTile* child(int row) const override {
        if (row < 0 || row >= childCount())
            return nullptr;
        QAccessible::Id& id = m_tiles[row];
        if (id == 0)
            id = QAccessible::registerAccessibleInterface(new AccessibleTile(view(), row));
        return dynamic_cast<AccessibleTile*>(QAccessible::accessibleInterface(id));
    }
    int indexOfChild(const QAccessibleInterface* other) const override {
        const auto* tile = dynamic_cast<const AccessibleTile*>(other);
        return tile && tile->parent() == this ? tile->row() : -1;
    }
    [[nodiscard]] QAccessibleInterface* childAt(int x, int y) const override {
        return view()
                   ? child(view()->indexAt(view()->viewport()->mapFromGlobal(QPoint(x, y))).row())
                   : nullptr;
    }
    [[nodiscard]] QAccessibleInterface* focusChild() const override {
        return view() && view()->hasFocus() ? child(view()->currentIndex().row()) : nullptr;
    }
    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State state = QAccessibleWidget::state();
        state.multiSelectable =
            view() && view()->selectionMode() > QAbstractItemView::SingleSelection;
        return state;
    }

    /// Only one tile has news at a time.
    void setNews(int row, const QString& news) {
        if (AccessibleTile* last = child(std::exchange(m_newsRow, row)))
            last->setNews({});
        if (AccessibleTile* tile = child(row))
            tile->setNews(news);
    }

    /// A screen reader keeps the texts of each interface, so they go when those may be out of date.
    void forgetAllBut(int row) {
        const QAccessible::Id kept = m_tiles.take(row);
        for (const QAccessible::Id id : std::exchange(m_tiles, {}))
            QAccessible::deleteAccessibleInterface(id);
        if (kept != 0)
            m_tiles.insert(row, kept);
    }
    [[nodiscard]] bool hasNews() const { return m_newsRow >= 0; }

private:
    /// Null once the view is being destroyed.
    [[nodiscard]] TileGridView* view() const { return qobject_cast<TileGridView*>(object()); }

    mutable QHash<int, QAccessible::Id> m_tiles;
    int m_newsRow = -1;
};

QAccessibleInterface* makeAccessible(const QString& className, QObject* object) {
    const bool isOurs = className == QLatin1String(TileGridView::staticMetaObject.className());
    auto* view = qobject_cast<TileGridView*>(object);
    return isOurs && view ? new AccessibleGrid(view) : nullptr;
}

AccessibleGrid* listenedGrid(TileGridView& view) {
    if (!isListenedTo())
        return nullptr;
    return dynamic_cast<AccessibleGrid*>(QAccessible::queryAccessibleInterface(&view));
}

void notify(TileGridView& view, int row, QAccessible::Event type) {
    QAccessibleEvent event(&view, type);
    event.setChild(row);
    QAccessible::updateAccessibility(&event);
}

} // namespace

void installAccessibility() {
    QAccessible::installFactory(makeAccessible);
    isListenedTo(); // starts observing
}

void notifyFocus(TileGridView& view) {
    AccessibleGrid* grid = listenedGrid(view);
    if (!grid || !grid->focusChild())
        return;
    if (grid->hasNews()) {
        grid->setNews(-1, {});
        grid->forgetAllBut(view.currentIndex().row());
    }
    notify(view, view.currentIndex().row(), QAccessible::Focus);
}

void notifySelection(TileGridView& view, const SlotSet& selected, const SlotSet& deselected) {
    // Past this many rows, the screen reader is told to read the selection afresh.
    constexpr int mostRows = 200;
    const AccessibleGrid* grid = listenedGrid(view);
    if (!grid)
        return;
    SlotSet told = selected.united(deselected);
    if (told.size() > mostRows) {
        notify(view, -1, QAccessible::SelectionWithin);
        const int current = view.currentIndex().row();
        told = told.intersected(SlotSet::range(current, current + 1));
    }
    for (const int row : told.without(selected).toVector()) {
        if (grid->child(row))
            notify(view, row, QAccessible::SelectionRemove);
    }
    for (const int row : told.intersected(selected).toVector()) {
        if (grid->child(row))
            notify(view, row, QAccessible::SelectionAdd);
    }
}

void notifyRowsChanged(TileGridView& view) {
    if (AccessibleGrid* grid = listenedGrid(view)) {
        grid->setNews(-1, {});
        grid->forgetAllBut(view.currentIndex().row());
        if (grid->focusChild())
            notify(view, view.currentIndex().row(), QAccessible::NameChanged);
    }
}

void announce(TileGridView& view, int row, const QString& message) {
    AccessibleGrid* grid = listenedGrid(view);
    if (!grid || !grid->child(row))
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&view, message);
    QAccessible::updateAccessibility(&event);
#else
    // The bridges drop alerts, but screen readers speak a focused item's new description.
    grid->setNews(row, message);
    notify(view, row, QAccessible::DescriptionChanged);
#endif
}

void announceLift(TileGridView& view, int row, int carriedCount) {
    if (!isListenedTo())
        return;
    const QString what = carriedCount > 1 ? TileGridView::tr("%Ln tiles", nullptr, carriedCount)
                                          : spokenName(indexIn(view, row));
    announce(view, row,
             TileGridView::tr("Lifted %1 from %2. Arrow keys move, Space drops, Escape cancels.")
                 .arg(what, spokenPosition(view, row)));
}

void announceMove(TileGridView& view, int row) {
    if (isListenedTo())
        announce(view, row, TileGridView::tr("Moved to %1.").arg(spokenPosition(view, row)));
}

void announceDrop(TileGridView& view, int row) {
    if (isListenedTo())
        announce(view, row, TileGridView::tr("Dropped at %1.").arg(spokenPosition(view, row)));
}

void announceCancel(TileGridView& view, int row) {
    if (isListenedTo())
        announce(view, row,
                 TileGridView::tr("Cancelled. Back at %1.").arg(spokenPosition(view, row)));
}

} // namespace swapgrid
