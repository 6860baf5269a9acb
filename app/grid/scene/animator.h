#pragma once

#include "layout/arrangement.h"

#include <swapgrid/drag_event.h>

#include <QHash>

#include <functional>
#include <optional>
#include <vector>

namespace swapgrid {

/// One tile as it is to be painted, in board coordinates.
struct Sprite {
    int row = 0;
    QRectF rect;
    double elevation = 0; ///< 0 on the board, 1 fully lifted
    double opacity = 1;
};

/// All that shows of the board at one moment, each list from the bottom up.
struct Frame {
    std::vector<QRectF> freeCells;
    std::vector<QRectF> landings; ///< where the carried tiles would land
    std::vector<Sprite> sprites;
    std::vector<QRectF> ghosts; ///< the sprites that are carried, but wait in their places
    /// How many of the last sprites are above the board, and so above the sticky heading.
    int raisedCount = 0;
    Sprite stickyHeading{-1, {}}; ///< the heading that stays in sight, if its row is not -1
    int stackCount = 0; ///< how many tiles the last sprite stands for, if it is being dragged
};

/// Knows where tiles are on their way between slots. It holds a record for each tile in motion on
/// the screen, and nothing for the others.
class Animator {
public:
    struct Glide {
        QRectF from;
        QPointF to;  ///< brought near the screen, so that a long way is not over in a flash
        QRectF slot; ///< where it really ends
        Millis start = 0;
        double elevation = 0;  ///< at the start
        double opacity = 1;    ///< at the start
        bool vanishes = false; ///< into a folded section
    };
    struct CapturedSprite {
        Sprite sprite;
        std::optional<Glide> glide = {};
    };
    /// The tiles on screen before a change. Their rows are the caller's to keep up to date.
    using Snapshot = std::vector<CapturedSprite>;
    /// Where a tile that was not on screen comes from; without an answer it fades in.
    using Origin = std::function<std::optional<QPointF>(int row)>;

    void setDuration(int ms) { m_durationMs = ms; }
    [[nodiscard]] int duration() const { return m_durationMs; }
    void setTime(Millis now) { m_now = now; }
    /// Forgets the glides that have ended, and returns whether anything still moves.
    bool settle();
    void stopGlides() { m_glides.clear(); }

    [[nodiscard]] Snapshot capture(const Arrangement& board, const QRectF& area) const;
    /// Sends every tile from where `before` has it to where `board` does.
    void glide(const Snapshot& before, const Arrangement& board, const QRectF& area,
               const Origin& origin);

    /// Raises the tile in row `grabbed`, and gathers the other carried ones under it, but for the
    /// `ghosts`. It hovers over its slot in the preview until carryTo() says where it is.
    void lift(int grabbed, const SlotSet& carried, const SlotSet& ghosts, const Arrangement& board,
              const QRectF& area);
    /// Only between lift() and letGo(), and before a glide().
    void setGhosts(const SlotSet& ghosts);
    void carryTo(const QRectF& rect);
    /// Hides the dragged tiles until the next carryTo(), as while a drag is outside the view.
    void hideDraggedTiles();
    void letGo() { m_dragged.reset(); }
    /// The sprite of the grabbed tile, between lift() and letGo().
    [[nodiscard]] Sprite lifted(const Arrangement& board) const;

    /// The resting tiles in `area` and all the moving ones, but no sticky heading.
    [[nodiscard]] Frame frame(const Arrangement& board, const QRectF& area) const;
    /// Its row is -1 if there is none.
    [[nodiscard]] Sprite stickyHeading(const Arrangement& board, const QRectF& area) const;
    /// The sprites that may look different from one moment to the next.
    [[nodiscard]] std::vector<Sprite> moving(const Arrangement& board) const;
    /// About how many sprites moving() would give.
    [[nodiscard]] int movingCount() const;

private:
    struct DraggedTiles {
        int grabbed = -1;
        SlotSet carried;
        SlotSet ghosts; // those of them that stay on the board, and glide with it
        Millis start = 0;
        std::vector<Sprite> gathering; // where the others set out from
        std::optional<QRectF> rect;
        bool isHidden = false;
    };

    [[nodiscard]] double shareSince(Millis start) const;
    [[nodiscard]] Sprite spriteOf(int row, const Glide& glide) const;
    [[nodiscard]] bool isCarried(int row) const {
        return m_dragged && m_dragged->carried.contains(row) && !m_dragged->ghosts.contains(row);
    }
    [[nodiscard]] bool hovers(int row) const;
    /// Dragged tiles follow the pointer. In a keyboard drag the tile glides to its target instead.
    [[nodiscard]] bool canGlide(int row) const { return !isCarried(row) || hovers(row); }
    [[nodiscard]] QRectF slotOfRow(const Arrangement& board, int row) const;

    int m_durationMs = 150;
    Millis m_now = 0;
    QHash<int, Glide> m_glides;
    std::optional<DraggedTiles> m_dragged;
};

} // namespace swapgrid
