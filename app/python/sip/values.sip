// The enums and values of core/include/swapgrid. The C++ headers document them.

// A set of rows is given as any iterable, and comes back as a sorted list.
%MappedType swapgrid::SlotSet /TypeHintIn="Iterable[int]", TypeHintOut="List[int]"/
{
%TypeHeaderCode
#include <swapgrid/slot_set.h>
%End

%ConvertFromTypeCode
    const std::vector<int> rows = sipCpp->toVector();
    PyObject* list = PyList_New(std::ssize(rows));
    for (Py_ssize_t at = 0; list && at < std::ssize(rows); ++at)
        PyList_SetItem(list, at, PyLong_FromLong(rows[at]));
    return list;
%End

%ConvertToTypeCode
    PyObject* iterator = PyObject_GetIter(sipPy);
    if (!sipIsErr) {
        PyErr_Clear();
        Py_XDECREF(iterator);
        return iterator != nullptr;
    }
    std::vector<int> rows;
    while (PyObject* item = iterator && !PyErr_Occurred() ? PyIter_Next(iterator) : nullptr) {
        const long row = PyLong_AsLong(item);
        Py_DECREF(item);
        if (!PyErr_Occurred() && (row < 0 || row >= INT_MAX))
            PyErr_Format(PyExc_ValueError, "%ld is not a row", row);
        rows.push_back(static_cast<int>(row));
    }
    Py_XDECREF(iterator);
    if (PyErr_Occurred()) {
        *sipIsErr = 1;
        return 0;
    }
    *sipCppPtr = new swapgrid::SlotSet(swapgrid::SlotSet::of(rows));
    return sipGetState(sipTransferObj);
%End
};

template<_TYPE_>
%MappedType std::vector<_TYPE_> /TypeHintIn="Sequence[_TYPE_]", TypeHintOut="List[_TYPE_]"/
{
%TypeHeaderCode
#include <vector>
%End

%ConvertFromTypeCode
    PyObject* list = PyList_New(std::ssize(*sipCpp));
    for (Py_ssize_t at = 0; list && at < std::ssize(*sipCpp); ++at)
        PyList_SetItem(list, at, sipConvertFromNewType(new _TYPE_((*sipCpp)[at]), sipType__TYPE_, nullptr));
    return list;
%End

%ConvertToTypeCode
    if (!sipIsErr)
        return PySequence_Check(sipPy);
    std::vector<_TYPE_> values(std::max<Py_ssize_t>(PySequence_Size(sipPy), 0));
    for (Py_ssize_t at = 0; at < std::ssize(values) && !PyErr_Occurred(); ++at) {
        if (const auto item = swapgrid::python::adopt(PySequence_GetItem(sipPy, at)))
            swapgrid::python::convert(item.get(), sipType__TYPE_, values[at]);
    }
    if (PyErr_Occurred()) {
        *sipIsErr = 1;
        return 0;
    }
    *sipCppPtr = new std::vector<_TYPE_>(std::move(values));
    return sipGetState(sipTransferObj);
%End
};

%UnitPostIncludeCode
#include "hooks.h"
%End

%ModuleCode
/// Sets an IndexError unless `slot` is one of the reorder's. One that carries nothing takes any.
static bool isSlotOf(const swapgrid::Reorder& reorder, int slot) {
    const bool isInside = slot >= 0 && (slot < reorder.slotCount() || reorder.slotCount() == 0);
    if (!isInside)
        PyErr_Format(PyExc_IndexError, "%d is not a slot of this reorder", slot);
    return isInside;
}
%End

namespace swapgrid
{
%TypeHeaderCode
#include <swapgrid/tile_grid_view.h>
%End

    enum class Strategy { Rectangle, NearestCorner, PointerInside };
    enum class Mode { Swap, Insert };
    enum class Guard { Steady, RepeatLock, Off };
    enum class Sizes { Travel, Stay };
    enum class LayoutKind { Flow, Cells, Justified, List, Wrap };
    enum class HeadingPlace { Above, Beside };

    enum TileRole /BaseType=IntEnum/
    {
        PinnedRole,
        SpanRole,
        EmptyRole,
        CellRole,
        SectionRole,
        FoldedRole,
        MinimumSpanRole,
        MaximumSpanRole,
    };

    class Reorder
    {
    public:
        struct Run /NoDefaultCtors/
        {
            int from /PyName=from_, NoSetter/;
            int to /NoSetter/;
            int count /NoSetter/;
        };

        Reorder();
        Reorder(int slotCount, swapgrid::SlotSet pinned, const swapgrid::SlotSet& carried);
%MethodCode
        if (a0 < 0 || a1->countBelow(a0) < a1->size() || a2->countBelow(a0) < a2->size()) {
            PyErr_Format(PyExc_IndexError, "the pinned and carried slots must be below %d", a0);
            sipIsErr = 1;
        } else {
            sipCpp = new swapgrid::Reorder(a0, *a1, *a2);
        }
%End

        swapgrid::Reorder droppedOn(int target, int grabbed, swapgrid::Mode mode) const;
%MethodCode
        sipIsErr = !isSlotOf(*sipCpp, a0) || !isSlotOf(*sipCpp, a1);
        if (!sipIsErr)
            sipRes = new swapgrid::Reorder(sipCpp->droppedOn(a0, a1, a2));
%End

        swapgrid::Reorder gatheredAt(int slot) const;
        swapgrid::Reorder inverted() const;
        swapgrid::Reorder withoutPins() const;
        int slotCount() const;
        swapgrid::Mode mode() const;

        int sourceOf(int slot) const;
%MethodCode
        sipIsErr = !isSlotOf(*sipCpp, a0);
        sipRes = sipIsErr ? 0 : sipCpp->sourceOf(a0);
%End

        int destinationOf(int slot) const;
%MethodCode
        sipIsErr = !isSlotOf(*sipCpp, a0);
        sipRes = sipIsErr ? 0 : sipCpp->destinationOf(a0);
%End

        swapgrid::SlotSet destinationsOf(const swapgrid::SlotSet& sources) const;
        swapgrid::SlotSet carried() const;
        swapgrid::SlotSet pinned() const;
        int firstChanged() const;
        bool isIdentity() const;
        std::vector<swapgrid::Reorder::Run> runs() const;

        void apply(SIP_PYLIST items /TypeHint="List[Any]"/) const;
%MethodCode
        const Py_ssize_t size = PyList_Size(a0);
        if (size < sipCpp->slotCount()) {
            PyErr_Format(PyExc_ValueError, "the list has %zd items, but the reorder %d slots", size,
                         sipCpp->slotCount());
            sipIsErr = 1;
        } else {
            const auto before = swapgrid::python::adopt(PyList_GetSlice(a0, 0, size));
            sipIsErr = !before;
            for (const swapgrid::Reorder::Run& run : sipCpp->runs()) {
                for (int n = 0; before && n < run.count; ++n)
                    PyList_SetItem(a0, run.to + n, PySequence_GetItem(before.get(), run.from + n));
            }
        }
%End
    };

    struct CellChange /NoDefaultCtors/
    {
        enum class Kind { Drop, Resize };

        struct Move /NoDefaultCtors/
        {
            Move(int row, const QRect& from_, const QRect& to) [(int, QRect, QRect)];
%MethodCode
            sipCpp = new swapgrid::CellChange::Move{a0, *a1, *a2};
%End

            int row /NoSetter/;
            QRect from /PyName=from_, NoSetter/;
            QRect to /NoSetter/;
            bool operator==(const swapgrid::CellChange::Move& other) const;
        };

        CellChange();
        CellChange(const std::vector<swapgrid::CellChange::Move>& moves,
                   swapgrid::CellChange::Kind kind = swapgrid::CellChange::Kind::Drop) /NoDerived/;
%MethodCode
        sipCpp = new swapgrid::CellChange{.moves = *a0, .kind = a1};
        std::ranges::sort(sipCpp->moves, {}, &swapgrid::CellChange::Move::row);
%End

        std::vector<swapgrid::CellChange::Move> moves /NoSetter/;
        swapgrid::CellChange::Kind kind /NoSetter/;
        swapgrid::CellChange inverted() const;
        bool isIdentity() const;
        bool operator==(const swapgrid::CellChange& other) const;
    };

    struct IncomingDrop /NoDefaultCtors/
    {
        int row /NoSetter/;
        std::vector<QRect> cells /NoSetter/;
        swapgrid::CellChange pushed /NoSetter/;
    };

    struct Probe /NoDefaultCtors/
    {
        QPointF pointer /NoSetter/;
        QRectF dragged /NoSetter/;
        double overlap /NoSetter/;
    };

    // In Python a hit is its score.
    struct SlotHit /NoDefaultCtors/
    {
        int slot /NoSetter/;
        QRectF rect /NoSetter/;
        double score /NoSetter/ {
%GetCode
            sipPy = PyFloat_FromDouble(sipCpp->hit.score);
%End
        };
    };

    struct Evaluation /NoDefaultCtors/
    {
        swapgrid::Probe probe /NoSetter/;
        std::vector<swapgrid::SlotHit> hits /NoSetter/;
        int wish /NoSetter/;
        int shown /NoSetter/;
        bool locked /NoSetter/;
    };

    struct DragEvent /NoDefaultCtors/
    {
        double time /NoSetter/;
        // "press", "move", "target", "options", "release" or "cancel"
        SIP_PYOBJECT kind /NoSetter, TypeHint="str"/ {
%GetCode
            constexpr std::array kinds{"press", "move", "target", "options", "release", "cancel"};
            static_assert(kinds.size() == std::variant_size_v<decltype(sipCpp->input)>);
            sipPy = PyUnicode_FromString(kinds[sipCpp->input.index()]);
%End
        };
        SIP_PYOBJECT position /NoSetter, TypeHint="Optional[QPointF]"/ {
%GetCode
            std::optional<QPointF> position;
            std::visit([&](const auto& input) {
                if constexpr (requires { input.position; })
                    position = input.position;
            }, sipCpp->input);
            sipPy = position ? swapgrid::python::copyOf(*position, sipType_QPointF) : Py_BuildValue("");
%End
        };
    };

    bool commitToModel(QAbstractItemModel& model, const QModelIndex& root, const swapgrid::Reorder& reorder);
    bool commitCellsToModel(QAbstractItemModel& model, const QModelIndex& root, const swapgrid::CellChange& change,
                            swapgrid::LayoutKind kind = swapgrid::LayoutKind::Cells, int column = 0);
};
