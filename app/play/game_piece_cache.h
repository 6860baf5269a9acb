#pragma once

#include "board/board.h"
#include "pictures/cache/thumbnails.h"
#include "play/brick_wall.h"

#include <QColor>
#include <QHash>
#include <QObject>
#include <QPixmap>

#include <vector>

namespace swapgrid {

/// The pictures and colours of a board's first few hundred slots, made up as game pieces at the
/// size in pixels that is asked for. A tile shows a colour until its picture has been read, or if
/// it cannot be; a board without tiles gives plain colours.
class GamePieceCache : public QObject {
    Q_OBJECT

public:
    explicit GamePieceCache(const Board& board);

    [[nodiscard]] std::vector<Brick> wall() const;
    /// The whole of a slot's tile. `size` is its size in the game's units, which sets the size of
    /// its text.
    [[nodiscard]] QPixmap face(int slot, QSizeF size, QSize pixels);
    /// One colour that stands for the slot's face.
    [[nodiscard]] QColor colorOf(int slot);
    /// A glossy disc for a piece. Pieces cycle through the board's tiles by their numbers.
    [[nodiscard]] QPixmap disc(int piece, int diameter);

Q_SIGNALS:
    /// A picture has arrived, so some pieces look different.
    void changed();

private:
    [[nodiscard]] QImage pictureOf(const Tile& tile, QSize pixels);
    [[nodiscard]] QPixmap makeDisc(const Tile& tile, int diameter);
    void forget(const Picture& picture);

    int m_columns;
    std::vector<TilePtr> m_slots; // every tile has a colour
    std::vector<int> m_discSlots;
    Thumbnails m_thumbnails;
    std::vector<QPixmap> m_faces;             // per slot
    std::vector<QHash<int, QPixmap>> m_discs; // per slot, by diameter
};

} // namespace swapgrid
