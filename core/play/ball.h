#pragma once

#include "geometry/shapes.h"

namespace swapgrid {

struct Ball : Circle {
    QPointF velocity; ///< per second

    [[nodiscard]] double mass() const { return radius * radius; }
};

} // namespace swapgrid
