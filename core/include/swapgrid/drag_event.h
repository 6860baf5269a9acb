#pragma once

#include <swapgrid/drag_options.h>
#include <swapgrid/slot_set.h>

#include <QPointF>

#include <optional>
#include <variant>

namespace swapgrid {

/// Milliseconds since any fixed moment.
using Millis = double;

/// One input to a drag. The same events give the same drag, live or replayed.
/// Positions are board coordinates.
struct DragEvent {
    /// Grabs the tile at `position`, with the rest of `selection` if the tile belongs to it.
    struct Press {
        QPointF position;
        SlotSet selection = {};
    };
    struct Move {
        QPointF position;
    };
    /// Names the wished-for slot outright, as the keyboard does.
    struct Target {
        int slot = 0;
    };
    struct Release {
        std::optional<QPointF> position = {};
    };
    struct Cancel {};

    Millis time = 0;
    std::variant<Press, Move, Target, DragOptionsChange, Release, Cancel> input;
};

} // namespace swapgrid
