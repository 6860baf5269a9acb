#include "grid/live/widget_factory.h"

#include <QScopedValueRollback>

namespace swapgrid {

WidgetFactory::WidgetFactory(QAbstractItemView& view, const ModelObserver& model,
                             const GridScene& scene)
    : m_view(view), m_model(model), m_scene(scene) {
    connect(&scene.dirty, &DirtyRegion::flushed, this, &WidgetFactory::update);
}

void WidgetFactory::setFunction(Function make) {
    m_make = std::move(make);
    for (const Made& made : std::exchange(m_made, {}))
        discard(made);
}

bool WidgetFactory::isPending(const QModelIndex& index) const {
    return m_make && !m_view.indexWidget(index) &&
           std::ranges::none_of(m_made, [&](const Made& made) { return made.index == index; });
}

void WidgetFactory::update() {
    if (!m_make || m_isUpdating || m_model.isChanging() ||
        m_scene.layout.phase() == Phase::Committing)
        return;
    if (const SlotSet rows = serveWantedRows(); !rows.isEmpty())
        Q_EMIT served(rows);
}

SlotSet WidgetFactory::serveWantedRows() {
    const QScopedValueRollback updating(m_isUpdating, true);
    const SlotSet wanted = wantedRows();
    std::vector<int> kept;
    for (const Made& made : std::exchange(m_made, {})) {
        const int row = m_model.rowOf(made.index);
        // A widget with the focus may hold what the user is typing.
        const bool isInUse =
            row >= 0 && made.widget && made.widget->isAncestorOf(m_view.window()->focusWidget());
        if (wanted.contains(row) || isInUse) {
            m_made.push_back(made);
            kept.push_back(row);
        } else {
            discard(made);
        }
    }
    std::vector<int> asked;
    const Function make = m_make; // a copy, because the function may replace itself
    for (const int row : wanted.without(SlotSet::of(kept)).toVector()) {
        const QPersistentModelIndex index = m_model.indexOf(row);
        if (!index.isValid() || m_view.indexWidget(index))
            continue;
        QWidget* widget = make(index);
        m_made.push_back({index, widget});
        m_view.setIndexWidget(index, widget);
        asked.push_back(row);
    }
    return SlotSet::of(asked);
}

SlotSet WidgetFactory::wantedRows() const {
    std::vector<int> rows;
    // A tile in a stack, or outside the view, keeps its widget while its landing place shows.
    for (const Placement& placed :
         m_scene.layout.shown().placementsIn(m_scene.camera.viewpoint().visibleArea()))
        rows.push_back(placed.slot);
    return m_scene.paintedRows().united(SlotSet::of(rows));
}

void WidgetFactory::discard(const Made& made) {
    if (!made.widget || m_view.indexWidget(made.index) != made.widget)
        return;
    made.widget->hide();
    m_view.setIndexWidget(made.index, nullptr);
}

} // namespace swapgrid
