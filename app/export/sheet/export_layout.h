#pragma once

#include "board/board_layout.h"
#include "board/sections.h"
#include "export/sheet/title_list.h"
#include "faces/face_style.h"
#include "faces/text_block.h"

#include <QColor>
#include <QRectF>

#include <memory>

namespace swapgrid {

/// What an export adds to a board's own settings.
struct SheetStyle {
    int columns = 0; ///< 0: the board's own
    QColor background = Qt::white;
    QColor tileBackground =
        FaceStyle().tileBackground; ///< behind a tile that has no colour of its own
    Qt::LayoutDirection direction = Qt::LeftToRight;
    QString title = {}; ///< stands above the board in a picture; a PDF has PageSetup::title
    bool squareCorners = false;
    bool listsTitles = false; ///< a numbered list of the titles stands beside the board
};

/// A SheetStyle::tileBackground that suits `background`, where no window supplies one.
[[nodiscard]] QColor tileBackgroundOn(const QColor& background);

/// Whether the sections have labels and as many columns as fit, as on a tier list. Its sheet needs
/// to be no wider than its longest row.
[[nodiscard]] bool hasElasticLanes(const Board& board);
/// The columns that put each section in one row: at least 1, and at most `most`.
[[nodiscard]] int columnsOfWidestSection(const Board& board, int most);

/// A board laid out for export, with its title and its list. Rectangles are mirrored for
/// right-to-left. Without a title or a list they are in board coordinates. It is cheap to copy.
class ExportLayout {
public:
    ExportLayout(BoardPart part, const SheetStyle& style);
    /// All of the board but its excluded sections.
    ExportLayout(const Board& board, const SheetStyle& style);

    /// The exported part, in reading order. All slots here are slots of this board.
    [[nodiscard]] const Board& board() const { return m_part->board; }
    [[nodiscard]] const BoardPart& part() const { return *m_part; }
    [[nodiscard]] const SheetStyle& style() const { return m_style; }
    [[nodiscard]] const FaceStyle& faceStyle() const { return m_face; }
    [[nodiscard]] const Layout& layout() const { return *m_layout; }
    [[nodiscard]] const TitleList& list() const { return *m_list; }
    [[nodiscard]] const TextBlock& title() const { return m_title; }

    /// The sheet's size, including the gap all round the board.
    [[nodiscard]] QSizeF size() const { return m_size; }
    [[nodiscard]] QRectF rectOf(int slot) const;
    /// Whether the slot is a heading that stands beside its tiles, and so has a lane.
    [[nodiscard]] bool isLabel(int slot) const;
    [[nodiscard]] QRectF laneBeside(const QRectF& label) const;
    /// Where list() has the line of the tile in `slot`.
    [[nodiscard]] QRectF listRectOf(int slot) const;
    [[nodiscard]] QRectF titleRect() const { return m_titleRect; }

private:
    [[nodiscard]] QRectF onSheet(const QRectF& onBoard) const;

    std::shared_ptr<const BoardPart> m_part;
    SheetStyle m_style;
    FaceStyle m_face;
    std::shared_ptr<const Layout> m_layout;
    std::shared_ptr<const TitleList> m_list;
    TextBlock m_title;
    QRectF m_titleRect;
    double m_boardTop = 0;
    QSizeF m_size;
};

} // namespace swapgrid
