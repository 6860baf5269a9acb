#include "grid/accessibility/announcements.h"

#include "grid/accessibility/accessible_grid.h"

#include <swapgrid/tile_grid_view.h>

namespace swapgrid {
namespace {

/// Observes QAccessible::setActive(), with which a program can listen without the platform's
/// bridge.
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
    if (row >= 0)
        event.setChild(
            view.positionOf(view.model()->index(row, view.modelColumn(), view.rootIndex())));
    QAccessible::updateAccessibility(&event);
}

/// `sentence` has a placeholder for the tile's position.
void announcePosition(TileGridView& view, int row, const QString& sentence) {
    const AccessibleGrid* grid = listenedGrid(view);
    if (grid && grid->indexOf(row).isValid())
        announce(view, row, sentence.arg(spokenPosition(view, grid->indexOf(row))));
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
        grid->clearNews();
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
        if (grid->indexOf(row).isValid())
            notify(view, row, QAccessible::SelectionRemove);
    }
    for (const int row : told.intersected(selected).toVector()) {
        if (grid->indexOf(row).isValid())
            notify(view, row, QAccessible::SelectionAdd);
    }
}

void notifyRowsChanged(TileGridView& view) {
    if (AccessibleGrid* grid = listenedGrid(view)) {
        grid->clearNews();
        grid->forgetAllBut(view.currentIndex().row());
        if (grid->focusChild())
            notify(view, view.currentIndex().row(), QAccessible::NameChanged);
    }
}

void announce(TileGridView& view, int row, const QString& message) {
    AccessibleGrid* grid = listenedGrid(view);
    if (!grid || !grid->indexOf(row).isValid())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&view, message);
    QAccessible::updateAccessibility(&event);
#else
    // The Linux bridge drops alerts, and sends a changed description without its text. What a
    // screen reader does speak is the description of a new item that takes the focus.
    grid->setNews(row, message);
    const bool hasFocus = view.hasFocus() && view.currentIndex().row() == row;
    notify(view, row, hasFocus ? QAccessible::Focus : QAccessible::DescriptionChanged);
#endif
}

void announceLift(TileGridView& view, int row, int carriedCount) {
    const AccessibleGrid* grid = listenedGrid(view);
    const QModelIndex index = grid ? grid->indexOf(row) : QModelIndex();
    if (!index.isValid())
        return;
    const QString what =
        carriedCount > 1 ? TileGridView::tr("%Ln tiles", nullptr, carriedCount) : spokenName(index);
    announce(view, row,
             TileGridView::tr("Lifted %1 from %2. Arrow keys move, Space drops, Escape cancels.")
                 .arg(what, spokenPosition(view, index)));
}

void announceMove(TileGridView& view, int row) {
    announcePosition(view, row, TileGridView::tr("Moved to %1."));
}

void announceDrop(TileGridView& view, int row) {
    announcePosition(view, row, TileGridView::tr("Dropped at %1."));
}

void announceCancel(TileGridView& view, int row) {
    announcePosition(view, row, TileGridView::tr("Cancelled. Back at %1."));
}

} // namespace swapgrid
