#pragma once

#include <algorithm>
#include <array>

namespace swapgrid {

/// What turns stored pixels upright: first a mirroring from left to right, then a rotation.
struct Uprighting {
    bool mirrors = false;
    int degrees = 0; ///< clockwise
};

/// `orientation` is Exif's, from 1 to 8.
[[nodiscard]] constexpr Uprighting uprightingOf(int orientation) {
    constexpr std::array<Uprighting, 8> all{{{false, 0},
                                             {true, 0},
                                             {false, 180},
                                             {true, 180},
                                             {true, 270},
                                             {false, 90},
                                             {true, 90},
                                             {false, 270}}};
    return all[std::clamp(orientation, 1, 8) - 1];
}

} // namespace swapgrid
