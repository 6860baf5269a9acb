#include "export/sheet/pdf_pages.h"

#include "board/board_layout.h"

#include <QLocale>
#include <QObject>

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

constexpr double headerHeight = 30;
constexpr double footerHeight = 20;

Pagination blankPages(const PageSetup& setup) {
    Pagination blank;
    blank.paper = QPageSize(setup.paper).sizePoints();
    if ((setup.orientation == QPageLayout::Landscape) !=
        (blank.paper.width() > blank.paper.height()))
        blank.paper.transpose();
    const double margin = setup.marginMm * pointsPerMm;
    blank.body = QRectF({}, blank.paper).adjusted(margin, margin, -margin, -margin);
    if (!setup.title.trimmed().isEmpty()) {
        blank.header = {blank.body.topLeft(), QSizeF(blank.body.width(), headerHeight)};
        blank.body.setTop(blank.header.bottom());
    }
    if (setup.pageNumbers) {
        blank.body.setBottom(blank.body.bottom() - footerHeight);
        blank.footer = {blank.body.bottomLeft(), QSizeF(blank.body.width(), footerHeight)};
    }
    return blank;
}

int tallestSpan(const Layout& layout) {
    int rows = 1;
    for (const SlotAttributes::Span& span : layout.attributes().spans)
        rows = std::max(rows, span.cells.height());
    return rows;
}

/// Where the page that begins with `first` ends. A straight break across the board is best, unless
/// it would leave the page half blank, as spans that interlock can.
int endOfPage(const Layout& layout, int first, int rows) {
    const int top = layout.cellsOf(first).top();
    int straight = -1;
    int reach = top; // the first row that no tile so far touches
    for (int slot = first; slot < layout.count(); ++slot) {
        const QRect cells = layout.cellsOf(slot);
        if (cells.top() >= reach && 2 * (reach - top) >= rows)
            straight = slot;
        if (cells.bottom() >= top + rows)
            return straight > first ? straight : slot;
        reach = std::max(reach, cells.bottom() + 1);
    }
    return layout.count();
}

} // namespace

QPageSize::PageSizeId localPaper() {
    const QLocale locale = QLocale::system();
    const bool letter = locale.territory() == QLocale::UnitedStates ||
                        locale.territory() == QLocale::Canada ||
                        locale.territory() == QLocale::Mexico;
    return letter ? QPageSize::Letter : QPageSize::A4;
}

Result<Pagination> paginate(const ExportLayout& sheet, const PageSetup& setup) {
    Pagination result = blankPages(setup);
    if (std::min(result.body.width(), result.body.height()) < 10 * pointsPerMm)
        return Error{QObject::tr("The margins leave no room on this paper.")};

    const Layout& layout = sheet.layout();
    const GridMetrics& metrics = layout.metrics();
    const int mustFit = std::max(tallestSpan(layout), setup.onePage ? layout.rowCount() : 1);
    // The page's margins stand in for the gap round the board.
    const QSizeF needed = metrics.rectOf({0, 0, metrics.columns, mustFit}).size();
    result.scale =
        std::min(result.body.width() / needed.width(), result.body.height() / needed.height());
    const double fit = (result.body.height() / result.scale + metrics.gap) / metrics.rowPitch();
    const int rows = std::max(mustFit, static_cast<int>(fit));

    const std::vector<TilePtr>& tiles = sheet.board().tiles;
    for (int first = 0; first < layout.count();) {
        const int end = endOfPage(layout, first, rows);
        if (std::any_of(tiles.begin() + first, tiles.begin() + end,
                        [](const TilePtr& tile) { return tile != nullptr; })) {
            result.pages.push_back({first, end});
        }
        first = end;
    }
    if (result.pages.empty())
        return Error{QObject::tr("The board has no tiles.")};
    return result;
}

int columnsOnPaper(const Board& board, const PageSetup& setup) {
    const int usual = metricsOf(board.grid, board.count()).columns;
    if (board.grid.columns > 0)
        return usual;
    constexpr double narrowestColumn = 30 * pointsPerMm;
    return std::clamp(static_cast<int>(blankPages(setup).body.width() / narrowestColumn), 1, usual);
}

} // namespace swapgrid
