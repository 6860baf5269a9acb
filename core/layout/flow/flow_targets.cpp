#include "layout/flow/flow_targets.h"

#include "geometry/shapes.h"

#include <cstdlib>
#include <tuple>

namespace swapgrid {

int SpanTargets::afterHit(int hit, const QRectF& dragged, Mode mode) {
    const auto rank = [&](int target) {
        return std::tuple(distance(landingRect(target, mode).topLeft(), dragged.topLeft()),
                          target != home(), std::abs(target - hit), target);
    };
    auto best = rank(hit);
    for (const int target : candidates(dragged, mode))
        best = std::min(best, rank(target));
    return std::get<3>(best);
}

int SpanTargets::afterMiss(int target, const QRectF& dragged, const DragOptions& options) {
    const int usual = SlotTargets::afterMiss(target, dragged, options);
    return usual == target || !overlaps(dragged, landingRect(target, options.mode)) ? usual
                                                                                    : target;
}

QRectF SpanTargets::landingRect(int target, Mode mode) {
    return layout().grid().rectOf(landingCells(target, mode));
}

std::vector<int> SpanTargets::candidates(const QRectF& dragged, Mode mode) {
    const SlotAttributes& attributes = layout().attributes();
    const QRect covered = layout().grid().cellsIn(dragged);
    std::vector<SlotSet::Range> around{{home(), home() + 1}};

    // The cells that the tile vacates, and the holes that it leaves, shift the other tiles by about
    // as many slots.
    const QSize span = layout().cellsOf(home()).size();
    const int reach = span.width() * span.height() + maxSpan;
    for (int row = covered.top(); row <= covered.top() + 1; ++row) {
        const QPoint cell(covered.left(), row);
        const int under = layout().firstFrom(cell);
        const int better = corrected(under, cell, mode);
        for (const int guess : {under, better, corrected(better, cell, mode)})
            around.push_back({guess - reach, guess + reach + 1});
    }
    std::vector<int> found =
        SlotSet(std::move(around)).united(SlotSet::of(layout().slotsIn(covered))).toVector();
    std::erase_if(found, [&](int slot) { return !attributes.isTarget(slot); });

    // Neighbouring targets of one size share nearly all of their flow.
    std::ranges::sort(found, {}, [&](int slot) {
        const QSize size = attributes.spanOf(slot);
        return std::tuple(size.width(), size.height(), slot);
    });
    return found;
}

/// Moves `guess` by as many slots as it lands away from `cell`. With many tiles carried, that can
/// be any number.
int SpanTargets::corrected(int guess, QPoint cell, Mode mode) {
    const SlotSet& pinned = layout().attributes().pinned;
    const int lastRank = layout().count() - pinned.size() - 1;
    const int target = pinned.nthAbsent(std::clamp(guess - pinned.countBelow(guess), 0, lastRank));
    return target + layout().firstFrom(cell) -
           layout().firstFrom(landingCells(target, mode).topLeft());
}

QRect SpanTargets::landingCells(int target, Mode mode) {
    const auto [known, isNew] = m_landings.try_emplace({mode, target});
    if (isNew) {
        m_preview.show(changeFor(target, {.mode = mode}), mode);
        known->second = m_preview.cellsOf(home());
    }
    return known->second;
}

} // namespace swapgrid
