#include "layout/tile_sizes.h"

#include <algorithm>
#include <limits>

namespace swapgrid {

namespace {

constexpr int slotsInBlock = 2048;
static_assert(qint64{slotsInBlock} * TileSizes::maxSide <= std::numeric_limits<int>::max());

QSize withinSideLimits(QSize size) {
    return size.expandedTo({0, 0}).boundedTo({TileSizes::maxSide, TileSizes::maxSide});
}

} // namespace

TileSizes::TileSizes(int count, QSize each) {
    if (count > 0)
        append({.count = count, .each = withinSideLimits(each)});
}

TileSizes::TileSizes(const std::vector<QSize>& sizes) {
    for (auto next = sizes.begin(); next != sizes.end();) {
        const int length =
            static_cast<int>(std::min<std::ptrdiff_t>(slotsInBlock, sizes.end() - next));
        auto block = std::make_shared<Block>();
        block->widths.reserve(length);
        block->tops.reserve(length + 1);
        for (int n = 0; n < length; ++n) {
            const QSize size = withinSideLimits(*next++);
            block->widths.push_back(size.width());
            block->tops.push_back(block->tops.back() + size.height());
        }
        append({length, 0, std::move(block)});
    }
}

int TileSizes::count() const {
    return m_pieces.empty() ? 0 : m_pieces.back().first + m_pieces.back().count;
}

std::vector<TileSizes::Piece>::const_iterator TileSizes::pieceOf(int slot) const {
    return std::prev(std::ranges::partition_point(
        m_pieces, [slot](const Piece& piece) { return piece.first <= slot; }));
}

qint64 TileSizes::heightBefore(int slot) const {
    if (slot <= 0)
        return 0;
    const Piece& piece = *pieceOf(slot - 1);
    return piece.above + piece.heightBefore(slot - piece.first);
}

TileSizes TileSizes::part(int begin, int end) const {
    TileSizes made;
    made.append(*this, begin, end);
    return made;
}

TileSizes TileSizes::replaced(int begin, int end, const TileSizes& sizes) const {
    TileSizes made;
    made.m_pieces.reserve(m_pieces.size() + sizes.m_pieces.size() + 1);
    made.append(*this, 0, begin);
    made.append(sizes, 0, sizes.count());
    made.append(*this, end, count());
    return made;
}

TileSizes TileSizes::reordered(const Reorder& reorder) const {
    TileSizes made;
    if (m_pieces.empty())
        return made;
    std::vector<Reorder::Run> runs = reorder.runs();
    std::ranges::sort(runs, [](const auto& a, const auto& b) { return a.to < b.to; });
    for (const Reorder::Run& run : runs) {
        made.append(*this, made.count(), run.to);
        made.append(*this, run.from, run.from + run.count);
    }
    made.append(*this, made.count(), count());
    return made;
}

bool TileSizes::operator==(const TileSizes& other) const {
    if (count() != other.count())
        return false;
    Reader ours(*this);
    Reader theirs(other);
    for (int slot = 0; slot < count(); ++slot) {
        if (ours.at(slot) != theirs.at(slot))
            return false;
    }
    return true;
}

void TileSizes::append(const TileSizes& from, int begin, int end) {
    end = std::min(end, from.count());
    if (begin >= end)
        return;
    for (auto source = from.pieceOf(begin); begin < end; ++source) {
        Piece piece = *source;
        piece.offset += begin - source->first;
        piece.count = std::min(end, source->first + source->count) - begin;
        begin += piece.count;
        append(std::move(piece));
    }
}

/// Merges the piece with the last one where it can, so that changes do not fragment the list.
void TileSizes::append(Piece piece) {
    if (m_pieces.empty()) {
        piece.first = 0;
        piece.above = 0;
        m_pieces.push_back(std::move(piece));
        return;
    }
    Piece& last = m_pieces.back();
    const bool continues =
        piece.block ? piece.offset == last.offset + last.count : piece.each == last.each;
    if (last.block == piece.block && continues) {
        last.count += piece.count;
    } else if (last.block && piece.block && last.count + piece.count <= slotsInBlock) {
        auto both = std::make_shared<Block>();
        both->widths.reserve(last.count + piece.count);
        both->tops.reserve(last.count + piece.count + 1);
        for (const Piece* half : {&last, &piece}) {
            for (int n = 0; n < half->count; ++n) {
                const QSize size = half->at(n);
                both->widths.push_back(size.width());
                both->tops.push_back(both->tops.back() + size.height());
            }
        }
        last = {last.count + piece.count, 0, std::move(both), {}, last.first, last.above};
    } else {
        piece.first = last.first + last.count;
        piece.above = last.above + last.heightBefore(last.count);
        m_pieces.push_back(std::move(piece));
    }
}

} // namespace swapgrid
