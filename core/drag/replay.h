#pragma once

#include "layout/layout.h"

#include <swapgrid/drag_event.h>
#include <swapgrid/reorder.h>

#include <optional>
#include <vector>

namespace swapgrid {

/// The limit of a replay. Without a guard, a pointer that rests between two slots changes the
/// preview endlessly.
inline constexpr int maxReplayChanges = 1'000'000;

/// Drags with all that is needed to run them again. A press names its selection by the slots that
/// the tiles had before the first drag.
struct Recording {
    GridMetrics metrics;
    std::shared_ptr<const SlotAttributes> attributes;
    DragOptions options;
    std::vector<DragEvent> events;
};

struct Replay {
    struct Change {
        Millis time = 0;
        int slot = 0;
        bool operator==(const Change&) const = default;
    };

    std::vector<Reorder> reorders;        ///< one for each drop, to be applied in turn
    std::vector<int> landings;            ///< where in reading order each drop put its grabbed tile
    std::vector<Change> changes;          ///< of the target shown
    std::shared_ptr<const Layout> layout; ///< after the last drop
};

/// Nothing, if the preview changes more than `maxChanges` times.
[[nodiscard]] std::optional<Replay> replay(const Recording& recording,
                                           std::size_t maxChanges = maxReplayChanges);

struct ComparisonRow {
    Strategy strategy = Strategy::NearestCorner;
    Guard guard = Guard::Steady;
    std::optional<Replay> replay;
};

/// The recording under every strategy and guard, each kept from start to end.
[[nodiscard]] std::vector<ComparisonRow> compareRules(Recording recording);

} // namespace swapgrid
