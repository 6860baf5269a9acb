// app/grid/include/swapgrid/tile_box.h documents all of this.

namespace swapgrid
{
    class TileBox : QWidget
    {
%TypeHeaderCode
#include <swapgrid/tile_box.h>
%End

    public:
        explicit TileBox(QWidget* parent /TransferThis/ = 0);
%MethodCode
        sipCpp = new sipswapgrid_TileBox(a0);
        // SIP must hear of a widget that comes from another box, or its wrapper would go with that.
        QObject::connect(sipCpp, &swapgrid::TileBox::orderChanged, sipCpp, [box = sipCpp] {
            const swapgrid::python::InterpreterLock lock;
            PyObject* owner = sipGetPyObject(box, sipType_QWidget);
            for (int index = 0; owner && index < box->count(); ++index) {
                if (PyObject* wrapper = sipGetPyObject(box->widget(index), sipType_QWidget))
                    sipTransferTo(wrapper, owner);
            }
        });
%End

        virtual ~TileBox();

        int addWidget(QWidget* widget /Transfer/);
        int insertWidget(int index, QWidget* widget /Transfer/);
        void removeWidget(QWidget* widget);
        void moveWidget(int from_, int to);

        int count() const;
        QWidget* widget(int index) const /TypeHint="Optional[QWidget]"/;
        int indexOf(const QWidget* widget) const;

        void setHandle(QWidget* widget, QWidget* child /TypeHint="Optional[QWidget]"/);
        QRect cells(const QWidget* widget) const;
        void setCells(QWidget* widget, const QRect& cells);

        QByteArray saveState() const;
        bool restoreState(const QByteArray& state);

        QString group() const;
        void setGroup(const QString& group);
        swapgrid::LayoutKind layoutKind() const;
        void setLayoutKind(swapgrid::LayoutKind kind);
        Qt::Orientation orientation() const;
        void setOrientation(Qt::Orientation orientation);

        // The box keeps the view's wrapper, and with it the view's delegate and hooks.
        swapgrid::TileGridView* view() const /Transfer/;

    signals:
        void orderChanged();
        void groupChanged(const QString& group);
        void layoutKindChanged(swapgrid::LayoutKind layoutKind);
        void orientationChanged(Qt::Orientation orientation);

    protected:
        virtual void showEvent(QShowEvent* event);
        virtual bool focusNextPrevChild(bool next);

    private:
        TileBox(const swapgrid::TileBox&);
    };
};
