#pragma once

#include <QObject>

#include <optional>

namespace swapgrid {
Q_NAMESPACE

/// What counts as the dragged tile hitting a slot, and which hit is best.
enum class Strategy {
    Rectangle,     ///< the largest overlap above a threshold
    NearestCorner, ///< of the overlapped slots, the one whose top-left corner is nearest
    PointerInside, ///< the slot that holds the pointer
};
Q_ENUM_NS(Strategy)

/// What the other tiles do to make room.
enum class Mode {
    Swap,   ///< the displaced tiles take the vacated slots
    Insert, ///< the tiles between shift along
};
Q_ENUM_NS(Mode)

/// How the wished-for slot is picked from the hits.
enum class Guard {
    Steady,     ///< the best hit, held until the pointer has moved on; never flickers
    RepeatLock, ///< as Off, but the slot just left is barred while it is still hit
    Off,        ///< the best hit other than the slot shown; flickers between slots
};
Q_ENUM_NS(Guard)

/// Whether a size goes with its tile or stays in its place, when two tiles of a cell layout are
/// swapped.
enum class Sizes {
    Travel, ///< each tile keeps its own size
    Stay,   ///< the sizes belong to the places, as on a chart
};
Q_ENUM_NS(Sizes)

/// What decides where a tile stands.
enum class LayoutKind {
    Flow,      ///< its order: each tile follows the one before
    Cells,     ///< its own cell: nothing moves unless a drag needs its room
    Justified, ///< its order: tiles of their own shapes, scaled so that each line fills the width
    List,      ///< its order: one tile to a line, of the full width and its own height
    Wrap,      ///< its order: as many tiles to a line as fit, each of its own size
};
Q_ENUM_NS(LayoutKind)

/// Where the heading of a section stands.
enum class HeadingPlace {
    Above,  ///< a slim band over its tiles
    Beside, ///< a label as tall as the section
};
Q_ENUM_NS(HeadingPlace)

inline constexpr double maxOverlap = 0.95;
inline constexpr int maxLockMs = 1000;

/// The rules of a drag.
struct DragOptions {
    Strategy strategy = Strategy::NearestCorner;
    Mode mode = Mode::Swap;
    Guard guard = Guard::Steady;
    double overlap = 0.5; ///< Rectangle's threshold, as a share of the smaller rectangle
    int lockMs = 150;     ///< the least time between two changes of the preview
    Sizes sizes = Sizes::Travel;

    bool operator==(const DragOptions&) const = default;
};

/// Some of the options: those that are set replace their counterparts.
struct DragOptionsChange {
    std::optional<Strategy> strategy = {};
    std::optional<Mode> mode = {};
    std::optional<Guard> guard = {};
    std::optional<double> overlap = {};
    std::optional<int> lockMs = {};
    std::optional<Sizes> sizes = {};

    [[nodiscard]] DragOptions appliedTo(const DragOptions& base) const {
        return {strategy.value_or(base.strategy), mode.value_or(base.mode),
                guard.value_or(base.guard),       overlap.value_or(base.overlap),
                lockMs.value_or(base.lockMs),     sizes.value_or(base.sizes)};
    }

    /// The options in which `to` differs from `from`.
    [[nodiscard]] static DragOptionsChange between(const DragOptions& from, const DragOptions& to) {
        const auto changed = [](auto was, auto now) {
            return was == now ? std::nullopt : std::optional(now);
        };
        return {changed(from.strategy, to.strategy), changed(from.mode, to.mode),
                changed(from.guard, to.guard),       changed(from.overlap, to.overlap),
                changed(from.lockMs, to.lockMs),     changed(from.sizes, to.sizes)};
    }

    bool operator==(const DragOptionsChange&) const = default;
};

} // namespace swapgrid
