#pragma once

#include "board/board.h"

#include <swapgrid/slot_set.h>

#include <optional>
#include <vector>

// The sections of a board, the numbers of its tiles, and the part of it that an export takes.
// A function that goes through a whole board takes time in proportion to its slots.
namespace swapgrid {

/// The slots from `first` to before `end`, which follow one heading.
struct Section {
    int heading = -1; ///< the heading's slot; -1 for the slots before the first heading
    int first = 0;
    int end = 0;

    bool operator==(const Section&) const = default;
};

[[nodiscard]] inline bool isHeading(const TilePtr& tile) {
    return tile && tile->isHeading;
}

[[nodiscard]] bool hasSections(const Board& board);
/// In order, covering every slot. Slots before the first heading, if any, come as a Section too.
[[nodiscard]] std::vector<Section> sectionsOf(const Board& board);
/// The section that holds `slot`, or that the heading in `slot` begins. Slot -1 gives the slots
/// before the first heading, even if there are none.
[[nodiscard]] Section sectionAt(const Board& board, int slot);
/// Like sectionAt(), by a binary search, for `count` slots with these headings.
[[nodiscard]] Section sectionAmong(const SlotSet& headings, int count, int slot);
[[nodiscard]] bool isExcluded(const Board& board, const Section& section);
/// Empty slots are not counted.
[[nodiscard]] int tileCountOf(const Board& board, const Section& section);

/// The number that each slot shows, from 1. Headings and the slots of excluded sections get 0;
/// empty slots take a number like tiles.
[[nodiscard]] std::vector<int> numbersOf(const Board& board);

/// What the user has narrowed an export to. By default, the whole board.
struct ExportScope {
    /// Only the sections with these titles, in any letter case. Empty for all.
    QStringList sections = {};
    /// Only these slots. A heading stands for its whole section.
    std::optional<std::vector<int>> selection = {};

    [[nodiscard]] bool isWhole() const { return sections.isEmpty() && !selection; }
};

/// What an export takes, as a board of its own.
struct BoardPart {
    /// In the whole board's order, with the headings of the sections taken, unfolded. The selection
    /// of a cell board is cropped to the cells that it reaches.
    Board board;
    /// For each slot of `board`, the number that it shows on the whole board; 0 for a heading.
    std::vector<int> numbers;
    /// For each slot of `board`, its slot on the whole board.
    std::vector<int> sourceSlots = {};
};

/// Always leaves out excluded sections. Fails if a title names no section or only an excluded one,
/// or if a selection holds nothing to export.
Result<BoardPart> exportedPart(const Board& board, const ExportScope& scope = {});

} // namespace swapgrid
