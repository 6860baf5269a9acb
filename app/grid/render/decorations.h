#pragma once

#include <QCache>
#include <QPalette>
#include <QPixmap>
#include <QRect>

class QPainter;

namespace swapgrid {

/// What the view itself draws round and between the tiles. Antialiased outlines cost many times
/// what a blit does, so each is drawn once for each size.
class Decorations {
public:
    enum class Kind {
        Landing,
        Vetoed,
        FreeCell,
        EmptySlot,
        SelectedEmptySlot,
        Shadow,
        StackCard,
        Pin,
        ResizeHandles
    };

    /// How many cards show behind a lifted stack, and how far each lies from the one above it.
    static constexpr int mostStackCards = 2;
    static constexpr int stackStep = 5;

    /// The pixels that a tile at `rect` may touch, with its growth, shadow and stack if lifted.
    [[nodiscard]] static QRect reachOf(const QRect& rect, bool isLifted);
    /// A fully lifted tile's rectangle.
    [[nodiscard]] static QRect grown(const QRect& rect);
    /// The radius of the outlines' corners. The default delegate rounds its cards to match.
    [[nodiscard]] static double cornerRadius(QSize size);

    /// `edges` are those that get resize handles, as they lie on the screen.
    void paint(QPainter& painter, Kind kind, const QRect& rect, const QPalette& palette,
               Qt::Edges edges = {});
    /// The mark of a pinned tile, in the top trailing corner of `tile`.
    void paintPin(QPainter& painter, const QRect& tile, const QPalette& palette);
    /// The badge on the top trailing corner of a stack.
    static void paintCount(QPainter& painter, const QRect& rect, int count,
                           const QPalette& palette);

private:
    static constexpr qsizetype mostKiB = qsizetype{32} * 1024;

    QCache<quint64, QPixmap> m_pixmaps{mostKiB};
    qint64 m_paletteKey = 0;
    double m_pixelRatio = 0;
};

} // namespace swapgrid
