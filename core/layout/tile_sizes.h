#pragma once

#include <swapgrid/reorder.h>

#include <QSize>

#include <memory>
#include <vector>

namespace swapgrid {

/// The own size of each slot in pixels, with the sums of their heights.
///
/// The sizes are kept in blocks that copies share, at 8 bytes a slot, and a run of equal sizes
/// takes no room per slot. So a copy with one size changed, or with a tile moved, costs a pointer
/// for each block, and every query is a binary search over the blocks.
class TileSizes {
public:
    /// Longer sides are cut to this, and negative ones count as 0.
    static constexpr int maxSide = 1'000'000;

    TileSizes() = default;
    TileSizes(int count, QSize each);
    explicit TileSizes(const std::vector<QSize>& sizes);

    [[nodiscard]] int count() const;
    [[nodiscard]] QSize at(int slot) const { return Reader(*this).at(slot); }
    /// The sum of the heights of the slots before `slot`, which may be count().
    [[nodiscard]] qint64 heightBefore(int slot) const;

    /// The slots from `begin` to before `end`, as far as there are any.
    [[nodiscard]] TileSizes part(int begin, int end) const;
    /// With `sizes`, however many, in place of the slots from `begin` to before `end`.
    [[nodiscard]] TileSizes replaced(int begin, int end, const TileSizes& sizes) const;
    [[nodiscard]] TileSizes reordered(const Reorder& reorder) const;

    bool operator==(const TileSizes& other) const;

private:
    struct Block {
        std::vector<int> widths;
        std::vector<int> tops = {0}; // the sum of the heights before each, and then of all
    };
    /// Neighbouring slots: a part of a block or, without a block, slots that all have one size.
    struct Piece {
        int count = 0;
        int offset = 0;
        std::shared_ptr<const Block> block = {};
        QSize each = {};
        int first = 0;    // its first slot
        qint64 above = 0; // the sum of the heights before it

        [[nodiscard]] QSize at(int n) const {
            const int index = offset + n;
            return block ? QSize(block->widths[index], block->tops[index + 1] - block->tops[index])
                         : each;
        }
        [[nodiscard]] qint64 heightBefore(int n) const {
            return block ? block->tops[offset + n] - block->tops[offset]
                         : qint64{n} * each.height();
        }
    };

public:
    /// Reads neighbouring slots with no search for each. The sizes must outlive it.
    class Reader {
    public:
        explicit Reader(const TileSizes& sizes) : m_sizes(sizes) {}

        [[nodiscard]] QSize at(int slot) {
            if (!m_piece || slot < m_piece->first || slot >= m_piece->first + m_piece->count)
                m_piece = &*m_sizes.pieceOf(slot);
            return m_piece->at(slot - m_piece->first);
        }

    private:
        const TileSizes& m_sizes;
        const Piece* m_piece = nullptr;
    };

private:
    [[nodiscard]] std::vector<Piece>::const_iterator pieceOf(int slot) const;
    void append(const TileSizes& from, int begin, int end);
    void append(Piece piece);

    std::vector<Piece> m_pieces;
};

} // namespace swapgrid
