#pragma once

#include "layout/flow/flow_layout.h"

#include <QRandomGenerator>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

// The rules of order and flow in their plainest form: whole copies and full scans. It shares no
// code with what it checks.
namespace swapgrid::naive {

struct Item {
    int id = 0;
    QSize span{1, 1};
    bool pinned = false;
    bool empty = false;
    bool operator==(const Item&) const = default;
};
using Items = std::vector<Item>;

inline int countOf(const Items& items) {
    return static_cast<int>(items.size());
}

inline Items plainItems(int count) {
    Items items(count);
    for (int slot = 0; slot < count; ++slot)
        items[slot].id = slot;
    return items;
}

/// Each of spans, pins and empty slots is missing from some boards. One tile can always be grabbed.
inline Items randomItems(QRandomGenerator& random, int most, int longestSpan = 3) {
    Items items = plainItems(random.bounded(1, most + 1));
    const std::array percents{random.bounded(3) * 20, random.bounded(3) * 12,
                              random.bounded(3) * 10};
    const int free = random.bounded(countOf(items));
    for (Item& item : items) {
        item.empty = random.bounded(100) < percents[2] && item.id != free;
        if (!item.empty && random.bounded(100) < percents[0])
            item.span = QSize{random.bounded(longestSpan) + 1, random.bounded(longestSpan) + 1};
        item.pinned = random.bounded(100) < percents[1] && !item.empty && item.id != free;
    }
    return items;
}

inline int randomGrab(QRandomGenerator& random, const Items& items) {
    for (;;) {
        const int slot = random.bounded(countOf(items));
        if (!items[slot].pinned && !items[slot].empty)
            return slot;
    }
}

inline std::vector<int> unpinnedSlots(const Items& items) {
    std::vector<int> unpinned;
    for (int slot = 0; slot < countOf(items); ++slot) {
        if (!items[slot].pinned)
            unpinned.push_back(slot);
    }
    return unpinned;
}

/// Empty half of the time.
inline std::vector<int> randomSelection(QRandomGenerator& random, const Items& items, int with) {
    std::vector<int> selection;
    const int percent = std::array{0, 0, 15, 60}[random.bounded(4)];
    for (int slot = 0; percent > 0 && slot < countOf(items); ++slot) {
        if (slot == with || random.bounded(100) < percent)
            selection.push_back(slot);
    }
    return selection;
}

inline std::vector<int> carriedOf(const Items& items, std::vector<int> selection, int grabbed) {
    if (std::ranges::find(selection, grabbed) == selection.end())
        return {grabbed};
    std::erase_if(selection, [&](int slot) { return items[slot].pinned || items[slot].empty; });
    std::ranges::sort(selection);
    return selection;
}

inline Items dropped(const Items& items, const std::vector<int>& carried, int grabbed, int target,
                     Mode mode) {
    if (target == grabbed)
        return items;
    const auto indexIn = [](const std::vector<int>& list, int value) {
        return static_cast<int>(std::ranges::find(list, value) - list.begin());
    };
    const auto isCarried = [&](int slot) { return std::ranges::binary_search(carried, slot); };
    const std::vector<int> open = unpinnedSlots(items);
    const int size = static_cast<int>(carried.size());
    const int count = static_cast<int>(open.size());
    const int start =
        std::clamp(indexIn(open, target) - indexIn(carried, grabbed), 0, count - size);

    std::vector<int> sources = open;
    if (mode == Mode::Insert) {
        std::erase_if(sources, isCarried);
        sources.insert(sources.begin() + start, carried.begin(), carried.end());
    } else {
        std::vector<int> displaced(open.begin() + start, open.begin() + start + size);
        std::erase_if(displaced, isCarried);
        auto next = displaced.begin();
        for (int n = 0; n < count; ++n) {
            if (n >= start && n < start + size)
                sources[n] = carried[n - start];
            else if (isCarried(open[n]))
                sources[n] = *next++;
        }
    }
    Items after = items;
    for (int n = 0; n < count; ++n)
        after[open[n]] = items[sources[n]];
    return after;
}

/// The order after a drag. Several inserted tiles gather beside the target, on its far side from
/// the grabbed one.
inline Items dragged(const Items& items, const std::vector<int>& carried, int grabbed, int target,
                     Mode mode) {
    if (mode == Mode::Swap || target == grabbed)
        return dropped(items, carried, grabbed, target, mode);
    const std::vector<int> open = unpinnedSlots(items);
    std::vector<int> sources;
    for (const int slot : open) {
        if (slot == target && target < grabbed)
            sources.insert(sources.end(), carried.begin(), carried.end());
        if (!std::ranges::binary_search(carried, slot))
            sources.push_back(slot);
        if (slot == target && target > grabbed)
            sources.insert(sources.end(), carried.begin(), carried.end());
    }
    Items after = items;
    for (size_t n = 0; n < open.size(); ++n)
        after[open[n]] = items[sources[n]];
    return after;
}

inline int slotOf(const Items& items, int id) {
    return static_cast<int>(std::ranges::find(items, id, &Item::id) - items.begin());
}

/// Each slot's cells, found on a map of the cells that are taken.
inline std::vector<QRect> flowed(const Items& items, int columns) {
    std::vector<QRect> placed;
    std::vector<char> taken(static_cast<std::size_t>(columns) * maxSpan * (items.size() + 1));
    int cursor = 0;
    for (const Item& item : items) {
        const int width = std::min(item.span.width(), columns);
        const int size = width * item.span.height();
        const auto cell = [&](int n) -> char& {
            return taken[cursor + n / width * columns + n % width];
        };
        const auto fits = [&] {
            bool free = cursor % columns + width <= columns;
            for (int n = 0; free && n < size; ++n)
                free = cell(n) == 0;
            return free;
        };
        while (!fits())
            ++cursor;
        for (int n = 0; n < size; ++n)
            cell(n) = 1;
        placed.emplace_back(cursor % columns, cursor / columns, width, item.span.height());
    }
    return placed;
}

inline QRectF rectOf(const QRect& cells, const GridMetrics& grid) {
    const int width = grid.tile.width();
    const int height = grid.tile.height();
    return QRect(grid.gap + cells.x() * (width + grid.gap),
                 grid.gap + cells.y() * (height + grid.gap),
                 cells.width() * width + (cells.width() - 1) * grid.gap,
                 cells.height() * height + (cells.height() - 1) * grid.gap);
}

/// Where the grabbed tile is after the drop.
inline QRectF landing(const Items& items, const GridMetrics& grid, const std::vector<int>& carried,
                      int grabbed, int target, Mode mode) {
    const Items after = dropped(items, carried, grabbed, target, mode);
    return rectOf(flowed(after, grid.columns)[slotOf(after, items[grabbed].id)], grid);
}

inline std::shared_ptr<const SlotAttributes> attributesOf(const Items& items) {
    SlotAttributes attributes{countOf(items)};
    std::vector<int> pinned;
    std::vector<int> empty;
    for (int slot = 0; slot < attributes.count; ++slot) {
        if (items[slot].pinned)
            pinned.push_back(slot);
        if (items[slot].empty)
            empty.push_back(slot);
        if (items[slot].span != QSize(1, 1))
            attributes.spans.push_back({slot, items[slot].span});
    }
    attributes.pinned = SlotSet::of(pinned);
    attributes.undraggable = SlotSet::of(empty);
    return std::make_shared<const SlotAttributes>(std::move(attributes));
}

inline std::shared_ptr<const FlowLayout> layoutOf(const Items& items, const GridMetrics& grid) {
    return std::make_shared<const FlowLayout>(grid, attributesOf(items));
}

inline GridMetrics randomGrid(QRandomGenerator& random) {
    return {random.bounded(1, 9), QSize{random.bounded(16, 120), random.bounded(16, 120)},
            random.bounded(3) * 6};
}

} // namespace swapgrid::naive

/// QVERIFY that says which seed to run again.
#define VERIFY_SEEDED(condition, seed) QVERIFY2(condition, qPrintable(QString("seed %1").arg(seed)))
