#pragma once

#include "board/board.h"

#include <QString>

#include <optional>

class QWidget;

namespace swapgrid {

enum class Game { Bounce, Claw, Bricks };

/// The game called "bounce", "claw" or "bricks", in any letter case.
[[nodiscard]] std::optional<Game> gameNamed(const QString& name);
[[nodiscard]] QString gameTitle(Game game);

/// Shows a new top-level window, which deletes itself on closing. It copies the few tiles that it
/// needs and never refers to `board` afterwards.
QWidget* openGame(Game game, const Board& board);

} // namespace swapgrid
