#pragma once

// Turns Python callables into the view's hooks. This is included by the code that SIP generates,
// after SIP's own API.

#include <swapgrid/tile_grid_view.h>

#include <QMimeData>
#include <QTimer>

#include <array>
#include <climits>
#include <cmath>
#include <memory>

namespace swapgrid::python {

class InterpreterLock {
public:
    InterpreterLock() = default;
    ~InterpreterLock() { PyGILState_Release(m_state); }
    Q_DISABLE_COPY_MOVE(InterpreterLock)

private:
    PyGILState_STATE m_state = PyGILState_Ensure();
};

/// One strong reference, however often it is copied. It may outlive the interpreter.
using Reference = std::shared_ptr<PyObject>;

inline Reference adopt(PyObject* object) {
    if (!object)
        return {};
    return {object, [](PyObject* released) {
                if (Py_IsInitialized()) {
                    const InterpreterLock lock;
                    Py_DECREF(released);
                }
            }};
}

/// Passes the exception to sys.excepthook. Unlike PyQt, this does not then abort the program.
inline void reportException() {
    PyErr_PrintEx(0);
}

/// Calls a function of swapgrid/_hooks.py, whose first argument is the view.
template <typename... Args>
Reference callHelper(const char* name, const char* format, TileGridView* view, Args... args) {
    const Reference helpers = adopt(PyImport_ImportModule("swapgrid._hooks"));
    if (!helpers)
        return {};
    PyObject* wrapper = sipConvertFromType(view, sipType_swapgrid_TileGridView, nullptr);
    return adopt(PyObject_CallMethod(helpers.get(), name, format, wrapper, args...));
}

/// Makes `callable` the view's hook in that `role`. The result is a weak reference, or null for
/// None.
inline Reference keep(TileGridView* view, const char* role, PyObject* callable) {
    const Reference weak = callHelper("keep", "NsO", view, role, callable);
    if (!weak)
        reportException();
    return weak.get() == Py_None ? nullptr : weak;
}

/// The hook behind a weak reference; null once the view's wrapper has gone.
inline Reference strengthened(const Reference& weak) {
    const Reference hook = adopt(PyObject_CallObject(weak.get(), nullptr));
    return hook.get() == Py_None ? nullptr : hook;
}

/// A Python object that owns a copy of `value`.
template <typename Value>
PyObject* copyOf(const Value& value, const sipTypeDef* type) {
    return sipConvertFromNewType(new Value(value), type, nullptr);
}

inline PyObject* wrapperOf(const QMimeData& data) {
    return sipConvertFromType(const_cast<QMimeData*>(&data), sipFindType("QMimeData"), nullptr);
}

/// Converts a hook's result, or sets a Python exception.
template <typename Value>
bool convert(PyObject* result, const sipTypeDef* type, Value& value) {
    int state = 0;
    int failed = 0;
    void* converted = sipForceConvertToType(result, type, nullptr, SIP_NOT_NONE, &state, &failed);
    if (!failed) {
        value = *static_cast<Value*>(converted);
        sipReleaseType(converted, type, state);
    }
    return !failed;
}

/// A hook that changes the model. `pack` makes the tuple of its arguments.
template <typename... Args, typename Pack>
std::function<bool(Args...)> editingHook(TileGridView* view, const Reference& weak, Pack pack) {
    if (!weak)
        return {};
    return [view, weak, pack](Args... args) {
        if (!Py_IsInitialized())
            return false;
        const InterpreterLock lock;
        const Reference hook = strengthened(weak);
        if (!hook)
            return false;
        const Reference result =
            callHelper("all_or_nothing", "NON", view, hook.get(), pack(args...));
        if (!result)
            reportException();
        return result.get() == Py_True;
    };
}

/// A hook that answers a question. `unpack` converts the answer, or returns false with an exception
/// set. After an exception the answer is `fallback`, and any drag is cancelled as soon as the view
/// allows it. The hook is not asked again until the event loop runs, so that the exception is
/// reported only once.
template <typename Result, typename... Args, typename Pack, typename Unpack>
std::function<Result(Args...)> queryHook(TileGridView* view, const Reference& weak, Pack pack,
                                         Unpack unpack, const Result& fallback = {}) {
    if (!weak)
        return {};
    const auto hasFailed = std::make_shared<bool>(false);
    const auto ask = [=](Args... args) {
        if (*hasFailed || !Py_IsInitialized())
            return fallback;
        const InterpreterLock lock;
        const Reference hook = strengthened(weak);
        if (!hook)
            return fallback;
        const Reference arguments = adopt(pack(args...));
        const Reference result =
            adopt(arguments ? PyObject_CallObject(hook.get(), arguments.get()) : nullptr);
        if (Result answer{}; result && unpack(result.get(), answer))
            return answer;
        reportException();
        *hasFailed = true;
        const auto cancelling =
            QObject::connect(view, &TileGridView::evaluated, view, &TileGridView::cancelDrag);
        QTimer::singleShot(0, view, [cancelling, hasFailed] {
            QObject::disconnect(cancelling);
            *hasFailed = false;
        });
        return fallback;
    };
    // The call is made on a copy, because a hook may replace itself.
    return [ask](Args... args) { return decltype(ask)(ask)(args...); };
}

inline void setCommitFunction(TileGridView* view, PyObject* callable) {
    const auto pack = [](const Reorder& reorder) {
        return Py_BuildValue("(N)", copyOf(reorder, sipType_swapgrid_Reorder));
    };
    view->setCommitFunction(
        editingHook<const Reorder&>(view, keep(view, "commit", callable), pack));
}

inline void setCellCommitFunction(TileGridView* view, PyObject* callable) {
    const auto pack = [](const CellChange& change) {
        return Py_BuildValue("(N)", copyOf(change, sipType_swapgrid_CellChange));
    };
    view->setCellCommitFunction(
        editingHook<const CellChange&>(view, keep(view, "cell commit", callable), pack));
}

inline void setDropFunction(TileGridView* view, PyObject* callable) {
    const auto pack = [](const QMimeData& data, Qt::DropAction action, const IncomingDrop& drop) {
        return Py_BuildValue("(NNN)", wrapperOf(data),
                             sipConvertFromEnum(action, sipType_Qt_DropAction),
                             copyOf(drop, sipType_swapgrid_IncomingDrop));
    };
    view->setDropFunction(editingHook<const QMimeData&, Qt::DropAction, const IncomingDrop&>(
        view, keep(view, "drop", callable), pack));
}

inline void setIncomingSpanFunction(TileGridView* view, PyObject* callable) {
    const auto pack = [](const QMimeData& data) { return Py_BuildValue("(N)", wrapperOf(data)); };
    const auto unpack = [](PyObject* result, QSize& span) {
        return convert(result, sipType_QSize, span);
    };
    view->setIncomingSpanFunction(queryHook<QSize, const QMimeData&>(
        view, keep(view, "incoming span", callable), pack, unpack));
}

inline void setRemoveFunction(TileGridView* view, PyObject* callable) {
    const auto pack = [](const SlotSet& rows) {
        return Py_BuildValue("(N)", copyOf(rows, sipType_swapgrid_SlotSet));
    };
    view->setRemoveFunction(
        editingHook<const SlotSet&>(view, keep(view, "remove", callable), pack));
}

inline void setTargetFilter(TileGridView* view, PyObject* callable) {
    const auto pack = [](const SlotSet& carried, int target) {
        return Py_BuildValue("(Ni)", copyOf(carried, sipType_swapgrid_SlotSet), target);
    };
    const auto unpack = [](PyObject* result, bool& allows) {
        allows = PyObject_IsTrue(result) == 1;
        return !PyErr_Occurred();
    };
    view->setTargetFilter(
        queryHook<bool, const SlotSet&, int>(view, keep(view, "filter", callable), pack, unpack));
}

inline void setCustomStrategy(TileGridView* view, PyObject* callable) {
    const auto pack = [](const Probe& probe, const QRectF& slot) {
        return Py_BuildValue("(NN)", copyOf(probe, sipType_swapgrid_Probe),
                             copyOf(slot, sipType_QRectF));
    };
    const auto unpack = [](PyObject* result, std::optional<Hit>& hit) {
        if (result != Py_None)
            hit = Hit{PyFloat_AsDouble(result)};
        if (hit && std::isnan(hit->score))
            PyErr_SetString(PyExc_ValueError, "a strategy's score must not be NaN");
        return !PyErr_Occurred();
    };
    view->setCustomStrategy(queryHook<std::optional<Hit>, const Probe&, const QRectF&>(
        view, keep(view, "strategy", callable), pack, unpack));
}

inline void setSpecialRowsFunction(TileGridView* view, PyObject* callable) {
    const auto pack = [] { return PyTuple_New(0); };
    const auto unpack = [](PyObject* result, SlotSet& rows) {
        return convert(result, sipType_swapgrid_SlotSet, rows);
    };
    const SlotSet everyRow = SlotSet::range(0, INT_MAX);
    view->setSpecialRowsFunction(
        queryHook<SlotSet>(view, keep(view, "special rows", callable), pack, unpack, everyRow));
}

inline void setDragHandleFunction(TileGridView* view, PyObject* callable) {
    const auto pack = [](const QModelIndex& index, QSize size) {
        return Py_BuildValue("(NN)", copyOf(index, sipType_QModelIndex),
                             copyOf(size, sipType_QSize));
    };
    const auto unpack = [](PyObject* result, QRect& handle) {
        return convert(result, sipType_QRect, handle);
    };
    view->setDragHandleFunction(queryHook<QRect, const QModelIndex&, QSize>(
        view, keep(view, "handle", callable), pack, unpack));
}

inline void setWidgetFactory(TileGridView* view, PyObject* callable) {
    const auto pack = [](const QModelIndex& index) {
        return Py_BuildValue("(N)", copyOf(index, sipType_QModelIndex));
    };
    // The view becomes the owner of the widget, and of its wrapper.
    const auto unpack = [view](PyObject* result, QWidget*& widget) {
        PyObject* wrapper = sipGetPyObject(view, sipType_QWidget);
        int failed = 0;
        widget = static_cast<QWidget*>(sipForceConvertToType(
            result, sipType_QWidget, wrapper ? wrapper : Py_None, 0, nullptr, &failed));
        return !failed;
    };
    view->setWidgetFactory(queryHook<QWidget*, const QModelIndex&>(
        view, keep(view, "factory", callable), pack, unpack));
}

} // namespace swapgrid::python
