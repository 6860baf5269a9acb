#include "board/sections.h"

#include <QObject>
#include <QRect>

#include <algorithm>

namespace swapgrid {
namespace {

bool hasTitle(const Board& board, const Section& section, const QString& title) {
    return section.heading >= 0 && board.tiles[section.heading]->title.simplified().compare(
                                       title.simplified(), Qt::CaseInsensitive) == 0;
}

Error noSuchSection(const Board& board, const QString& title) {
    constexpr int mostNamed = 12;
    constexpr int longestName = 60;
    QStringList titles;
    for (const TilePtr& tile : board.tiles) {
        if (isHeading(tile) && titles.size() <= mostNamed)
            titles.append(titles.size() < mostNamed ? tile->title.left(longestName).simplified()
                                                    : QStringLiteral("…"));
    }
    if (titles.isEmpty())
        return {QObject::tr("There is no section “%1”: the board has no sections.").arg(title)};
    return {
        QObject::tr("There is no section “%1”. The board has: %2").arg(title, titles.join(u", "))};
}

Status checkSectionTitles(const Board& board, const std::vector<Section>& sections,
                          const QStringList& titles) {
    for (const QString& title : titles) {
        const auto isNamed = [&](const Section& one) { return hasTitle(board, one, title); };
        const auto isTaken = [&](const Section& one) {
            return isNamed(one) && !isExcluded(board, one);
        };
        if (std::ranges::none_of(sections, isNamed))
            return noSuchSection(board, title);
        if (std::ranges::none_of(sections, isTaken))
            return Error{QObject::tr("The section “%1” is excluded from exports.").arg(title)};
    }
    return {};
}

std::vector<bool> selectedSlots(const Board& board, const ExportScope& scope) {
    std::vector<bool> selected(board.tiles.size(), !scope.selection);
    if (scope.selection) {
        for (const int slot : *scope.selection) {
            if (slot >= 0 && slot < board.count())
                selected[slot] = true;
        }
    }
    return selected;
}

void cropToTiles(Board& board) {
    QRect reach;
    for (const TilePtr& tile : board.tiles)
        reach |= QRect(tile->cell.value_or(QPoint()), tile->span);
    for (TilePtr& tile : board.tiles)
        tile = withCell(tile, tile->cell.value_or(QPoint()) - reach.topLeft());
    board.grid.columns = std::min(board.grid.columns, reach.width());
    board.grid.rows = 0;
}

} // namespace

bool isExcluded(const Board& board, const Section& section) {
    return section.heading >= 0 && board.tiles[section.heading]->excluded;
}

bool hasSections(const Board& board) {
    return std::ranges::any_of(board.tiles, isHeading);
}

std::vector<Section> sectionsOf(const Board& board) {
    std::vector<Section> sections;
    for (int slot = 0; slot < board.count(); slot = sections.back().end)
        sections.push_back(sectionAt(board, slot));
    return sections;
}

Section sectionAt(const Board& board, int slot) {
    Section section{.heading = std::min(slot, board.count() - 1)};
    while (section.heading >= 0 && !isHeading(board.tiles[section.heading]))
        --section.heading;
    section.first = section.heading + 1;
    section.end = section.first;
    while (section.end < board.count() && !isHeading(board.tiles[section.end]))
        ++section.end;
    return section;
}

Section sectionAmong(const SlotSet& headings, int count, int slot) {
    const int before = headings.countBelow(slot + 1);
    const int heading = before > 0 ? headings.nth(before - 1) : -1;
    return {heading, heading + 1, before < headings.size() ? headings.nth(before) : count};
}

int tileCountOf(const Board& board, const Section& section) {
    const auto tiles = board.tiles.begin();
    return static_cast<int>(std::count_if(tiles + section.first, tiles + section.end,
                                          [](const TilePtr& tile) { return tile != nullptr; }));
}

std::vector<int> numbersOf(const Board& board) {
    std::vector<int> numbers(board.tiles.size());
    int last = 0;
    for (const Section& section : sectionsOf(board)) {
        if (isExcluded(board, section))
            continue;
        if (board.grid.numbering == Numbering::Section)
            last = 0;
        for (int slot = section.first; slot < section.end; ++slot)
            numbers[slot] = ++last;
    }
    return numbers;
}

Result<BoardPart> exportedPart(const Board& board, const ExportScope& scope) {
    const std::vector<Section> sections = sectionsOf(board);
    if (const Status known = checkSectionTitles(board, sections, scope.sections); !known)
        return known.error();
    const std::vector<int> numbers = numbersOf(board);
    const std::vector<bool> selected = selectedSlots(board, scope);

    BoardPart part{{board.title, board.grid, board.drag, {}, board.unknown}, {}};
    const auto take = [&](int slot) {
        const TilePtr& tile = board.tiles[slot];
        part.board.tiles.push_back(
            isHeading(tile) ? changedTile(tile, [](Tile& heading) { heading.folded = false; })
                            : tile);
        part.numbers.push_back(numbers[slot]);
        part.sourceSlots.push_back(slot);
    };
    for (const Section& section : sections) {
        const auto names = [&](const QString& title) { return hasTitle(board, section, title); };
        if (isExcluded(board, section) ||
            (!scope.sections.isEmpty() && std::ranges::none_of(scope.sections, names)))
            continue;
        const bool isWhole = section.heading >= 0 && selected[section.heading];
        const auto end = selected.begin() + section.end;
        if (section.heading >= 0 && std::find(selected.begin() + section.heading, end, true) != end)
            take(section.heading);
        for (int slot = section.first; slot < section.end; ++slot) {
            if (isWhole || selected[slot])
                take(slot);
        }
    }
    if (scope.selection && part.board.tiles.empty())
        return Error{QObject::tr("The selection holds no tile that can be exported.")};
    if (scope.selection && board.grid.layout == LayoutKind::Cells)
        cropToTiles(part.board);
    return part;
}

} // namespace swapgrid
