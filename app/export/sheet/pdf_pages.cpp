#include "export/sheet/pdf_pages.h"

#include "export/sheet/sheet_painter.h"

#include <QObject>

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

bool isFilled(const TilePtr& slot) {
    return slot != nullptr;
}

bool hasLabels(const ExportLayout& sheet) {
    return sheet.board().grid.headings == HeadingPlace::Beside;
}

/// The room that a page keeps above the tile in `slot` for its section's band.
double bandRoomAbove(const ExportLayout& sheet, int slot) {
    const int heading = sheet.layout().headingOf(slot);
    if (heading < 0 || heading == slot || hasLabels(sheet))
        return 0;
    return sheet.rectOf(heading).height() + sheet.board().grid.gap;
}

/// Finds where pages end, on a sheet whose rows have grown.
struct PageBreaker {
    const ExportLayout& sheet;
    const PageSetup& setup;
    const GrownRows& rows;

    /// What must not be broken: a tile, a band, or the first row of a label.
    [[nodiscard]] QRectF solidRectOf(int slot) const;
    /// The tallest thing that has to fit a page.
    [[nodiscard]] double tallestWhole() const;
    /// Leaves out pages that would hold only empty slots.
    [[nodiscard]] std::vector<Page> pagesOf(double height) const;
    [[nodiscard]] Page pageFrom(int first, double height) const;
    [[nodiscard]] int endOf(const Page& page, double height) const;
    [[nodiscard]] int beforeClosingHeadings(int first, int end) const;
};

QRectF PageBreaker::solidRectOf(int slot) const {
    QRectF rect = sheet.rectOf(slot);
    if (sheet.isLabel(slot))
        rect.setHeight(sheet.board().grid.tileHeight);
    return rows.map(rect);
}

double PageBreaker::tallestWhole() const {
    const Board& board = sheet.board();
    if (setup.onePage && !(setup.pagePerSection && hasSections(board)))
        return rows.map(sheet.size().height()) - 2 * board.grid.gap;
    double tallest = 0;
    double sectionTop = board.grid.gap;
    for (int slot = 0; slot < board.count(); ++slot) {
        const QRectF rect = solidRectOf(slot);
        if (isHeading(board.tiles[slot]))
            sectionTop = rect.top();
        const double top = setup.onePage ? sectionTop : rect.top() - bandRoomAbove(sheet, slot);
        tallest = std::max(tallest, rect.bottom() - top);
    }
    return tallest;
}

std::vector<Page> PageBreaker::pagesOf(double height) const {
    constexpr double roundingError = 1e-6;
    const std::vector<TilePtr>& tiles = sheet.board().tiles;
    std::vector<Page> pages;
    for (int first = 0; first < std::ssize(tiles);) {
        const Page page = pageFrom(first, height + roundingError);
        if (std::any_of(tiles.begin() + first, tiles.begin() + page.end, isFilled))
            pages.push_back(page);
        first = page.end;
    }
    return pages;
}

Page PageBreaker::pageFrom(int first, double height) const {
    Page page{.first = first, .top = solidRectOf(first).top() - bandRoomAbove(sheet, first)};
    // Keep the free rows at the top of a cell board, if the page has room for them.
    if (const int gap = sheet.board().grid.gap;
        first == 0 && solidRectOf(first).bottom() - gap <= height)
        page.top = gap;
    if (const int heading = sheet.layout().headingOf(first); heading != first)
        page.continuedHeading = heading;
    page.end = endOf(page, height);
    if (page.end < sheet.board().count() && !setup.pagePerSection)
        page.end = beforeClosingHeadings(first, page.end);
    for (int slot = first; slot < page.end; ++slot)
        page.bottom = std::max(page.bottom, solidRectOf(slot).bottom());
    return page;
}

/// A straight break across the board is best, unless it would leave the page half blank, as spans
/// that interlock can.
int PageBreaker::endOf(const Page& page, double height) const {
    int straight = -1;
    double reach = solidRectOf(page.first).bottom(); // of the tiles so far
    for (int slot = page.first + 1; slot < sheet.board().count(); ++slot) {
        if (setup.pagePerSection && isHeading(sheet.board().tiles[slot]))
            return slot;
        const QRectF rect = solidRectOf(slot);
        const bool isHalfFull = 2 * (reach + sheet.board().grid.gap - page.top) >= height;
        if (rect.top() >= reach && isHalfFull && !isHeading(sheet.board().tiles[slot - 1]))
            straight = slot;
        if (rect.bottom() > page.top + height)
            return straight > page.first ? straight : slot;
        reach = std::max(reach, rect.bottom());
    }
    return sheet.board().count();
}

/// Headings with no tile after them go on to the next page, unless they are all that this one has.
int PageBreaker::beforeClosingHeadings(int first, int end) const {
    int moved = end;
    for (int slot = end - 1; slot >= first; --slot) {
        const TilePtr& tile = sheet.board().tiles[slot];
        if (isHeading(tile))
            moved = slot;
        else if (tile)
            return moved;
    }
    return end;
}

/// The style of a PDF's faces. Its rows can grow, so notes are kept large enough to read in print.
FaceStyle printedStyle(const ExportLayout& sheet, double scale) {
    constexpr double smallestPoints = 7.5;
    constexpr double fewestEmsInLine = 12;
    FaceStyle style = sheet.faceStyle();
    style.printsNotes = true;
    if (hasNotes(sheet.board())) {
        // Large panels are paler in print, where they cost ink.
        style.tileBackground = mixed(style.tileBackground, Qt::white, 0.5F);
        style.smallestPanelPixels =
            std::min(smallestPoints / scale, style.cell.width() / fewestEmsInLine);
    }
    return style;
}

std::vector<TextPage> textPagesOf(const ExportLayout& sheet, const Pagination& pagination) {
    constexpr double points = 10;
    constexpr double spacing = 1.45;
    const QSizeF body = pagination.frame.body.size();
    const QSizeF column(std::min(body.width(), 48 * points), unlimitedHeight);
    const QFont plain = faceFont(pagination.style, points, QFont::Normal);
    const QFont bold = faceFont(pagination.style, points, QFont::DemiBold);
    std::vector<TextPage> pages;
    double used = body.height();
    const auto flow = [&](const TextBlock& block, int linesToKeepAfter) {
        for (const TextBlock::Line& line : block.lines) {
            if (used + block.lineHeight * (1 + linesToKeepAfter) > body.height()) {
                pages.emplace_back();
                used = 0;
            }
            pages.back().push_back({block.font, block.lineHeight, {line}});
            used += block.lineHeight;
        }
    };
    for (const int slot : pagination.rows.overflowing()) {
        const Tile& tile = *sheet.board().tiles[slot];
        const bool isTitleInName = excerptOf(tile.title) == tile.title.simplified();
        const TextBlock text = wrapText(isTitleInName ? tile.note : tile.title + u'\n' + tile.note,
                                        plain, column, spacing);
        flow(wrapText(QObject::tr("%1, in full").arg(nameOfSlot(sheet, slot)), bold, column,
                      spacing),
             1);
        flow(text, 0);
        pages.back().push_back({plain, points, {{}}}); // a blank line
        used += points;
    }
    return pages;
}

} // namespace

Result<Pagination> paginate(const ExportLayout& sheet, const PageSetup& setup) {
    Pagination result{frameOf(setup)};
    const QSizeF body = result.frame.body.size();
    if (std::min(body.width(), body.height()) < 10 * pointsPerMm)
        return Error{QObject::tr("The margins leave no room on this paper.")};
    if (std::ranges::none_of(sheet.board().tiles, isFilled))
        return Error{QObject::tr("The board has no tiles.")};

    // The page's margins stand in for the gap round the board.
    const double width = sheet.size().width() - 2 * sheet.board().grid.gap;
    const PageBreaker breaker{sheet, setup, result.rows};
    const auto fittingScale = [&] {
        return std::min(body.width() / width, body.height() / breaker.tallestWhole());
    };
    result.scale = fittingScale();
    result.style = printedStyle(sheet, result.scale);
    const double band = bandRoomAbove(sheet, sheet.board().count() - 1);
    result.rows = GrownRows(sheet, result.style, body.height() / result.scale - band);
    result.scale = fittingScale();

    result.pages = breaker.pagesOf(body.height() / result.scale);
    // Rows with notes are tall, and one that just misses a page leaves much of it blank. So shrink
    // the board slightly if that saves a page.
    for (const double scale : {result.scale * 0.97, result.scale * 0.94}) {
        if (!result.rows.hasGrown())
            break;
        if (auto pages = breaker.pagesOf(body.height() / scale);
            pages.size() < result.pages.size()) {
            result.pages = std::move(pages);
            result.scale = scale;
        }
    }
    result.textPages = textPagesOf(sheet, result);
    return result;
}

QRectF headingRectOn(const Page& page, const ExportLayout& sheet, const GrownRows& rows, int slot) {
    QRectF rect = rows.map(sheet.rectOf(slot));
    if (hasLabels(sheet)) {
        rect.setTop(std::max(rect.top(), page.top));
        rect.setBottom(std::min(rect.bottom(), page.bottom));
    } else if (slot == page.continuedHeading) {
        rect.moveTop(page.top);
    }
    return rect;
}

int columnsOnPaper(const Board& board, const PageSetup& setup) {
    const int usual = metricsOf(board.grid, board.count()).columns;
    if (board.grid.columns > 0)
        return usual;
    const double narrowestColumn = (board.grid.captions && hasNotes(board) ? 55 : 30) * pointsPerMm;
    return std::clamp(static_cast<int>(frameOf(setup).body.width() / narrowestColumn), 1, usual);
}

} // namespace swapgrid
