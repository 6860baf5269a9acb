#include "export/files/copy_numbers.h"

#include <QObject>

namespace swapgrid {

std::vector<int> copyNumbersOf(const Board& board, Numbering numbering) {
    std::vector<int> numbers = numbersOf(board);
    int last = 0;
    for (int slot = 0; slot < board.count(); ++slot) {
        const TilePtr& tile = board.tiles[slot];
        if (isHeading(tile) && numbering == Numbering::Section)
            last = 0;
        numbers[slot] = numbers[slot] > 0 && hasPicture(tile) ? ++last : 0;
    }
    return numbers;
}

QString whyNumbersDiffer(const Board& board, const BoardPart& part, Numbering numbering) {
    const auto agree = [&](Numbering way) {
        const std::vector<int> ofCopies = copyNumbersOf(board, way);
        for (size_t slot = 0; slot < part.numbers.size(); ++slot) {
            const int number = ofCopies[part.sourceSlots[slot]];
            if (number > 0 && number != part.numbers[slot])
                return false;
        }
        return true;
    };
    if (!board.grid.numbers || agree(numbering))
        return {};
    if (numbering != board.grid.numbering && agree(board.grid.numbering)) {
        return QObject::tr("The board numbers each section from 1, but copies in one folder are "
                           "numbered straight through. Section folders make them agree.");
    }
    return QObject::tr("The copies' numbers differ from the board's, because cards and empty slots "
                       "take a number only on the board.");
}

} // namespace swapgrid
