#pragma once

#include "base/result.h"
#include "export/sheet/grown_rows.h"
#include "export/sheet/page_setup.h"

#include <vector>

// Breaks a sheet into pages.
namespace swapgrid {

/// The slots from `first` to before `end`. Heights are those of the sheet with its rows grown.
struct Page {
    int first = 0;
    int end = 0;
    double top = 0;    ///< lies at the top of the page's body
    double bottom = 0; ///< of the lowest tile
    /// The heading of a section that began on an earlier page, or -1.
    int continuedHeading = -1;
};

/// Paragraphs that stand one under another, in points.
using TextPage = std::vector<TextBlock>;

struct Pagination {
    PageFrame frame;
    double scale = 1; ///< points per board pixel
    FaceStyle style = {};
    GrownRows rows = {};
    std::vector<Page> pages = {};
    /// After the board: the text of GrownRows::overflowing(), in full.
    std::vector<TextPage> textPages = {};

    [[nodiscard]] int count() const { return static_cast<int>(pages.size() + textPages.size()); }
};

/// Scales the board to the page's width and breaks it between tiles, never through one or after a
/// heading. Every tile keeps its column. Takes time in proportion to the slots and their text.
Result<Pagination> paginate(const ExportLayout& sheet, const PageSetup& setup);

/// Where the heading in `slot` stands on `page`, which holds it or continues it. A label beside its
/// tiles is as tall as those of them that are on the page.
[[nodiscard]] QRectF headingRectOn(const Page& page, const ExportLayout& sheet,
                                   const GrownRows& rows, int slot);

/// The columns for a board that has no window to take them from: its own; or if those are 0 the
/// usual square root, but no more than leave the tiles large enough to read on this paper.
[[nodiscard]] int columnsOnPaper(const Board& board, const PageSetup& setup);

} // namespace swapgrid
