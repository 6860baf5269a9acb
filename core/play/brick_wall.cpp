#include "play/brick_wall.h"

#include "layout/flow/flow.h"

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

/// Below the top of the field there is room for a ball that breaks through.
constexpr QRectF wallRoom{16, 52, 768, 270};
constexpr int mostWallColumns = 24;
constexpr int mostWallRows = mostBricks / mostWallColumns;
constexpr QSizeF idealBrick{72, 32};

struct WallPlan {
    std::vector<QRect> cells; // per slot
    QSize size{0, 0};         // in cells

    /// A cell may be up to twice as wide as it is tall.
    [[nodiscard]] QSizeF cellSize() const {
        const double height = std::floor(wallRoom.height() / std::min(size.height(), mostWallRows));
        const double width = std::floor(wallRoom.width() / size.width());
        return {std::min(width, 2 * height), std::min(height, width)};
    }
};

WallPlan planWall(std::span<const std::optional<QSize>> spans, int columns) {
    WallPlan plan;
    Flow flow(columns);
    for (const std::optional<QSize>& span : spans) {
        const QRect cells = flow.place(span.value_or(QSize(1, 1)));
        plan.cells.push_back(cells);
        plan.size = plan.size.expandedTo({cells.right() + 1, cells.bottom() + 1});
    }
    return plan;
}

WallPlan bestWallPlan(std::span<const std::optional<QSize>> spans, int columns) {
    if (columns > 0 && columns <= mostWallColumns) {
        // Keep the board's columns only if the wall is no taller than wide: a tower would leave
        // most of the field bare.
        WallPlan own = planWall(spans, columns);
        if (own.size.height() <= std::min(mostWallRows, own.size.width()))
            return own;
    }
    WallPlan best = planWall(spans, mostWallColumns);
    const auto merit = [](const WallPlan& plan) {
        const QSizeF cell = plan.cellSize();
        return plan.size.height() > mostWallRows ? 0 : cell.width() * cell.height();
    };
    for (int tried = mostWallColumns - 1; tried > 0; --tried) {
        if (WallPlan plan = planWall(spans, tried); merit(plan) > merit(best))
            best = std::move(plan);
    }
    return best;
}

void cutIntoBricks(const QRectF& tile, QSize pieces, int slot, std::vector<Brick>& wall) {
    // Whole numbers make the edges of neighbours exactly equal.
    const auto corner = [&](int column, int row) {
        return tile.topLeft() + QPointF(std::round(tile.width() * column / pieces.width()),
                                        std::round(tile.height() * row / pieces.height()));
    };
    for (int row = 0; row < pieces.height(); ++row) {
        for (int column = 0; column < pieces.width(); ++column)
            wall.push_back({{corner(column, row), corner(column + 1, row + 1)}, slot, tile});
    }
}

} // namespace

std::vector<Brick> buildWall(std::span<const std::optional<QSize>> spans, int columns) {
    if (spans.empty())
        return {};
    const WallPlan plan =
        bestWallPlan(spans.first(std::min<size_t>(spans.size(), mostBricks)), columns);
    const QSizeF cell = plan.cellSize();
    const QSize pieces(std::max(1, qRound(cell.width() / idealBrick.width())),
                       std::max(1, qRound(cell.height() / idealBrick.height())));
    const double left = std::round(wallRoom.center().x() - cell.width() * plan.size.width() / 2);

    std::vector<Brick> wall;
    for (int slot = 0; slot < std::ssize(plan.cells); ++slot) {
        const QRect cells = plan.cells[slot];
        if (!spans[slot] || cells.bottom() >= mostWallRows)
            continue;
        const QRectF tile(left + cells.x() * cell.width(),
                          wallRoom.top() + cells.y() * cell.height(), cells.width() * cell.width(),
                          cells.height() * cell.height());
        cutIntoBricks(tile, {pieces.width() * cells.width(), pieces.height() * cells.height()},
                      slot, wall);
    }
    return wall;
}

} // namespace swapgrid
