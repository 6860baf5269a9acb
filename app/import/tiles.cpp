#include "import/stages.h"

#include <QHash>
#include <QObject>

#include <map>
#include <ranges>

namespace swapgrid {
namespace {

QString folderOfPicture(const Tile& tile) {
    return tile.image.section(u'/', 0, -2);
}

/// Finds where a section of the board ends, by its title or by its pictures' folder; -1 for none.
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

    /// The only section with pictures of the same folder. If several have some, the one named after
    /// that folder.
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

/// The new tiles by the slot that they go before. A picture joins the section that stands for its
/// folder, and a section joins the one with its title. Everything else goes at the end.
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

TilePtr tileOfPage(const FoundItem& document, int page) {
    const Tile& whole = *document.tile;
    const bool isAlone = document.pages == QList{1};
    return makeTile(
        {.title = isAlone ? whole.title : titleOfPage(whole.image, page),
         .image = whole.image,
         .companions = page == document.pages.first() ? whole.companions : QStringList(),
         .page = page});
}

} // namespace

std::vector<TilePtr> tilesOfParts(const std::vector<ImportPart>& parts) {
    std::vector<TilePtr> tiles;
    for (const ImportPart& part : parts) {
        if (part.heading)
            tiles.push_back(part.heading);
        for (const FoundItem& item : part.items) {
            if (item.pages.isEmpty())
                tiles.push_back(item.tile);
            for (const int page : item.pages)
                tiles.push_back(tileOfPage(item, page));
        }
    }
    return tiles;
}

Result<Edit> importEdit(const Board& board, const Import& imported, InsertPlace place) {
    EditSequence sequence(board);
    sequence.add({{imported.replacements, settingStep(&Board::sources, imported.sources)}, {}});
    std::map<int, std::vector<TilePtr>> batches{{place.slot, imported.tiles}};
    if (place.slot >= board.count() && imported.tableWidth == 0)
        batches = placesForNewTiles(board, imported.tiles);
    place.tableWidth = imported.tableWidth;
    // From the last to the first, so that no batch moves the place of another.
    for (auto& [slot, tiles] : batches | std::views::reverse) {
        place.slot = slot;
        Result<Edit> edit = insertEdit(sequence.result(), std::move(tiles), place);
        if (!edit)
            return edit;
        sequence.add(std::move(*edit));
    }
    const EditableBoard& after = sequence.result();
    const SlotSet added = after.tilesAmong(slotsOf(after.board(), imported.tiles));
    return Edit{sequence.take().steps, added, added.isEmpty() ? -1 : added.nth(0)};
}

} // namespace swapgrid
