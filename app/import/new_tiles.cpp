#include "import/new_tiles.h"

#include "board/sections.h"
#include "formats/settle_cells.h"

#include <QHash>

namespace swapgrid {
namespace {

QString folderOfPicture(const Tile& tile) {
    return tile.image.section(u'/', 0, -2);
}

/// The ends of a board's sections, by what they stand for.
class SectionEnds {
public:
    explicit SectionEnds(const Board& board) {
        for (const Section& section : sectionsOf(board)) {
            if (section.heading < 0)
                continue;
            m_byTitle.insert(board.tiles[section.heading]->title, section.end);
            for (int slot = section.first; slot < section.end; ++slot) {
                if (const TilePtr& tile = board.tiles[slot]; hasPicture(tile)) {
                    const QString folder = folderOfPicture(*tile);
                    const bool isAlone = m_byFolder.value(folder, section.end) == section.end;
                    m_byFolder.insert(folder, isAlone ? section.end : -1);
                }
            }
        }
    }

    [[nodiscard]] int ofTitle(const QString& title) const { return m_byTitle.value(title, -1); }

    /// The section named after the picture's folder, or the only one with pictures of that folder.
    [[nodiscard]] int ofPicture(const TilePtr& tile) const {
        if (m_byTitle.isEmpty() || !tile || tile->image.isEmpty() || tile->page > 0)
            return -1;
        const QString folder = folderOfPicture(*tile);
        const int only = m_byFolder.value(folder, -1);
        return only >= 0 || !m_byFolder.contains(folder) ? only : ofTitle(folder.section(u'/', -1));
    }

private:
    QHash<QString, int> m_byTitle;
    QHash<QString, int> m_byFolder; // -1: in several sections
};

} // namespace

std::map<int, std::vector<TilePtr>> placesForNewTiles(const Board& board,
                                                      const std::vector<TilePtr>& tiles) {
    const SectionEnds ends(board);
    std::map<int, std::vector<TilePtr>> places;
    std::vector<TilePtr> newSections;
    std::vector<TilePtr>* section = nullptr; // where the tiles under the last new heading go
    for (size_t index = 0; index < tiles.size(); ++index) {
        const TilePtr& tile = tiles[index];
        if (isHeading(tile)) {
            int end = ends.ofTitle(tile->title);
            if (end < 0 && index + 1 < tiles.size())
                end = ends.ofPicture(tiles[index + 1]);
            section = end < 0 ? &newSections : &places[end];
            if (end < 0)
                section->push_back(tile);
        } else if (section) {
            section->push_back(tile);
        } else {
            const int end = ends.ofPicture(tile);
            places[end < 0 ? board.count() : end].push_back(tile);
        }
    }
    std::ranges::move(newSections, std::back_inserter(places[board.count()]));
    std::erase_if(places, [](const auto& place) { return place.second.empty(); });
    return places;
}

Result<Board> withImportAdded(Board board, const Import& imported) {
    for (const auto& [slot, tile] : imported.replacements)
        board.tiles[slot] = tile;
    const std::map<int, std::vector<TilePtr>> places = placesForNewTiles(board, imported.tiles);
    std::ptrdiff_t added = 0;
    for (const auto& [slot, tiles] : places) {
        board.tiles.insert(board.tiles.begin() + slot + added, tiles.begin(), tiles.end());
        added += std::ssize(tiles);
    }
    board.sources = imported.sources;
    if (const Status settled = settleBoardCells(board); !settled)
        return settled.error();
    return board;
}

} // namespace swapgrid
