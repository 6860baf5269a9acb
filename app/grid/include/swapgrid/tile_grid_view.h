#pragma once

#include <swapgrid/collision.h>
#include <swapgrid/commit.h>
#include <swapgrid/drag_event.h>
#include <swapgrid/drag_options.h>
#include <swapgrid/grid_limits.h>
#include <swapgrid/incoming_drop.h>
#include <swapgrid/reorder.h>
#include <swapgrid/slot_set.h>
#include <swapgrid/version.h>

#include <QAbstractItemView>

#include <functional>
#include <memory>

class QMimeData;

namespace swapgrid {

/// The roles through which a model tells the view about a row. All are optional.
enum TileRole : int {
    PinnedRole = Qt::UserRole + 0x5700, ///< bool: keeps its slot, and is no target
    SpanRole,                           ///< QSize: the cells that it covers, 1 to 8 each way
    EmptyRole,                          ///< bool: an empty slot; a target, but cannot be grabbed
    CellRole,        ///< QPoint: the column and grid row of its top-left cell, in the cell layout
    SectionRole,     ///< bool: a heading; the rows up to the next one are its section
    FoldedRole,      ///< bool: a heading whose tiles are hidden
    MinimumSpanRole, ///< QSize: the least span that resizing gives it
    MaximumSpanRole, ///< QSize: the greatest
};

/// An animated grid whose tiles are reordered by dragging, by touch or from the keyboard.
///
/// Each row of the model is a slot. The model is untouched until a drop, which is committed as one
/// Reorder or, in the cell layout, one CellChange. The cost of a frame depends on the screen, not
/// on the number of rows.
class TileGridView : public QAbstractItemView {
    Q_OBJECT
    Q_PROPERTY(int modelColumn READ modelColumn WRITE setModelColumn NOTIFY modelColumnChanged)
    Q_PROPERTY(int columns READ columns WRITE setColumns NOTIFY columnsChanged)
    Q_PROPERTY(QSize tileSize READ tileSize WRITE setTileSize NOTIFY tileSizeChanged)
    Q_PROPERTY(int gap READ gap WRITE setGap NOTIFY gapChanged)
    Q_PROPERTY(double zoom READ zoom WRITE setZoom NOTIFY zoomChanged)
    Q_PROPERTY(int animationMs READ animationMs WRITE setAnimationMs NOTIFY animationMsChanged)
    Q_PROPERTY(swapgrid::Strategy strategy READ strategy WRITE setStrategy NOTIFY strategyChanged)
    Q_PROPERTY(swapgrid::Mode mode READ mode WRITE setMode NOTIFY modeChanged)
    Q_PROPERTY(swapgrid::Guard guard READ guard WRITE setGuard NOTIFY guardChanged)
    Q_PROPERTY(double overlap READ overlap WRITE setOverlap NOTIFY overlapChanged)
    Q_PROPERTY(int lockMs READ lockMs WRITE setLockMs NOTIFY lockMsChanged)
    Q_PROPERTY(swapgrid::Sizes sizes READ sizes WRITE setSizes NOTIFY sizesChanged)
    Q_PROPERTY(swapgrid::LayoutKind layoutKind READ layoutKind WRITE setLayoutKind NOTIFY
                   layoutKindChanged)
    Q_PROPERTY(
        Qt::Orientation orientation READ orientation WRITE setOrientation NOTIFY orientationChanged)
    Q_PROPERTY(int minimumRows READ minimumRows WRITE setMinimumRows NOTIFY minimumRowsChanged)
    Q_PROPERTY(swapgrid::HeadingPlace headingPlace READ headingPlace WRITE setHeadingPlace NOTIFY
                   headingPlaceChanged)
    Q_PROPERTY(bool fitWidth READ fitWidth WRITE setFitWidth NOTIFY fitWidthChanged)
    Q_PROPERTY(
        bool fastScrolling READ fastScrolling WRITE setFastScrolling NOTIFY fastScrollingChanged)
    Q_PROPERTY(bool reorderEnabled READ isReorderEnabled WRITE setReorderEnabled NOTIFY
                   reorderEnabledChanged)
    Q_PROPERTY(bool zoomEnabled READ isZoomEnabled WRITE setZoomEnabled NOTIFY zoomEnabledChanged)
    Q_PROPERTY(bool insertAtEnd READ insertAtEnd WRITE setInsertAtEnd NOTIFY insertAtEndChanged)
    Q_PROPERTY(bool resizable READ isResizable WRITE setResizable NOTIFY resizableChanged)
    Q_PROPERTY(QSize minimumSpan READ minimumSpan WRITE setMinimumSpan NOTIFY minimumSpanChanged)
    Q_PROPERTY(QSize maximumSpan READ maximumSpan WRITE setMaximumSpan NOTIFY maximumSpanChanged)
    Q_PROPERTY(Qt::DropActions externalDragActions READ externalDragActions WRITE
                   setExternalDragActions NOTIFY externalDragActionsChanged)

public:
    explicit TileGridView(QWidget* parent = nullptr);
    ~TileGridView() override;
    Q_DISABLE_COPY_MOVE(TileGridView)

    /// The model's column that the tiles show, and whose roles the view reads; 0 by default.
    [[nodiscard]] int modelColumn() const;
    void setModelColumn(int column);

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
    /// Flow by default. Cells needs fixed columns, and ignores sections. In List, Wrap and
    /// Justified a tile has the size of its index widget, or else the delegate's sizeHint(). A
    /// change ends any drag.
    [[nodiscard]] LayoutKind layoutKind() const;
    void setLayoutKind(LayoutKind kind);
    /// Vertical by default. Horizontal transposes the layout, so that its lines stand side by side.
    [[nodiscard]] Qt::Orientation orientation() const;
    void setOrientation(Qt::Orientation orientation);
    /// The fewest grid rows of the cell layout. With 1 or more, its free cells always show, and
    /// Justified has exactly that many lines, all full.
    [[nodiscard]] int minimumRows() const;
    void setMinimumRows(int rows);
    [[nodiscard]] HeadingPlace headingPlace() const;
    void setHeadingPlace(HeadingPlace place);
    /// Whether the tiles are scaled, keeping their shape, so that the columns fill the viewport.
    [[nodiscard]] bool fitWidth() const;
    void setFitWidth(bool fits);
    /// Whether scrolling paints only the tiles that come into sight. Off by default, because it
    /// would smear anything that a host paints at a fixed place in the viewport.
    [[nodiscard]] bool fastScrolling() const;
    void setFastScrolling(bool fast);

    // What the user may do.

    /// Turned off, no tile can be lifted or dropped in.
    [[nodiscard]] bool isReorderEnabled() const;
    void setReorderEnabled(bool enabled);
    /// Turned off, Ctrl with the wheel scrolls, and a pinch does nothing. setZoom() still works.
    [[nodiscard]] bool isZoomEnabled() const;
    void setZoomEnabled(bool enabled);
    /// Whether a drag inserts, even in swap mode, over the bare cells that end the flow layout's
    /// last grid row. Off by default.
    [[nodiscard]] bool insertAtEnd() const;
    void setInsertAtEnd(bool inserts);
    /// Whether tiles have resize handles, and take Alt with the arrow keys. Off by default.
    [[nodiscard]] bool isResizable() const;
    void setResizable(bool resizable);
    /// The least span that resizing gives any tile. MinimumSpanRole raises it for one.
    [[nodiscard]] QSize minimumSpan() const;
    void setMinimumSpan(QSize span);
    /// The greatest, 8 by 8 by default. MaximumSpanRole lowers it for one.
    [[nodiscard]] QSize maximumSpan() const;
    void setMaximumSpan(QSize span);
    /// Limits the model's supportedDragActions() for every target but a TileGridView of this
    /// program. With Qt::CopyAction, tiles move between such views, and others can only copy them.
    [[nodiscard]] Qt::DropActions externalDragActions() const;
    void setExternalDragActions(Qt::DropActions actions);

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
    [[nodiscard]] Sizes sizes() const { return dragOptions().sizes; }
    void setSizes(Sizes sizes);

    // What a host may take over. Pass an empty function to restore the default; setModel() keeps
    // them.

    /// Applies a drop to the model, or leaves the model as it was and returns false. Without one,
    /// the view calls commitToModel().
    void setCommitFunction(std::function<bool(const Reorder&)> commit);
    /// The same for a drop in the cell layout, and for a resize in either layout. Without one, the
    /// view calls commitCellsToModel(). In the cell layout, the function may also reorder the rows.
    void setCellCommitFunction(std::function<bool(const CellChange&)> commit);
    /// For either commit function: `return view.refuseCommit(reason);` shows the user that reason,
    /// and passes it to dropRefused() or resizeRefused(). It always returns false.
    /// A target filter can give the reason for a veto in the same way.
    bool refuseCommit(const QString& reason);
    /// Adds what is dropped from another view or program, or returns false. Without one, the view
    /// calls dropMimeData(), and then commits the cells.
    void setDropFunction(
        std::function<bool(const QMimeData&, Qt::DropAction, const IncomingDrop&)> drop);
    /// Names the span of each tile that a drag from elsewhere brings. An invalid size leaves it as
    /// the source has it: another TileGridView's own, and otherwise 1 by 1.
    void setIncomingSpanFunction(std::function<QSize(const QMimeData&)> spanOf);
    /// Removes the rows that have been moved to another view or program, or returns false. Without
    /// one, the view calls removeRows().
    void setRemoveFunction(std::function<bool(const SlotSet& rows)> remove);
    /// Vetoes targets, as SlotHit numbers them, from the next drag on. `carried` has the dragged
    /// rows, and is empty for tiles from elsewhere. It must be a pure function.
    void setTargetFilter(std::function<bool(const SlotSet& carried, int target)> allows);
    /// Scores slots in place of strategy(), from the next drag on.
    void setCustomStrategy(CollisionStrategy strategy);
    /// Lists the rows that may be pinned, spanning, empty, headings, disabled, or not draggable or
    /// selectable. The view then asks only those, instead of every row after each reset or layout
    /// change.
    void setSpecialRowsFunction(std::function<SlotSet()> specialRows);
    /// Names the part of a tile by which a pointer may lift it, measured from the tile's top-left
    /// corner. Without one, that is all of the tile.
    void setDragHandleFunction(std::function<QRect(const QModelIndex&, QSize tileSize)> handleOf);
    /// Makes an index widget, or returns null, for each row as it comes into sight. The view
    /// deletes the widget when the row goes out of sight, unless it has the focus.
    void setWidgetFactory(std::function<QWidget*(const QModelIndex&)> make);

    // What is on screen.

    [[nodiscard]] bool isDragging() const;
    [[nodiscard]] bool isResizing() const;
    /// Ends a drag or a resize, and puts the tiles back.
    void cancelDrag();
    /// The selected rows as ranges, at no cost per row.
    [[nodiscard]] SlotSet selectedSlots() const;
    void setSelectedSlots(const SlotSet& rows);
    /// Where `index` comes in reading order, in the preview if there is one. In the flow layout,
    /// outside a drag, that is its row.
    [[nodiscard]] int shownSlot(const QModelIndex& index) const;
    /// The reading order of the model as it is, without the preview, in both directions.
    [[nodiscard]] int positionOf(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexAtPosition(int position) const;
    /// In the cell layout, the cells that `index` is shown in; otherwise empty.
    [[nodiscard]] QRect shownCells(const QModelIndex& index) const;
    /// The heading of the section that `index` is shown in or begins; invalid if there is none.
    [[nodiscard]] QModelIndex shownHeading(const QModelIndex& index) const;
    [[nodiscard]] int shownTileCount(const QModelIndex& heading) const;
    /// The model rows that the next frame paints.
    [[nodiscard]] SlotSet visibleRows() const;
    /// The model row before which something new at `point` belongs; the row count after the last.
    [[nodiscard]] int insertionSlotAt(const QPoint& point) const;
    /// In the cell layout, the column and grid row nearest `point`, and where such cells are.
    [[nodiscard]] QPoint cellAt(const QPoint& point) const;
    [[nodiscard]] QRect visualRectOfCells(const QRect& cells) const;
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
    void keyboardSearch(const QString& search) override;
    void doItemsLayout() override;
    /// With the size adjust policy AdjustToContents, the height that shows every row.
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] bool hasHeightForWidth() const override;
    using QAbstractItemView::edit;

Q_SIGNALS:
    /// Each drag ends in exactly one of dropped(), dropRefused() and dragCancelled().
    void dragStarted(const QModelIndex& grabbed);
    /// In the flow layout, the order now shown, relative to the model's.
    void previewChanged(const swapgrid::Reorder& preview);
    /// After the commit. A drop at home, or in the cell layout, gives a reorder that changes
    /// nothing.
    void dropped(const swapgrid::Reorder& reorder);
    /// The model is as it was, and the tiles go back. Over a proxy that sorts, this comes at the
    /// lift, in place of dragStarted().
    void dropRefused(const QString& reason);
    /// This may come from inside a change to the model: a Qt slot that edits the model needs a
    /// queued connection.
    void dragCancelled();
    /// Each time the targets near the drag have been tested: what an overlay would draw.
    void evaluated(const swapgrid::Evaluation& evaluation);
    /// Every input to a drag, in order: what a recorder would keep.
    void dragInput(const swapgrid::DragEvent& event);
    /// The change now shown, during a drag in the cell layout or a resize.
    void cellPreviewChanged(const swapgrid::CellChange& preview);
    /// After the commit of a resize, or of a drop in the cell layout.
    void cellsChanged(const swapgrid::CellChange& change);
    void resizeRefused(const QString& reason);
    /// Another view or program has taken the tiles. It follows dragCancelled(), and the removal of
    /// the rows if they were moved.
    void draggedOut(Qt::DropAction action);
    /// A drop from another view or program has been taken. `rows` lacks those that a filter hides
    /// or that the model adds later.
    void draggedIn(const swapgrid::SlotSet& rows, Qt::DropAction action);

    void modelColumnChanged(int modelColumn);
    void zoomChanged(double zoom);
    void columnsChanged(int columns);
    void tileSizeChanged(QSize tileSize);
    void gapChanged(int gap);
    void animationMsChanged(int animationMs);
    void strategyChanged(swapgrid::Strategy strategy);
    void modeChanged(swapgrid::Mode mode);
    void guardChanged(swapgrid::Guard guard);
    void overlapChanged(double overlap);
    void lockMsChanged(int lockMs);
    void sizesChanged(swapgrid::Sizes sizes);
    void layoutKindChanged(swapgrid::LayoutKind layoutKind);
    void orientationChanged(Qt::Orientation orientation);
    void minimumRowsChanged(int minimumRows);
    void headingPlaceChanged(swapgrid::HeadingPlace headingPlace);
    void fitWidthChanged(bool fitWidth);
    void fastScrollingChanged(bool fastScrolling);
    void reorderEnabledChanged(bool reorderEnabled);
    void zoomEnabledChanged(bool zoomEnabled);
    void insertAtEndChanged(bool insertAtEnd);
    void resizableChanged(bool resizable);
    void minimumSpanChanged(QSize minimumSpan);
    void maximumSpanChanged(QSize maximumSpan);
    void externalDragActionsChanged(Qt::DropActions externalDragActions);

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
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void updateGeometries() override;
    void updateEditorGeometries() override;
    void scrollContentsBy(int dx, int dy) override;
    [[nodiscard]] QSize viewportSizeHint() const override;

    void setupViewport(QWidget* viewport) override;

    bool event(QEvent* event) override;
    bool eventFilter(QObject* object, QEvent* event) override;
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
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace swapgrid
