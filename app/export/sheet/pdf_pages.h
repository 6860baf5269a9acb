#pragma once

#include "base/result.h"
#include "export/sheet/export_layout.h"

#include <QPageLayout>
#include <QPageSize>
#include <QRectF>
#include <QString>

#include <array>
#include <vector>

// How a sheet falls onto paper. Lengths on a page are in points from its top-left corner.
namespace swapgrid {

inline constexpr double pointsPerMm = 72 / 25.4;
inline constexpr int maxMarginMm = 100;
inline constexpr std::array offeredPapers{QPageSize::A5,     QPageSize::A4,     QPageSize::A3,
                                          QPageSize::A2,     QPageSize::Letter, QPageSize::Legal,
                                          QPageSize::Tabloid};

/// Letter where the system's locale uses it, otherwise A4.
[[nodiscard]] QPageSize::PageSizeId localPaper();

struct PageSetup {
    QPageSize::PageSizeId paper = QPageSize::A4;
    QPageLayout::Orientation orientation = QPageLayout::Portrait;
    double marginMm = 12;
    QString title = {}; ///< heads every page
    bool pageNumbers = true;
    bool onePage = false; ///< shrinks the board until it fits a single page
};

/// The slots from `first` to before `end`.
struct Page {
    int first = 0;
    int end = 0;

    bool operator==(const Page&) const = default;
};

struct Pagination {
    QSizeF paper;
    QRectF header; ///< empty without a title
    QRectF body;
    QRectF footer;    ///< empty without page numbers
    double scale = 1; ///< points to a board pixel
    std::vector<Page> pages;
};

/// Scales the board to the page's width and breaks it between tiles, never through one. Every tile
/// keeps its column. Takes time in proportion to the slots.
Result<Pagination> paginate(const ExportLayout& sheet, const PageSetup& setup);

/// The columns for a board that has no window to take them from: its own; or if those are 0 the
/// usual square root, but no more than leave the tiles large enough to read on this paper.
[[nodiscard]] int columnsOnPaper(const Board& board, const PageSetup& setup);

} // namespace swapgrid
