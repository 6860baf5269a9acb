#pragma once

#include "board/board_layout.h"
#include "faces/face.h"

#include <QColor>
#include <QRect>
#include <QRectF>

namespace swapgrid {

/// What the window adds to a board's own settings, so that an export can match the screen.
struct SheetStyle {
    int columns = 0; ///< 0: the board's own
    QColor background = Qt::white;
    QColor paper = FaceStyle().paper; ///< behind a tile that has no colour of its own
    Qt::LayoutDirection direction = Qt::LeftToRight;
};

/// A paper that suits `background`, where no window supplies one.
[[nodiscard]] QColor paperOn(const QColor& background);

/// A board laid out for export. The board must outlive it.
class ExportLayout {
public:
    ExportLayout(const Board& board, const SheetStyle& style);

    [[nodiscard]] const Board& board() const { return *m_board; }
    [[nodiscard]] const SheetStyle& style() const { return m_style; }
    [[nodiscard]] const Layout& layout() const { return *m_layout; }

    /// In board coordinates, mirrored for right-to-left.
    [[nodiscard]] QRectF rectOf(int slot) const;
    /// rectOf() × `scale` with each edge on a whole pixel, so neighbours never overlap.
    [[nodiscard]] QRectF pixelRectOf(int slot, double scale) const;

private:
    const Board* m_board;
    SheetStyle m_style;
    std::shared_ptr<const Layout> m_layout;
};

} // namespace swapgrid
