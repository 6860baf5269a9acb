#include "layout/lines/line_targets.h"

#include "geometry/shapes.h"

#include <swapgrid/collision.h>

#include <tuple>

namespace swapgrid {

namespace {

constexpr DragOptions inserting{.mode = Mode::Insert};

} // namespace

LineTargets::LineTargets(const Layout& layout, std::unique_ptr<Targets> places,
                         const SlotSet& carried)
    : m_layout(layout), m_places(std::move(places)),
      m_preview(layout.previewFor(m_places->home(), carried)) {}

bool LineTargets::contains(int target, const DragOptions& options) const {
    const int count = m_layout.count();
    if (target <= count)
        return m_places->contains(target, options);
    return isJustified() && options.mode == Mode::Insert &&
           m_layout.attributes().isTarget(target - count - 1) &&
           m_places->contains(target - count - 1, options);
}

std::optional<QRectF> LineTargets::landingOf(int target) const {
    if (const auto known = m_landings.constFind(target); known != m_landings.cend())
        return *known;
    m_preview->show(changeFor(target, inserting), Mode::Insert);
    std::optional<QRectF>& landing = m_landings[target];
    if (!m_preview->isHidden(home()))
        landing = m_preview->rectOf(home());
    return landing;
}

std::vector<Targets::Area> LineTargets::landingsOf(const QRectF& region, QSizeF tile) const {
    std::vector<Area> areas;
    for (const auto& [target, place] : m_places->areasNear(region, inserting)) {
        areas.push_back({target, landingOf(target).value_or(QRectF(place.topLeft(), tile))});
        if (const int other = target + m_layout.count() + 1;
            target != home() && contains(other, inserting))
            areas.push_back({other, landingOf(other).value_or(areas.back().rect)});
    }
    // Of the targets with the same landing rectangle, keep the one nearest home, so that the path
    // of the drag cannot decide between them.
    const auto key = [this](const Area& area) {
        const bool isOnTile =
            area.target < m_layout.count() && !m_layout.attributes().headings.contains(area.target);
        return std::tuple(area.rect.y(), area.rect.x(), !isOnTile, std::abs(area.target - home()),
                          area.target);
    };
    std::ranges::sort(areas, [&](const Area& a, const Area& b) { return key(a) < key(b); });
    const auto repeats = std::ranges::unique(areas, [](const Area& a, const Area& b) {
        return distance(a.rect.topLeft(), b.rect.topLeft()) == 0;
    });
    areas.erase(repeats.begin(), repeats.end());
    return areas;
}

std::vector<Targets::Area> LineTargets::areasNear(const QRectF& dragged,
                                                  const DragOptions& options) const {
    if (options.mode == Mode::Swap)
        return m_places->areasNear(dragged, options);
    // A landing can be far from its target's own place, so the search widens until it has landings
    // wholly above and below the dragged tile, or has reached the ends of the board.
    const QSizeF board = m_layout.size();
    const double top = std::min(dragged.top(), board.height());
    const double bottom = std::max(dragged.bottom(), 0.0);
    for (double reach = dragged.height() + 1;; reach *= 2) {
        const QRectF region(QPointF(0, std::max(0.0, top - reach)),
                            QPointF(board.width(), std::min(board.height(), bottom + reach)));
        std::vector<Area> areas = landingsOf(region, dragged.size());
        const bool reachesUp =
            top <= reach || (!areas.empty() && areas.front().rect.bottom() <= top);
        const bool reachesDown = bottom + reach >= board.height() ||
                                 (!areas.empty() && areas.back().rect.top() >= bottom);
        if (reachesUp && reachesDown)
            return areas;
    }
}

/// A justified tile lands at another size than it is dragged at, so a larger or nearer landing can
/// outscore the one that it is held squarely over. Prefer the landing under the tile.
int LineTargets::afterHit(int hit, const QRectF& dragged, Mode mode) {
    if (!isJustified() || mode == Mode::Swap)
        return hit;
    std::pair best(holdDistance / 2, hit);
    for (const auto& [target, rect] : areasNear(dragged, inserting)) {
        const double off = std::min(distance(rect.topLeft(), dragged.topLeft()),
                                    distance(rect.center(), dragged.center()));
        best = std::min(best, std::pair(off, target));
    }
    return best.second;
}

int LineTargets::afterMiss(int target, const QRectF& dragged, const DragOptions& options) {
    if (options.mode == Mode::Swap)
        return m_places->afterMiss(target, dragged, options);
    // Rank by line first, or a tile held far past the end of a short line would go to another.
    const auto rank = [&](const Area& area) {
        const double y = dragged.center().y();
        return std::pair(std::max({0.0, area.rect.top() - y, y - area.rect.bottom()}),
                         distance(area.rect.center(), dragged.center()));
    };
    const std::vector<Area> areas = areasNear(dragged, options);
    const auto nearest = std::ranges::min_element(
        areas, [&](const Area& a, const Area& b) { return rank(a) < rank(b); });
    return nearest == areas.end() ? target : afterHit(nearest->target, dragged, options.mode);
}

int LineTargets::afterStep(int target, Step step, double pageHeight,
                           const DragOptions& options) const {
    // In a list every place lies above or below, the end of a section too.
    if (m_layout.metrics().kind == LayoutKind::List && (step == Step::Up || step == Step::Down))
        step = step == Step::Up ? Step::Previous : Step::Next;
    return m_places->afterStep(numberForHost(target), step, pageHeight, options);
}

LayoutChange LineTargets::changeFor(int target, const DragOptions& options) const {
    const int slot = numberForHost(target);
    const Reorder reorder = reorderOf(m_places->changeFor(slot, options));
    const bool goesBefore =
        slot < m_layout.count() && reorder.destinationOf(home()) < reorder.destinationOf(slot);
    return OrderChange{.reorder = reorder, .joinsNextLine = goesBefore == (slot == target)};
}

int LineTargets::renumbered(int target, int oldCount) const {
    return target > oldCount ? target + m_layout.count() - oldCount
                             : m_places->renumbered(target, oldCount);
}

} // namespace swapgrid
