#pragma once

#include "base/progress.h"
#include "board/edits.h"

#include <QHash>
#include <QStringList>

// The crops that depend on what the pictures hold, for the window and the command line alike. They
// read files on several threads, and pass over cards and pictures that cannot be read.
namespace swapgrid {

/// The size of each upright picture among the slots.
[[nodiscard]] QHash<Picture, QSize> pictureSizesOf(const Board& board, const SlotSet& places,
                                                   Progress& progress);
/// The slots whose pictures, as their tiles show them, are wider than tall.
[[nodiscard]] SlotSet doublePagesAmong(const Board& board, const SlotSet& places,
                                       Progress& progress);

struct Trimming {
    Edit edit = {};
    int trimmed = 0;
    /// A line for each picture that could not be read.
    QStringList problems = {};
};

/// Crops away each picture's plain black borders or, if it has none, its white ones. So a scanned
/// page keeps its margins, until it is trimmed again. Fails in a build without libvips.
Result<Trimming> trimEdit(const EditableBoard& edited, const SlotSet& places, Progress& progress);

struct ScanCleanup {
    bool splits = false;
    bool trims = false;
};

/// Splits the board's double pages and trims its pictures, as `cleanup` asks. Returns
/// Trimming::problems.
Result<QStringList> cleanUpScans(Board& board, ScanCleanup cleanup, Progress& progress);

} // namespace swapgrid
