#pragma once

#include "board/board.h"

#include <QHashFunctions>

#include <bit>
#include <vector>

namespace swapgrid {

/// Finds tiles by id. It is one flat table of slot numbers, with no copy of an id and no
/// allocation per tile, because every board that is opened goes through it.
class IdIndex {
public:
    /// For up to `capacity` of `tiles`, which must outlive it.
    IdIndex(const std::vector<TilePtr>& tiles, int capacity)
        : m_tiles(tiles), m_table(std::bit_ceil(2 * static_cast<size_t>(capacity) + 1)) {}

    /// Adds the tile in `slot`, and gives the slot of the first tile with its id.
    int add(int slot) {
        const QString& id = m_tiles[slot]->id;
        const size_t hash = qHash(id);
        Entry& entry = m_table[probe(id, hash)];
        if (entry.slot < 0)
            entry = {slot, static_cast<quint32>(hash)};
        return entry.slot;
    }

    /// The slot of the tile with `id`, or -1.
    [[nodiscard]] int find(const QString& id) const { return m_table[probe(id, qHash(id))].slot; }

private:
    struct Entry {
        int slot = -1;
        quint32 hash = 0;
    };

    [[nodiscard]] size_t probe(const QString& id, size_t hash) const {
        for (size_t at = hash;; ++at) {
            at &= m_table.size() - 1;
            const Entry& entry = m_table[at];
            if (entry.slot < 0 ||
                (entry.hash == static_cast<quint32>(hash) && m_tiles[entry.slot]->id == id)) {
                return at;
            }
        }
    }

    const std::vector<TilePtr>& m_tiles;
    std::vector<Entry> m_table;
};

} // namespace swapgrid
