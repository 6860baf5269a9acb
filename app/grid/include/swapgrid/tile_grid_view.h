#pragma once

#include <swapgrid/collision.h>
#include <swapgrid/drag_event.h>
#include <swapgrid/drag_options.h>
#include <swapgrid/grid_limits.h>
#include <swapgrid/reorder.h>
#include <swapgrid/slot_set.h>

#include <QAbstractItemView>

#include <functional>
#include <memory>

namespace swapgrid {

/// The roles through which a model tells the view about a row. All are optional.
enum TileRole : int {
    PinnedRole = Qt::UserRole + 0x5700, ///< bool: keeps its slot, and is no target
    SpanRole,                           ///< QSize: the cells that it covers, 1 to 8 each way
    EmptyRole,                          ///< bool: an empty slot; a target, but cannot be grabbed
};

/// An animated grid whose tiles are reordered by dragging, by touch or from the keyboard.
///
/// Each row of the model is a slot. The model is untouched until a drop, which is committed as one
/// Reorder. The cost of a frame depends on the screen, not on the number of rows.
class TileGridView : public QAbstractItemView {
    Q_OBJECT
    Q_PROPERTY(int columns READ columns WRITE setColumns)
    Q_PROPERTY(QSize tileSize READ tileSize WRITE setTileSize)
    Q_PROPERTY(int gap READ gap WRITE setGap)
    Q_PROPERTY(double zoom READ zoom WRITE setZoom NOTIFY zoomChanged)
    Q_PROPERTY(int animationMs READ animationMs WRITE setAnimationMs)
    Q_PROPERTY(swapgrid::Strategy strategy READ strategy WRITE setStrategy)
    Q_PROPERTY(swapgrid::Mode mode READ mode WRITE setMode)
    Q_PROPERTY(swapgrid::Guard guard READ guard WRITE setGuard)
    Q_PROPERTY(double overlap READ overlap WRITE setOverlap)
    Q_PROPERTY(int lockMs READ lockMs WRITE setLockMs)

public:
    explicit TileGridView(QWidget* parent = nullptr);
    ~TileGridView() override;
    Q_DISABLE_COPY_MOVE(TileGridView)

    // The grid. Values are clamped to their limits, and wait for the end of a drag.

    /// 0, the default, is as many as fit; at most 1,000.
    [[nodiscard]] int columns() const;
    void setColumns(int columns);
    /// Sides of 16 to 1,024; 160 by default.
    [[nodiscard]] QSize tileSize() const;
    void setTileSize(QSize size);
    /// 0 to 256; 12 by default.
    [[nodiscard]] int gap() const;
    void setGap(int gap);
    /// Scales the tile size and the gap, as far as their limits allow.
    [[nodiscard]] double zoom() const;
    void setZoom(double zoom);
    /// How long a glide takes; 150 by default, and 0 turns motion off.
    [[nodiscard]] int animationMs() const;
    void setAnimationMs(int ms);

    // The rules of a drag. A change takes effect at once, even mid-drag.

    [[nodiscard]] DragOptions dragOptions() const;
    void setDragOptions(const DragOptions& options);
    [[nodiscard]] Strategy strategy() const { return dragOptions().strategy; }
    void setStrategy(Strategy strategy);
    [[nodiscard]] Mode mode() const { return dragOptions().mode; }
    void setMode(Mode mode);
    [[nodiscard]] Guard guard() const { return dragOptions().guard; }
    void setGuard(Guard guard);
    [[nodiscard]] double overlap() const { return dragOptions().overlap; }
    void setOverlap(double overlap);
    [[nodiscard]] int lockMs() const { return dragOptions().lockMs; }
    void setLockMs(int ms);

    // What a host may take over. An empty function gives it back; setModel() does not.

    /// Applies a drop to the model, or leaves the model as it was and returns false. Without one,
    /// the view uses moveRows(), or takeRow() and insertRow() on a QStandardItemModel.
    void setCommitFunction(std::function<bool(const Reorder&)> commit);
    /// Scores slots in place of strategy(), from the next drag on.
    void setCustomStrategy(CollisionStrategy strategy);
    /// Lists the rows that may be pinned, spanning, empty, disabled, or not draggable or
    /// selectable. The view then asks only those, instead of every row after each reset or layout
    /// change.
    void setSpecialRowsFunction(std::function<SlotSet()> specialRows);

    // What is on screen.

    [[nodiscard]] bool isDragging() const;
    void cancelDrag();
    /// The selected rows as ranges, at no cost per row.
    [[nodiscard]] SlotSet selectedSlots() const;
    void setSelectedSlots(const SlotSet& rows);
    /// The slot that the preview shows `index` in; its row, outside a drag.
    [[nodiscard]] int shownSlot(const QModelIndex& index) const;
    /// The grid in use, after fitting and zooming.
    [[nodiscard]] int shownColumns() const;
    [[nodiscard]] QSize shownTileSize() const;
    [[nodiscard]] int shownGap() const;
    /// From board coordinates to the viewport's.
    [[nodiscard]] QTransform boardTransform() const;

    void setModel(QAbstractItemModel* model) override;
    void setSelectionModel(QItemSelectionModel* selectionModel) override;
    void setRootIndex(const QModelIndex& index) override;
    [[nodiscard]] QRect visualRect(const QModelIndex& index) const override;
    [[nodiscard]] QModelIndex indexAt(const QPoint& point) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

Q_SIGNALS:
    /// Each drag ends in exactly one of dropped(), dropRefused() and dragCancelled().
    void dragStarted(const QModelIndex& grabbed);
    /// The order now shown, relative to the model's.
    void previewChanged(const swapgrid::Reorder& preview);
    /// After the commit. A drop at home gives a reorder that changes nothing.
    void dropped(const swapgrid::Reorder& reorder);
    /// The model is as it was, and the tiles go back.
    void dropRefused(const QString& reason);
    /// This may come from inside a change to the model: to edit the model then, queue the slot.
    void dragCancelled();
    /// After every look at the slots near the drag: what an overlay would draw.
    void evaluated(const swapgrid::Evaluation& evaluation);
    /// Every input to a drag, in order: what a recorder would keep.
    void dragInput(const swapgrid::DragEvent& event);
    void zoomChanged(double zoom);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    [[nodiscard]] int horizontalOffset() const override;
    [[nodiscard]] int verticalOffset() const override;
    [[nodiscard]] bool isIndexHidden(const QModelIndex& index) const override;
    void setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command) override;
    [[nodiscard]] QRegion visualRegionForSelection(const QItemSelection& selection) const override;
    [[nodiscard]] QItemSelectionModel::SelectionFlags
    selectionCommand(const QModelIndex& index, const QEvent* event = nullptr) const override;
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight,
                     const QList<int>& roles = {}) override;
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;
    [[nodiscard]] QSize viewportSizeHint() const override;

    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace swapgrid
