#include "board/editable_board.h"

#include <algorithm>

namespace swapgrid {
namespace {

/// A Reorder keeps the board's pins alive. The steps share one set of them as long as no pin moves,
/// but a drag between sections shifts pins, and each later step would hold a set of its own. So on
/// such a board a step is kept as a list of the tiles that it moves, if that is shorter.
std::optional<Permutation> asShortList(const Reorder& reorder, const SlotAttributes& attributes) {
    const SlotSet& pinned = attributes.pinned;
    if (attributes.headings.isEmpty() || pinned.isEmpty() ||
        reorder.destinationsOf(pinned) != pinned)
        return std::nullopt;
    Permutation list;
    for (const Reorder::Run& run : reorder.runs()) {
        if (list.from.size() + run.count > pinned.ranges().size())
            return std::nullopt;
        for (int n = 0; n < run.count; ++n) {
            list.from.push_back(run.from + n);
            list.to.push_back(run.to + n);
        }
    }
    return list;
}

} // namespace

EditableBoard::EditableBoard(Board board) : m_board(std::move(board)) {
    indexTiles();
}

SlotSet EditableBoard::tilesAmong(const SlotSet& places) const {
    return places.without(emptySlots()).without(headings());
}

void EditableBoard::apply(std::vector<EditStep>& steps) {
    for (EditStep& step : steps)
        step = std::visit([this](auto& typed) { return run(typed); }, step);
    std::ranges::reverse(steps);
}

EditStep EditableBoard::run(const Reorder& step) {
    if (!step.isIdentity())
        reorder(step);
    if (std::optional<Permutation> list = asShortList(step.inverted(), *m_attributes))
        return std::move(*list);
    return step.inverted();
}

EditStep EditableBoard::run(Permutation& step) {
    if (!step.from.empty())
        permute(step);
    return Permutation{std::move(step.to), std::move(step.from)};
}

EditStep EditableBoard::run(Append& step) {
    const TakeLast inverse{static_cast<int>(step.tiles.size())};
    if (inverse.count > 0)
        append(std::move(step.tiles));
    return inverse;
}

EditStep EditableBoard::run(TakeLast step) {
    return step.count > 0 ? Append{takeLast(step.count)} : Append();
}

EditStep EditableBoard::run(Replacements& step) {
    exchange(step);
    return std::move(step);
}

EditStep EditableBoard::run(SettingSwap& step) {
    changeSettings(step.swap);
    return std::move(step);
}

void EditableBoard::setBoard(Board board) {
    m_board = std::move(board);
    indexTiles();
}

void EditableBoard::changeSettings(const std::function<void(Board&)>& change) {
    change(m_board);
}

void EditableBoard::exchange(Replacements& replacements) {
    for (auto& [slot, tile] : replacements)
        std::swap(m_board.tiles[slot], tile);
    indexTiles();
}

void EditableBoard::reorder(const Reorder& reorder) {
    reorder.apply(m_board.tiles);
    setAttributes(reordered(*m_attributes, reorder));
}

void EditableBoard::permute(const Permutation& permutation) {
    std::vector<TilePtr> lifted;
    lifted.reserve(permutation.from.size());
    for (const int slot : permutation.from)
        lifted.push_back(std::move(m_board.tiles[slot]));
    for (size_t n = 0; n < lifted.size(); ++n)
        m_board.tiles[permutation.to[n]] = std::move(lifted[n]);
    indexTiles();
}

void EditableBoard::append(std::vector<TilePtr> tiles) {
    std::ranges::move(tiles, std::back_inserter(m_board.tiles));
    indexTiles();
}

std::vector<TilePtr> EditableBoard::takeLast(int count) {
    const int first = m_board.count() - count;
    std::vector<TilePtr> taken(std::make_move_iterator(m_board.tiles.begin() + first),
                               std::make_move_iterator(m_board.tiles.end()));
    m_board.tiles.resize(first);
    indexTiles();
    return taken;
}

void EditableBoard::indexTiles() {
    setAttributes(attributesOf(m_board.tiles));
    m_hasPictures = std::ranges::any_of(m_board.tiles, hasPicture);
}

void EditableBoard::setAttributes(SlotAttributes attributes) {
    // Each reorder on an undo stack holds the pins, and copies of one set share their memory.
    if (attributes.pinned == m_attributes->pinned)
        attributes.pinned = m_attributes->pinned;
    m_attributes = std::make_shared<const SlotAttributes>(std::move(attributes));
}

void EditSequence::add(Edit edit) {
    m_edit.steps.insert(m_edit.steps.end(), edit.steps.begin(), edit.steps.end());
    m_edit.selection = edit.selection;
    m_edit.current = edit.current;
    m_scratch.apply(edit.steps);
}

} // namespace swapgrid
