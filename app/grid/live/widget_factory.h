#pragma once

#include "grid/scene/scene.h"

#include <QPointer>

namespace swapgrid {

/// Gives index widgets to the rows on screen, through the host's function, and deletes them when
/// their rows go out of sight.
class WidgetFactory : public QObject {
    Q_OBJECT

public:
    using Function = std::function<QWidget*(const QModelIndex&)>;

    WidgetFactory(QAbstractItemView& view, const ModelObserver& model, const GridScene& scene);

    /// Deletes the widgets that the last function made.
    void setFunction(Function make);

    [[nodiscard]] bool hasFunction() const { return bool(m_make); }
    [[nodiscard]] bool isMaking() const { return m_isUpdating; }
    /// Whether the function has yet to be asked for the widget of a row.
    [[nodiscard]] bool isPending(const QModelIndex& index) const;

Q_SIGNALS:
    /// The function has been asked for the widgets of these rows.
    void served(const swapgrid::SlotSet& rows);

private:
    /// Its widget is null if the function made none.
    struct Made {
        QPersistentModelIndex index;
        QPointer<QWidget> widget;
    };

    void update();
    [[nodiscard]] SlotSet serveWantedRows();
    [[nodiscard]] SlotSet wantedRows() const;
    void discard(const Made& made);

    QAbstractItemView& m_view;
    const ModelObserver& m_model;
    const GridScene& m_scene;
    Function m_make;
    std::vector<Made> m_made;
    bool m_isUpdating = false;
};

} // namespace swapgrid
