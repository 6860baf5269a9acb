#pragma once

#include <swapgrid/tile_grid_view.h>

namespace swapgrid {

/// A container whose widgets the user reorders by dragging, or from the keyboard. It needs no
/// model, and is a vertical list in insert mode by default.
///
/// The box owns its widgets. One that is hidden keeps its index and leaves no gap; one that is
/// deleted or given another parent leaves the box.
class TileBox : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QString group READ group WRITE setGroup NOTIFY groupChanged)
    Q_PROPERTY(swapgrid::LayoutKind layoutKind READ layoutKind WRITE setLayoutKind NOTIFY
                   layoutKindChanged)
    Q_PROPERTY(
        Qt::Orientation orientation READ orientation WRITE setOrientation NOTIFY orientationChanged)

public:
    explicit TileBox(QWidget* parent = nullptr);
    ~TileBox() override;
    Q_DISABLE_COPY_MOVE(TileBox)

    /// These return the widget's index. An `index` that is out of range appends.
    Q_INVOKABLE int addWidget(QWidget* widget);
    int insertWidget(int index, QWidget* widget);
    /// The widget goes out of sight. The box still owns it, until it is given another parent.
    void removeWidget(QWidget* widget);
    void moveWidget(int from, int to);

    [[nodiscard]] int count() const;
    /// Null if `index` is out of range.
    [[nodiscard]] QWidget* widget(int index) const;
    /// -1 if the widget is not in the box.
    [[nodiscard]] int indexOf(const QWidget* widget) const;

    /// A pointer lifts `widget` by `child` alone, which still gets its clicks. With a null child,
    /// any part of the widget that is not a control lifts it again.
    void setHandle(QWidget* widget, QWidget* child);
    /// The widget's place and span in the cell layout; in the flow layout only the span counts.
    /// Empty for a widget that is hidden or not in the box, and in the other layouts.
    [[nodiscard]] QRect cells(const QWidget* widget) const;
    void setCells(QWidget* widget, const QRect& cells);

    /// The order, cells and spans of the widgets, by their object names.
    [[nodiscard]] QByteArray saveState() const;
    /// Widgets that the state does not name keep their indexes. Returns false, and changes nothing,
    /// if `state` is not from saveState().
    bool restoreState(const QByteArray& state);

    /// Boxes with the same group, unless it is empty, pass widgets to each other.
    [[nodiscard]] QString group() const;
    void setGroup(const QString& group);
    [[nodiscard]] LayoutKind layoutKind() const { return view()->layoutKind(); }
    void setLayoutKind(LayoutKind kind);
    [[nodiscard]] Qt::Orientation orientation() const { return view()->orientation(); }
    void setOrientation(Qt::Orientation orientation);

    /// The view inside, for its gap, its strategy and the rest. Leave its model to the box.
    [[nodiscard]] TileGridView* view() const;

Q_SIGNALS:
    /// Once for each drop or moveWidget() that changes the order, in both boxes of a transfer.
    void orderChanged();
    void groupChanged(const QString& group);
    void layoutKindChanged(swapgrid::LayoutKind layoutKind);
    void orientationChanged(Qt::Orientation orientation);

protected:
    void showEvent(QShowEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace swapgrid
