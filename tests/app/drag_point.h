#pragma once

#include <QDragEnterEvent>

#include <type_traits>

namespace swapgrid {

/// The position of a made-up drag event. Old Qt takes only whole pixels, and new Qt deprecates
/// them.
using DragPoint =
    std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions,
                                               QMimeData*, Qt::MouseButtons, Qt::KeyboardModifiers>,
                       QPointF, QPoint>;

} // namespace swapgrid
