#pragma once

#include "board/board.h"

#include <array>

// The boards that the program makes by itself.
namespace swapgrid {

/// The board that greets a newcomer, titled in the user's language.
[[nodiscard]] Board sampleBoard();

/// The jobs that File → New sets a board up for.
enum class StartingPoint { Photos, Pages, TierList, Storyboard, Chart, Collage };

inline constexpr std::array startingPoints{StartingPoint::Photos,   StartingPoint::Pages,
                                           StartingPoint::TierList, StartingPoint::Storyboard,
                                           StartingPoint::Chart,    StartingPoint::Collage};

/// A board with the job's settings and sections, and no tiles.
[[nodiscard]] Board startingBoard(StartingPoint start);
/// The job that a board looks like, by its settings and tiles.
[[nodiscard]] StartingPoint jobOf(const Board& board);

} // namespace swapgrid
