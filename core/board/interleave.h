#pragma once

#include "base/result.h"

#include <vector>

namespace swapgrid {

enum class Interleave {
    Forward,
    Reverse, ///< the backs were scanned from the last sheet to the first
};

/// For a run of `fronts` items followed by `backs` items: their indices, a front and its back in
/// turn. Unequal counts are an error that names both, since any sheet could be the odd one.
Result<std::vector<int>> interleavedOrder(int fronts, int backs, Interleave direction);

} // namespace swapgrid
