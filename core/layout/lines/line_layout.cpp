#include "layout/lines/line_layout.h"

#include "geometry/shapes.h"
#include "layout/lines/line_breaking.h"
#include "layout/lines/line_targets.h"

namespace swapgrid {

namespace {

/// Lines through a reorder: a second layout of the reordered sizes.
class LinePreview final : public Preview {
public:
    LinePreview(const LineLayout& layout, SlotSet carried)
        : m_layout(layout), m_carried(std::move(carried)) {}

    void show(const LayoutChange& change, Mode /*mode*/) override {
        const auto& order = std::get<OrderChange>(change);
        m_reorder = order.reorder;
        m_rearranged = m_layout.rearranged(
            {.count = m_layout.count(), .sizes = m_layout.attributes().sizes.reordered(m_reorder)},
            {order, m_carried});
    }
    [[nodiscard]] QSizeF size() const override { return shown().size(); }
    [[nodiscard]] QRectF rectOf(int slot) const override {
        return shown().rectOf(positionOf(slot));
    }
    [[nodiscard]] std::vector<Placement> placementsIn(const QRectF& area) const override {
        std::vector<Placement> found = shown().placementsIn(area);
        for (Placement& placed : found)
            placed.slot = m_reorder.sourceOf(placed.slot);
        return found;
    }
    [[nodiscard]] int positionOf(int slot) const override { return m_reorder.destinationOf(slot); }

private:
    [[nodiscard]] const FlowingLayout& shown() const {
        return m_rearranged ? *m_rearranged : m_layout;
    }

    const FlowingLayout& m_layout;
    SlotSet m_carried;
    Reorder m_reorder;
    std::unique_ptr<const FlowingLayout> m_rearranged;
};

} // namespace

LineLayout::LineLayout(const GridMetrics& metrics, std::shared_ptr<const SlotAttributes> attributes,
                       std::vector<LineStart> lines)
    : FlowingLayout(metrics, std::move(attributes)), m_standardSizes(count(), metrics.tile),
      m_lines(std::move(lines)) {
    if (m_lines.empty() && !isList())
        m_lines = metrics.kind == LayoutKind::Wrap ? wrappedLines(sizes(), metrics)
                                                   : justifiedLines(sizes(), metrics);
}

const TileSizes& LineLayout::sizes() const {
    return attributes().sizes.count() == count() ? attributes().sizes : m_standardSizes;
}

int LineLayout::lineCount() const {
    return isList() ? count() : static_cast<int>(m_lines.size()) - 1;
}

LineLayout::LineStart LineLayout::startOf(int line) const {
    if (!isList())
        return m_lines[line];
    return {line, 0,
            static_cast<double>(sizes().heightBefore(line) + qint64{line} * metrics().gap)};
}

int LineLayout::lineOf(int slot) const {
    if (isList())
        return slot;
    return partitionPoint(lineCount() - 1,
                          [&](int line) { return m_lines[line + 1].first <= slot; });
}

int LineLayout::lineIndexAt(double y) const {
    return partitionPoint(std::max(0, lineCount() - 1),
                          [&](int line) { return startOf(line + 1).top <= y; });
}

std::vector<Placement> LineLayout::tilesOf(int line) const {
    const LineStart start = startOf(line);
    const double gap = metrics().gap;
    if (isList())
        return {
            {line, QRectF(gap, start.top + gap, metrics().lineWidth(), sizes().at(line).height())}};
    const int end = startOf(line + 1).first;
    return metrics().kind == LayoutKind::Wrap ? wrappedTiles(start, end, sizes(), metrics())
                                              : justifiedTiles(start, end, sizes(), metrics());
}

QSizeF LineLayout::size() const {
    const double gap = metrics().gap;
    return {metrics().lineWidth() + 2 * gap, startOf(lineCount()).top + gap};
}

QRectF LineLayout::rectOf(int slot) const {
    Q_ASSERT(slot >= 0 && slot < count());
    const std::vector<Placement> tiles = tilesOf(lineOf(slot));
    return tiles[slot - tiles.front().slot].rect;
}

std::vector<Placement> LineLayout::placementsIn(const QRectF& area) const {
    std::vector<Placement> found;
    for (int line = lineIndexAt(area.top());
         line < lineCount() && startOf(line).top <= area.bottom(); ++line) {
        for (const Placement& tile : tilesOf(line)) {
            if (tile.rect.right() >= area.left() && tile.rect.left() <= area.right() &&
                tile.rect.bottom() >= area.top())
                found.push_back(tile);
        }
    }
    return found;
}

SlotSet LineLayout::slotsUnder(const QRectF& area) const {
    if (!isList() || count() == 0)
        return Layout::slotsUnder(area);
    int first = lineIndexAt(area.top());
    int last = lineIndexAt(area.bottom());
    first += overlaps(rectOf(first), area) ? 0 : 1;
    last -= overlaps(rectOf(last), area) ? 0 : 1;
    const bool isBeside =
        area.right() <= metrics().gap || area.left() >= size().width() - metrics().gap;
    return isBeside ? SlotSet() : SlotSet::range(first, last + 1);
}

Layout::Line LineLayout::lineAt(double y) const {
    if (count() == 0)
        return {0, emptyLineHeight()};
    const int line = lineIndexAt(y);
    return {startOf(line).top, startOf(line + 1).top};
}

int LineLayout::slotForKeyAt(QPointF point) const {
    if (count() == 0)
        return -1;
    const std::vector<Placement> tiles = tilesOf(lineIndexAt(point.y()));
    for (const Placement& tile : tiles) {
        if (point.x() < tile.rect.right() + metrics().gap / 2.0)
            return tile.slot;
    }
    return tiles.back().slot + 1 == count() && !isList() ? -1 : tiles.back().slot;
}

int LineLayout::insertionSlotAt(QPointF point) const {
    const int nearest =
        point.y() < size().height() - metrics().gap / 2.0 ? slotForKeyAt(point) : -1;
    return nearest >= 0 ? nearest : count();
}

std::unique_ptr<Targets> LineLayout::targetsFor(int grabbed, const SlotSet& carried) const {
    return std::make_unique<LineTargets>(
        *this, std::make_unique<SlotTargets>(*this, grabbed, carried), carried);
}

std::unique_ptr<Preview> LineLayout::previewFor(int /*grabbed*/, const SlotSet& carried) const {
    return std::make_unique<LinePreview>(*this, carried);
}

std::vector<Placement> LineLayout::bareRoomNear(const QRectF& area) const {
    const double gap = metrics().gap;
    const double right = gap + metrics().lineWidth();
    std::vector<Placement> room;
    // A part begins no further left than `area`, so that its corner is as near as a tile's would
    // be.
    const auto addRoom = [&](double left, double top, double bottom) {
        const QRectF part(QPointF(std::max(left, area.left()), top), QPointF(right, bottom));
        if (overlaps(part, metrics().around(area)))
            room.push_back({count(), part});
    };
    const double end = size().height();
    if (count() > 0) {
        const QRectF last = rectOf(count() - 1);
        addRoom(last.right() + gap, last.top(), end - gap);
    }
    addRoom(gap, end, end + emptyLineHeight() - gap);
    return room;
}

double LineLayout::emptyLineHeight() const {
    return metrics().kind == LayoutKind::Justified ? metrics().tileWithGap().height()
                                                   : metrics().gap + metrics().bandHeight();
}

std::unique_ptr<const FlowingLayout> LineLayout::rearranged(SlotAttributes tiles,
                                                            const Rearrangement& how) const {
    std::vector<LineStart> lines;
    if (metrics().kind == LayoutKind::Justified)
        lines = keptLines(tiles.count, how);
    else if (metrics().kind == LayoutKind::Wrap && tiles.sizes.count() > 0)
        lines = wrappedAgain(tiles.sizes, how);
    return std::make_unique<LineLayout>(
        metrics(), std::make_shared<const SlotAttributes>(std::move(tiles)), std::move(lines));
}

/// Breaks only from the first changed slot, until a line after the last begins where it did before.
LineStarts LineLayout::wrappedAgain(const TileSizes& shown, const Rearrangement& how) const {
    const Reorder& reorder = how.change.reorder;
    if (reorder.isIdentity())
        return m_lines;
    const int shift = how.firstAfter - how.firstBefore;
    const int unchanged =
        shift == 0 ? std::min(reorder.firstChanged() - how.firstAfter, count()) : 0;
    const Reorder::Run lastRun = reorder.runs().back();
    const int changedEnd = lastRun.from + lastRun.count - how.firstAfter;

    LineStarts lines(m_lines.begin(),
                     m_lines.begin() + (unchanged > 0 ? lineOf(unchanged - 1) : 0) + 1);
    while (lines.back().first < shown.count()) {
        const LineStart next = afterWrappedLine(lines.back(), shown, metrics());
        const bool isPastChange = next.first >= changedEnd && next.first + shift < count();
        if (const int same = isPastChange ? lineOf(next.first + shift) : -1;
            same >= 0 && m_lines[same].first == next.first + shift) {
            for (auto line = m_lines.begin() + same; line != m_lines.end(); ++line)
                lines.push_back({line->first - shift, 0, line->top + next.top - m_lines[same].top});
        } else {
            lines.push_back(next);
        }
    }
    return lines;
}

LineStarts LineLayout::keptLines(int shownCount, const Rearrangement& how) const {
    if (count() == 0) {
        return {{0, static_cast<float>(metrics().tile.height()), 0},
                {shownCount, 0, emptyLineHeight()}};
    }
    const Reorder& reorder = how.change.reorder;
    LineStarts lines = m_lines;
    lines.back().first = shownCount;
    if (reorder.isIdentity() || reorder.mode() == Mode::Swap)
        return lines;
    // Without the carried tiles a line would begin at `rest`. They are inserted at `run`.
    const int run = reorder.destinationOf(how.carried.nth(0));
    for (int line = 1; line < lineCount(); ++line) {
        const int first = how.firstBefore + lines[line].first;
        const int rest = first - how.carried.countBelow(first);
        const bool isAfterRun = rest > run || (rest == run && !how.change.joinsNextLine);
        lines[line].first = std::clamp(
            rest + (isAfterRun ? how.carried.size() : 0) - how.firstAfter, 0, shownCount);
    }
    return lines;
}

} // namespace swapgrid
