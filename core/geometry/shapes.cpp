#include "geometry/shapes.h"

#include <algorithm>
#include <cmath>

namespace swapgrid {

double distance(QPointF a, QPointF b) {
    const QPointF between = a - b;
    return std::sqrt(QPointF::dotProduct(between, between));
}

bool holds(const QRectF& rect, QPointF point) {
    return point.x() >= rect.left() && point.x() < rect.right() && point.y() >= rect.top() &&
           point.y() < rect.bottom();
}

QRectF intersection(const QRectF& a, const QRectF& b) {
    const QPointF topLeft(std::max(a.left(), b.left()), std::max(a.top(), b.top()));
    const QPointF bottomRight(std::min(a.right(), b.right()), std::min(a.bottom(), b.bottom()));
    const QRectF shared(topLeft, bottomRight);
    return shared.isEmpty() ? QRectF() : shared;
}

bool overlaps(const QRectF& a, const QRectF& b) {
    return !intersection(a, b).isEmpty();
}

} // namespace swapgrid
