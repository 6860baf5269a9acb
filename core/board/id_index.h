#pragma once

#include "board/board.h"

#include <QHashFunctions>

#include <algorithm>
#include <bit>
#include <vector>

namespace swapgrid {

/// Finds tiles by id. It is one flat table of slot numbers, with no copy of an id and no
/// allocation per tile, because every board that is opened goes through it.
class IdIndex {
public:
    /// `tiles` must outlive it.
    explicit IdIndex(const std::vector<TilePtr>& tiles)
        : m_tiles(tiles), m_table(std::bit_ceil(2 * tiles.size() + 1)) {
        // Hashing in a pass of its own lets the processor overlap the cache misses of the probes.
        std::vector<quint32> hashes(tiles.size());
        std::ranges::transform(tiles, hashes.begin(),
                               [](const TilePtr& tile) { return tile ? hashOf(tile->id) : 0; });
        for (int slot = 0; slot < std::ssize(tiles); ++slot) {
            if (!tiles[slot])
                continue;
            Entry& entry = m_table[probe(tiles[slot]->id, hashes[slot])];
            if (entry.slot < 0)
                entry = {slot, hashes[slot]};
            else if (m_firstRepeat < 0)
                m_firstRepeat = slot;
        }
    }

    /// The first slot whose id an earlier tile has too, or -1.
    [[nodiscard]] int firstRepeat() const { return m_firstRepeat; }
    /// The slot of the first tile with `id`, or -1.
    [[nodiscard]] int find(const QString& id) const { return m_table[probe(id, hashOf(id))].slot; }

private:
    struct Entry {
        int slot = -1;
        quint32 hash = 0;
    };

    static quint32 hashOf(const QString& id) { return static_cast<quint32>(qHash(id)); }

    [[nodiscard]] size_t probe(const QString& id, quint32 hash) const {
        for (size_t at = hash;; ++at) {
            at &= m_table.size() - 1;
            const Entry& entry = m_table[at];
            if (entry.slot < 0 || (entry.hash == hash && m_tiles[entry.slot]->id == id))
                return at;
        }
    }

    const std::vector<TilePtr>& m_tiles;
    std::vector<Entry> m_table;
    int m_firstRepeat = -1;
};

} // namespace swapgrid
