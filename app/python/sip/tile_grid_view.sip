// app/grid/include/swapgrid/tile_grid_view.h documents all of this. Every virtual function that
// the view overrides must be listed, or super() in a Python subclass would pass it by.

%PostInitialisationCode
// PyQt finds the types of a signal's arguments by their names.
qRegisterMetaType<swapgrid::CellChange>();
qRegisterMetaType<swapgrid::DragEvent>();
qRegisterMetaType<swapgrid::Evaluation>();
qRegisterMetaType<swapgrid::Reorder>();
qRegisterMetaType<swapgrid::SlotSet>();
%End

namespace swapgrid
{
    class TileGridView : QAbstractItemView
    {
%ConvertToSubClassCode
        sipType = qobject_cast<swapgrid::TileGridView*>(sipCpp) ? sipType_swapgrid_TileGridView : nullptr;
%End

    public:
        explicit TileGridView(QWidget* parent /TransferThis/ = 0);
        virtual ~TileGridView();

        void setCommitFunction(SIP_PYCALLABLE commit /AllowNone, TypeHint="Optional[Callable[[Reorder], bool]]"/);
%MethodCode
        swapgrid::python::setCommitFunction(sipCpp, a0);
%End

        void setCellCommitFunction(SIP_PYCALLABLE commit /AllowNone, TypeHint="Optional[Callable[[CellChange], bool]]"/);
%MethodCode
        swapgrid::python::setCellCommitFunction(sipCpp, a0);
%End

        void setDropFunction(SIP_PYCALLABLE drop /AllowNone, TypeHint="Optional[Callable[[QMimeData, Qt.DropAction, IncomingDrop], bool]]"/);
%MethodCode
        swapgrid::python::setDropFunction(sipCpp, a0);
%End

        void setIncomingSpanFunction(SIP_PYCALLABLE spanOf /AllowNone, TypeHint="Optional[Callable[[QMimeData], QSize]]"/);
%MethodCode
        swapgrid::python::setIncomingSpanFunction(sipCpp, a0);
%End

        void setRemoveFunction(SIP_PYCALLABLE remove /AllowNone, TypeHint="Optional[Callable[[List[int]], bool]]"/);
%MethodCode
        swapgrid::python::setRemoveFunction(sipCpp, a0);
%End

        void setTargetFilter(SIP_PYCALLABLE allows /AllowNone, TypeHint="Optional[Callable[[List[int], int], bool]]"/);
%MethodCode
        swapgrid::python::setTargetFilter(sipCpp, a0);
%End

        void setCustomStrategy(SIP_PYCALLABLE strategy /AllowNone, TypeHint="Optional[Callable[[Probe, QRectF], Optional[float]]]"/);
%MethodCode
        swapgrid::python::setCustomStrategy(sipCpp, a0);
%End

        void setSpecialRowsFunction(SIP_PYCALLABLE specialRows /AllowNone, TypeHint="Optional[Callable[[], Iterable[int]]]"/);
%MethodCode
        swapgrid::python::setSpecialRowsFunction(sipCpp, a0);
%End

        void setDragHandleFunction(SIP_PYCALLABLE handleOf /AllowNone, TypeHint="Optional[Callable[[QModelIndex, QSize], QRect]]"/);
%MethodCode
        swapgrid::python::setDragHandleFunction(sipCpp, a0);
%End

        void setWidgetFactory(SIP_PYCALLABLE make /AllowNone, TypeHint="Optional[Callable[[QModelIndex], Optional[QWidget]]]"/);
%MethodCode
        swapgrid::python::setWidgetFactory(sipCpp, a0);
%End

        bool refuseCommit(const QString& reason);

        int columns() const;
        void setColumns(int columns);
        QSize tileSize() const;
        void setTileSize(QSize size);
        int gap() const;
        void setGap(int gap);
        double zoom() const;
        void setZoom(double zoom);
        int animationMs() const;
        void setAnimationMs(int ms);
        swapgrid::LayoutKind layoutKind() const;
        void setLayoutKind(swapgrid::LayoutKind kind);
        int minimumRows() const;
        void setMinimumRows(int rows);
        swapgrid::HeadingPlace headingPlace() const;
        void setHeadingPlace(swapgrid::HeadingPlace place);
        bool fitWidth() const;
        void setFitWidth(bool fits);
        bool fastScrolling() const;
        void setFastScrolling(bool fast);
        bool isReorderEnabled() const;
        void setReorderEnabled(bool enabled);
        bool insertAtEnd() const;
        void setInsertAtEnd(bool inserts);
        bool isResizable() const;
        void setResizable(bool resizable);
        QSize minimumSpan() const;
        void setMinimumSpan(QSize span);
        QSize maximumSpan() const;
        void setMaximumSpan(QSize span);
        int modelColumn() const;
        void setModelColumn(int column);
        Qt::Orientation orientation() const;
        void setOrientation(Qt::Orientation orientation);
        bool isZoomEnabled() const;
        void setZoomEnabled(bool enabled);
        Qt::DropActions externalDragActions() const;
        void setExternalDragActions(Qt::DropActions actions);
        swapgrid::Strategy strategy() const;
        void setStrategy(swapgrid::Strategy strategy);
        swapgrid::Mode mode() const;
        void setMode(swapgrid::Mode mode);
        swapgrid::Guard guard() const;
        void setGuard(swapgrid::Guard guard);
        double overlap() const;
        void setOverlap(double overlap);
        int lockMs() const;
        void setLockMs(int ms);
        swapgrid::Sizes sizes() const;
        void setSizes(swapgrid::Sizes sizes);

        bool isDragging() const;
        bool isResizing() const;
        void cancelDrag();
        swapgrid::SlotSet selectedSlots() const;
        void setSelectedSlots(const swapgrid::SlotSet& rows);
        int shownSlot(const QModelIndex& index) const;
        int positionOf(const QModelIndex& index) const;
        QModelIndex indexAtPosition(int position) const;
        QRect shownCells(const QModelIndex& index) const;
        QModelIndex shownHeading(const QModelIndex& index) const;
        int shownTileCount(const QModelIndex& heading) const;
        swapgrid::SlotSet visibleRows() const;
        int insertionSlotAt(const QPoint& point) const;
        QPoint cellAt(const QPoint& point) const;
        QRect visualRectOfCells(const QRect& cells) const;
        int shownColumns() const;
        QSize shownTileSize() const;
        int shownGap() const;
        QTransform boardTransform() const;

        virtual void setModel(QAbstractItemModel* model /KeepReference/);
        virtual void setSelectionModel(QItemSelectionModel* selectionModel /KeepReference/);
        virtual void setRootIndex(const QModelIndex& index);
        virtual QRect visualRect(const QModelIndex& index) const;
        virtual QModelIndex indexAt(const QPoint& point) const;
        virtual void scrollTo(const QModelIndex& index, QAbstractItemView::ScrollHint hint = QAbstractItemView::EnsureVisible);
        virtual void doItemsLayout();
        virtual void keyboardSearch(const QString& search);
        virtual int heightForWidth(int width) const;
        virtual bool hasHeightForWidth() const;
        void edit(const QModelIndex& index);

    signals:
        void dragStarted(const QModelIndex& grabbed);
        void previewChanged(const swapgrid::Reorder& preview);
        void dropped(const swapgrid::Reorder& reorder);
        void dropRefused(const QString& reason);
        void dragCancelled();
        void evaluated(const swapgrid::Evaluation& evaluation);
        void dragInput(const swapgrid::DragEvent& event);
        void cellPreviewChanged(const swapgrid::CellChange& preview);
        void cellsChanged(const swapgrid::CellChange& change);
        void resizeRefused(const QString& reason);
        void draggedOut(Qt::DropAction action);
        void draggedIn(const swapgrid::SlotSet& rows, Qt::DropAction action);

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
        void minimumRowsChanged(int minimumRows);
        void headingPlaceChanged(swapgrid::HeadingPlace headingPlace);
        void fitWidthChanged(bool fitWidth);
        void fastScrollingChanged(bool fastScrolling);
        void reorderEnabledChanged(bool reorderEnabled);
        void insertAtEndChanged(bool insertAtEnd);
        void resizableChanged(bool resizable);
        void minimumSpanChanged(QSize minimumSpan);
        void maximumSpanChanged(QSize maximumSpan);
        void modelColumnChanged(int modelColumn);
        void orientationChanged(Qt::Orientation orientation);
        void zoomEnabledChanged(bool zoomEnabled);
        void externalDragActionsChanged(Qt::DropActions externalDragActions);

    protected:
        virtual QModelIndex moveCursor(QAbstractItemView::CursorAction action, Qt::KeyboardModifiers modifiers);
        virtual int horizontalOffset() const;
        virtual int verticalOffset() const;
        virtual bool isIndexHidden(const QModelIndex& index) const;
        virtual void setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command);
        virtual QRegion visualRegionForSelection(const QItemSelection& selection) const;
        virtual QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event = 0) const;
        virtual void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected);
        virtual void currentChanged(const QModelIndex& current, const QModelIndex& previous);
        virtual void dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight, const QList<int>& roles = QList<int>());
        virtual bool edit(const QModelIndex& index, QAbstractItemView::EditTrigger trigger, QEvent* event);
        virtual void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint);
        virtual void updateGeometries();
        virtual void updateEditorGeometries();
        virtual void scrollContentsBy(int dx, int dy);
        virtual QSize viewportSizeHint() const;
        virtual void setupViewport(QWidget* viewport);
        virtual bool event(QEvent* event);
        virtual bool eventFilter(QObject* object, QEvent* event);
        virtual bool viewportEvent(QEvent* event);
        virtual void paintEvent(QPaintEvent* event);
        virtual void mousePressEvent(QMouseEvent* event);
        virtual void mouseDoubleClickEvent(QMouseEvent* event);
        virtual void mouseMoveEvent(QMouseEvent* event);
        virtual void mouseReleaseEvent(QMouseEvent* event);
        virtual void wheelEvent(QWheelEvent* event);
        virtual void keyPressEvent(QKeyEvent* event);
        virtual void keyReleaseEvent(QKeyEvent* event);
        virtual void focusInEvent(QFocusEvent* event);
        virtual void focusOutEvent(QFocusEvent* event);
        virtual void dragEnterEvent(QDragEnterEvent* event);
        virtual void dragMoveEvent(QDragMoveEvent* event);
        virtual void dragLeaveEvent(QDragLeaveEvent* event);
        virtual void dropEvent(QDropEvent* event);

    private:
        TileGridView(const swapgrid::TileGridView&);
    };
};
