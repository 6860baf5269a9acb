#pragma once

#include "board/board_layout.h"
#include "board/sections.h"

#include <swapgrid/reorder.h>

#include <functional>
#include <utility>
#include <variant>

// How a board changes. An edit is a list of steps, which store the change and never the whole
// board. Running a step gives the step that undoes it.
namespace swapgrid {

/// Each slot `to[n]` gets the tile that was in slot `from[n]`.
struct Permutation {
    std::vector<int> from;
    std::vector<int> to;
};
struct Append {
    std::vector<TilePtr> tiles;
};
struct TakeLast {
    int count = 0;
};
/// Slots in ascending order, each with the tile that it is to hold.
using Replacements = std::vector<std::pair<int, TilePtr>>;
/// Swaps a value that it holds with one of the board's, so running it again undoes it.
struct SettingSwap {
    std::function<void(Board&)> swap;
};
using EditStep = std::variant<Reorder, Permutation, Append, TakeLast, Replacements, SettingSwap>;

/// The step that gives a new value to any member of the board but its tiles.
template <typename Value>
[[nodiscard]] EditStep settingStep(Value Board::* member, Value value) {
    return SettingSwap{[member, held = std::move(value)](Board& board) mutable {
        std::swap(board.*member, held);
    }};
}

struct Edit {
    std::vector<EditStep> steps;
    SlotSet selection; ///< what is selected once it is done
    int current = -1;  ///< the slot to bring into view, if any

    [[nodiscard]] bool isEmpty() const { return steps.empty(); }
};

/// A board, with an index of its pins, headings and other unusual slots. The functions in edits.h
/// read one and return an Edit, which apply() runs. The steps are virtual so that an item model can
/// announce them.
class EditableBoard {
public:
    explicit EditableBoard(Board board = {});
    virtual ~EditableBoard() = default;
    Q_DISABLE_COPY_MOVE(EditableBoard)

    [[nodiscard]] const Board& board() const { return m_board; }
    [[nodiscard]] const std::shared_ptr<const SlotAttributes>& attributes() const {
        return m_attributes;
    }
    [[nodiscard]] const SlotSet& headings() const { return m_attributes->headings; }
    [[nodiscard]] const SlotSet& emptySlots() const { return m_attributes->undraggable; }
    [[nodiscard]] bool hasCells() const { return m_board.grid.layout == LayoutKind::Cells; }
    [[nodiscard]] bool hasPictures() const { return m_hasPictures; }
    /// Those of `places` that hold a tile, rather than a heading or nothing.
    [[nodiscard]] SlotSet tilesAmong(const SlotSet& places) const;
    /// See sectionAmong().
    [[nodiscard]] Section sectionAt(int slot) const {
        return sectionAmong(headings(), m_board.count(), slot);
    }

    /// Runs the steps, and turns them into those that undo it.
    void apply(std::vector<EditStep>& steps);

    virtual void setBoard(Board board);
    /// Runs `change`, which may change anything but the tiles.
    virtual void changeSettings(const std::function<void(Board&)>& change);
    /// Exchanges the listed slots' tiles with those in the list.
    virtual void exchange(Replacements& replacements);

protected:
    virtual void reorder(const Reorder& reorder);
    virtual void permute(const Permutation& permutation);
    virtual void append(std::vector<TilePtr> tiles);
    [[nodiscard]] virtual std::vector<TilePtr> takeLast(int count);

private:
    // Each runs one step, and returns its inverse.
    EditStep run(const Reorder& step);
    EditStep run(Permutation& step);
    EditStep run(Append& step);
    EditStep run(TakeLast step);
    EditStep run(Replacements& step);
    EditStep run(SettingSwap& step);

    void indexTiles();
    void setAttributes(SlotAttributes attributes);

    Board m_board;
    bool m_hasPictures = false;
    std::shared_ptr<const SlotAttributes> m_attributes = std::make_shared<const SlotAttributes>();
};

/// Joins edits into one, where each is made for the board as the one before leaves it.
class EditSequence {
public:
    explicit EditSequence(const Board& board) : m_scratch(board) {}

    /// The board after the edits so far.
    [[nodiscard]] const EditableBoard& result() const { return m_scratch; }
    void add(Edit edit);
    /// The whole edit, with the selection of its last part.
    [[nodiscard]] Edit take() { return std::move(m_edit); }

private:
    EditableBoard m_scratch;
    Edit m_edit;
};

} // namespace swapgrid
