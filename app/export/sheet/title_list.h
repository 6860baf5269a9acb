#pragma once

#include "board/sections.h"
#include "faces/face_style.h"
#include "layout/layout.h"

#include <QFont>
#include <QRectF>

#include <vector>

class QPainter;

namespace swapgrid {

/// The numbered list beside a chart. Each row of tiles has its own lines beside it, so the list
/// follows the rows from page to page.
class TitleList {
public:
    /// No list.
    TitleList() = default;
    TitleList(const BoardPart& part, const Layout& layout, const FaceStyle& style);

    /// What the list adds to the board's width.
    [[nodiscard]] double width() const { return m_width; }
    [[nodiscard]] bool hasLineFor(int slot) const {
        return !m_placeInRow.empty() && m_placeInRow[slot] >= 0;
    }
    /// From the point where the top of the tile meets the board's trailing edge, left to right.
    [[nodiscard]] QRectF rectOf(int slot) const;
    /// Returns false if the title had to be cut.
    bool paintLine(QPainter& painter, const QRectF& rect, int number, const Tile& tile,
                   const QColor& background) const;

private:
    std::vector<int> m_placeInRow; // by slot; -1 for a heading or an empty slot
    QFont m_font;
    Qt::LayoutDirection m_direction = Qt::LeftToRight;
    int m_linesPerColumn = 1;
    QSizeF m_line;
    double m_numberWidth = 0;
    double m_indent = 0;
    double m_width = 0;
};

} // namespace swapgrid
