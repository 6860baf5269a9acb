#pragma once

#include <QRect>

class QWidget;

// For a view that lies in a QScrollArea. Rectangles are in the view's viewport.
namespace swapgrid {

/// The part of the viewport that the enclosing scroll areas leave in sight.
[[nodiscard]] QRect unclippedPartOf(const QWidget& viewport);

/// Scrolls the enclosing areas by up to `delta`, and no further than the edges of the viewport.
/// Returns how far they went.
QPoint scrollEnclosingAreas(const QWidget& viewport, QPoint delta);

void revealInEnclosingAreas(const QWidget& viewport, const QRect& rect);

} // namespace swapgrid
