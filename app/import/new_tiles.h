#pragma once

#include "import/import.h"

#include <map>

// Where the tiles of importNew() go when the user has not pointed at a place.
namespace swapgrid {

/// The new tiles by the slot that they go before. A picture joins the section that stands for its
/// folder, and a section joins the one with its title. Everything else goes at the end.
[[nodiscard]] std::map<int, std::vector<TilePtr>>
placesForNewTiles(const Board& board, const std::vector<TilePtr>& tiles);

/// The board with the import in those places, or on a cell board in the first free cells.
Result<Board> withImportAdded(Board board, const Import& imported);

} // namespace swapgrid
