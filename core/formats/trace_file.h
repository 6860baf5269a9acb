#pragma once

#include "base/result.h"
#include "board/board.h"
#include "drag/replay.h"

#include <QStringList>

namespace swapgrid {

/// The events' types, in the order of DragEvent::input.
[[nodiscard]] inline QStringList traceEventNames() {
    return {"press", "move", "target", "options", "release", "cancel"};
}

/// A trace joined to its board.
struct Trace {
    /// The tiles in the trace's starting order, with the board's own settings but for the layout.
    Board board;
    /// With the trace's settings where it has any. Change its options to override both.
    Recording recording;
};

/// An error names the file, and the event if it is about one. `notes` gets any guess at the
/// encoding, and a warning if the rules of a drag have changed since the trace was recorded.
Result<Trace> readTrace(const QString& path, Board board, QStringList* notes = nullptr);

/// `start` holds the tiles in the order they had before the recording's first drag.
Status writeTrace(const QString& path, const Recording& recording,
                  const std::vector<TilePtr>& start);

} // namespace swapgrid
