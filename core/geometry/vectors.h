#pragma once

#include <QPointF>

#include <cmath>

namespace swapgrid {

[[nodiscard]] inline double dot(QPointF a, QPointF b) {
    return QPointF::dotProduct(a, b);
}

[[nodiscard]] inline double length(QPointF vector) {
    return std::sqrt(dot(vector, vector));
}

/// `vector` at length 1. The null vector has no direction, and is given that of the x axis.
[[nodiscard]] inline QPointF unit(QPointF vector) {
    const double size = length(vector);
    return size > 0 ? vector / size : QPointF(1, 0);
}

/// `vector`, shortened to `most` if it is longer.
[[nodiscard]] inline QPointF limited(QPointF vector, double most) {
    return length(vector) > most ? unit(vector) * most : vector;
}

/// The unit vector `radians` to the right of straight down.
[[nodiscard]] inline QPointF fromDown(double radians) {
    return {std::sin(radians), std::cos(radians)};
}

/// `vector` mirrored in a surface whose unit normal is `normal`.
[[nodiscard]] inline QPointF reflected(QPointF vector, QPointF normal) {
    return vector - normal * (2 * dot(vector, normal));
}

} // namespace swapgrid
