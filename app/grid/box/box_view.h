#pragma once

#include <swapgrid/tile_grid_view.h>

#include <QMimeData>
#include <QPointer>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>

// What a TileBox is made of: a frame round each widget, a model of the frames, and a view of that.

namespace swapgrid {

/// The index widget that holds one of a box's widgets. The view shows, hides and moves the frame,
/// so whether the widget itself is hidden stays the host's to say.
class BoxFrame : public QWidget {
    Q_OBJECT

public:
    BoxFrame(QWidget& widget, QWidget* parent);

    /// Null once the widget has been deleted or given another parent.
    [[nodiscard]] QWidget* widget() const { return m_widget; }
    [[nodiscard]] bool isWidgetHidden() const;
    [[nodiscard]] QWidget* handle() const { return m_handle; }
    void setHandle(QWidget* handle) { m_handle = handle; }
    /// The part of the frame by which a pointer lifts it.
    [[nodiscard]] QRect handleRect() const;

Q_SIGNALS:
    void widgetShownOrHidden();
    /// The frame deletes itself afterwards.
    void widgetLeft();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* object, QEvent* event) override;

private:
    QWidget* m_widget;
    QPointer<QWidget> m_handle;
};

/// The data of a drag between boxes. It means nothing outside this program.
class DraggedWidget : public QMimeData {
public:
    explicit DraggedWidget(BoxFrame* frame);

    /// The frame that the drag began with, if `data` is such a drag and the widget is still there.
    [[nodiscard]] static BoxFrame* frameIn(const QMimeData& data);

private:
    QPointer<BoxFrame> m_frame;
};

/// Shows the rows of `items()` whose widgets are not hidden.
class BoxModel : public QSortFilterProxyModel {
public:
    /// `takes` says whether a frame's widget may come to this box.
    explicit BoxModel(std::function<bool(const BoxFrame&)> takes);

    /// A row for each widget of the box, in order, with its cell and its span.
    [[nodiscard]] QStandardItemModel& items() { return m_items; }
    [[nodiscard]] static BoxFrame* frameOf(const QModelIndex& index);
    QStandardItem* insertFrame(int row, BoxFrame& frame);

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::DropActions supportedDragActions() const override { return Qt::MoveAction; }
    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;
    [[nodiscard]] bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row,
                                       int column, const QModelIndex& parent) const override;

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    QStandardItemModel m_items;
    std::function<bool(const BoxFrame&)> m_takes;
};

/// A view that looks and behaves like a plain container.
class BoxView : public TileGridView {
    Q_OBJECT

public:
    BoxView(BoxModel& model, QWidget* parent);

    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// The user asks, with Ctrl and an arrow key, for the current widget to go to another box.
    void sendRequested(QPoint direction);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace swapgrid
