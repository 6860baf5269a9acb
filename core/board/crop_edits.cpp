#include "board/crop_edits.h"

#include <algorithm>
#include <deque>

namespace swapgrid {
namespace {

QPointF rotatedPoint(QPointF point, int degrees) {
    return rotatedPart({point, QSizeF(0, 0)}, degrees).topLeft();
}

TilePtr halfOf(const TilePtr& tile, Cut cut, bool isSecond) {
    const QRectF half = isSecond == cut.isRightFirst ? QRectF(0, 0, cut.place, 1)
                                                     : QRectF(cut.place, 0, 1 - cut.place, 1);
    return changedTile(tile, [&](Tile& copy) {
        cropTile(copy, partOfPart(half, rotatedPart(copy.crop, copy.rotate)));
        copy.focus.reset();
        if (!isSecond)
            return;
        copy.id.clear();
        copy.note.clear();
        copy.companions.clear();
        copy.pinned = false;
    });
}

/// The slots in their order after the split. The second halves have been appended, so their slots
/// start at board.count(). A pin keeps its place, counted from the start of its section.
std::vector<int> orderWithHalves(const Board& board, const SlotSet& split) {
    std::vector<int> order;
    std::deque<int> waiting;
    const auto endSection = [&] {
        order.insert(order.end(), waiting.begin(), waiting.end());
        waiting.clear();
    };
    for (int slot = 0; slot < board.count(); ++slot) {
        const TilePtr& tile = board.tiles[slot];
        if (isHeading(tile))
            endSection();
        if (tile && tile->pinned) {
            order.push_back(slot);
        } else {
            waiting.push_back(slot);
            order.push_back(waiting.front());
            waiting.pop_front();
        }
        if (split.contains(slot))
            waiting.push_back(board.count() + split.countBelow(slot));
    }
    endSection();
    return order;
}

} // namespace

void cropTile(Tile& tile, const QRectF& shownPart) {
    if (!tile.image.isEmpty())
        tile.crop = tidyCrop(rotatedPart(shownPart, -tile.rotate)).value_or(tile.crop);
}

void focusTile(Tile& tile, QPointF shownPoint) {
    const QRectF point(rotatedPoint(shownPoint, -tile.rotate), QSizeF(0, 0));
    if (!tile.image.isEmpty())
        tile.focus = tidyFocus(partOfPart(point, tile.crop).topLeft());
}

QPointF shownFocusOf(const Tile& tile) {
    return rotatedPoint(tile.focusInCrop(), tile.rotate);
}

QRectF partOfSameShape(const QRectF& part, QSizeF ofPicture, QSizeF otherPicture) {
    const QSizeF shape(part.width() * ofPicture.width(), part.height() * ofPicture.height());
    const double filled = part.width() / coveringPart(ofPicture, shape).width();
    const QSizeF size = coveringPart(otherPicture, shape).size() * filled;
    const auto start = [](double from, double length, double newLength) {
        constexpr double leastRoom = 0.001;
        return (1 - length < leastRoom ? 0.5 : from / (1 - length)) * (1 - newLength);
    };
    return {QPointF(start(part.x(), part.width(), size.width()),
                    start(part.y(), part.height(), size.height())),
            size};
}

Result<Edit> splitEdit(const EditableBoard& edited, const SlotSet& places, Cut cut) {
    const Board& board = edited.board();
    std::vector<int> pictures = places.toVector();
    std::erase_if(pictures, [&board](int slot) { return !hasPicture(board.tiles[slot]); });
    if (pictures.empty())
        return Edit();
    if (const Status fits = checkSlotCount(board.count() + std::ssize(pictures)); !fits)
        return fits.error();
    Replacements firsts;
    Append seconds;
    for (const int slot : pictures) {
        firsts.emplace_back(slot, halfOf(board.tiles[slot], cut, false));
        seconds.tiles.push_back(halfOf(board.tiles[slot], cut, true));
    }
    const SlotSet split = SlotSet::of(pictures);
    const std::vector<int> order = orderWithHalves(board, split);
    Permutation moves;
    std::vector<int> halves;
    for (int to = 0; to < std::ssize(order); ++to) {
        const int from = order[to];
        if (from >= board.count() || split.contains(from))
            halves.push_back(to);
        if (from != to) {
            moves.from.push_back(from);
            moves.to.push_back(to);
        }
    }
    return Edit{{std::move(firsts), std::move(seconds), std::move(moves)},
                SlotSet::of(halves),
                halves.front()};
}

} // namespace swapgrid
