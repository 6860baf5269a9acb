#pragma once

#include <QRect>

#include <algorithm>
#include <vector>

namespace swapgrid {

/// The model rows that move to other cells or change their size. Rectangles count in cells: x is
/// the column and y the grid row. In the flow layout only their sizes matter.
struct CellChange {
    /// What the user did.
    enum class Kind { Drop, Resize };

    struct Move {
        int row = 0;
        QRect from;
        QRect to;

        bool operator==(const Move&) const = default;
    };

    /// In order of model row.
    std::vector<Move> moves;
    Kind kind = Kind::Drop;

    /// The change that undoes this one.
    [[nodiscard]] CellChange inverted() const {
        CellChange inverse = *this;
        for (Move& move : inverse.moves)
            std::swap(move.from, move.to);
        return inverse;
    }

    [[nodiscard]] bool isIdentity() const {
        return std::ranges::all_of(moves, [](const Move& move) { return move.from == move.to; });
    }

    /// The move of a model row, or null if the change leaves that row alone.
    [[nodiscard]] const Move* moveOf(int row) const {
        const auto found =
            std::ranges::partition_point(moves, [row](const Move& move) { return move.row < row; });
        return found != moves.end() && found->row == row ? &*found : nullptr;
    }

    bool operator==(const CellChange&) const = default;
};

} // namespace swapgrid
