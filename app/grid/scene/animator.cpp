#include "grid/scene/animator.h"

#include "grid/scene/frame_clock.h"

#include <tuple>

namespace swapgrid {
namespace {

/// `corner`, or the nearest place to it where a tile of `size` is just out of `area`.
QPointF justOutside(QPointF corner, QSizeF size, const QRectF& area) {
    constexpr double clearance = 32;
    return {
        std::clamp(corner.x(), area.left() - size.width() - clearance, area.right() + clearance),
        std::clamp(corner.y(), area.top() - size.height() - clearance, area.bottom() + clearance)};
}

/// QPointF's own comparison is fuzzy, which far down a board spans whole pixels.
bool samePlace(QPointF a, QPointF b) {
    return (a - b).manhattanLength() < 0.5;
}

} // namespace

double Animator::shareSince(Millis start) const {
    return eased(m_now - start, m_durationMs);
}

bool Animator::settle() {
    m_glides.removeIf([this](auto glide) { return shareSince(glide.value().start) >= 1; });
    const bool rising = m_dragged && shareSince(m_dragged->start) < 1;
    if (m_dragged && !rising)
        m_dragged->gathering.clear();
    return rising || !m_glides.isEmpty();
}

Sprite Animator::spriteOf(int row, const Glide& glide) const {
    const double share = shareSince(glide.start);
    const QPointF corner =
        share < 1 ? between(glide.from.topLeft(), glide.to, share) : glide.slot.topLeft();
    const QSizeF size = glide.from.size() + (glide.slot.size() - glide.from.size()) * share;
    const double lastOpacity = glide.vanishes ? 0 : 1;
    return {row,
            {corner, size},
            glide.elevation * (1 - share),
            glide.opacity + (lastOpacity - glide.opacity) * share};
}

bool Animator::hovers(int row) const {
    return m_dragged && row == m_dragged->grabbed && !m_dragged->rect;
}

QRectF Animator::slotOfRow(const Arrangement& board, int row) const {
    // The view follows a hovering tile, so a rough place off the screen would come into sight.
    return hovers(row) ? board.rectOf(row) : board.estimatedRectOf(row);
}

Animator::Snapshot Animator::capture(const Arrangement& board, const QRectF& area) const {
    Snapshot seen;
    for (const Sprite& sprite : frame(board, area).sprites) {
        const auto glide = m_glides.constFind(sprite.row);
        const bool glides = glide != m_glides.cend() && !isCarried(sprite.row);
        seen.push_back({sprite, glides ? std::optional(*glide) : std::nullopt});
    }
    return seen;
}

void Animator::glide(const Snapshot& before, const Arrangement& board, const QRectF& area,
                     const Origin& origin) {
    m_glides.clear();
    if (m_durationMs == 0)
        return;
    // This comes first, because it makes the estimated places on screen exact.
    const std::vector<Placement> placements = board.placementsIn(area);
    const auto send = [&](const Sprite& from, const QRectF& slot) {
        const bool vanishes = board.isHidden(from.row);
        if (samePlace(from.rect.topLeft(), slot.topLeft()) && from.rect.size() == slot.size() &&
            from.elevation == 0 && from.opacity == 1 && !vanishes) {
            return;
        }
        const QRectF start(justOutside(from.rect.topLeft(), from.rect.size(), area),
                           from.rect.size());
        m_glides.insert(from.row, {start, justOutside(slot.topLeft(), slot.size(), area), slot,
                                   m_now, from.elevation, from.opacity, vanishes});
    };

    std::vector<int> seenRows;
    for (const CapturedSprite& seen : before) {
        const int row = seen.sprite.row;
        seenRows.push_back(row);
        if (!canGlide(row))
            continue;
        const QRectF slot = slotOfRow(board, row);
        if (seen.glide && samePlace(seen.glide->slot.topLeft(), slot.topLeft()) &&
            seen.glide->slot.size() == slot.size()) {
            m_glides.insert(row, *seen.glide);
        } else {
            send(seen.sprite, slot);
        }
    }
    std::ranges::sort(seenRows);
    for (const Placement& placed : placements) {
        const int row = placed.slot;
        if (!canGlide(row) || std::ranges::binary_search(seenRows, row))
            continue;
        const QRectF slot = placed.rect;
        const std::optional<QPointF> from = origin ? origin(row) : std::nullopt;
        send({row, {from.value_or(slot.topLeft()), slot.size()}, 0, from ? 1.0 : 0.0}, slot);
    }
}

void Animator::lift(int grabbed, const SlotSet& carried, const SlotSet& ghosts,
                    const Arrangement& board, const QRectF& area) {
    // More than this many tiles flying at the pointer are a blur, and would slow the lift.
    constexpr size_t mostGathering = 64;
    DraggedTiles dragged{grabbed, carried, ghosts, m_now, {}, {}};
    for (const Sprite& sprite : frame(board, area).sprites) {
        if (sprite.row == grabbed || !carried.contains(sprite.row) || ghosts.contains(sprite.row))
            continue;
        if (dragged.gathering.size() < mostGathering)
            dragged.gathering.push_back(sprite);
    }
    m_dragged = std::move(dragged);
    m_glides.removeIf([this](auto glide) { return !canGlide(glide.key()); });
}

void Animator::setGhosts(const SlotSet& ghosts) {
    m_dragged->ghosts = ghosts;
    if (!ghosts.isEmpty())
        m_dragged->gathering.clear();
}

void Animator::carryTo(const QRectF& rect) {
    if (m_dragged) {
        m_dragged->rect = rect;
        m_dragged->isHidden = false;
        m_glides.remove(m_dragged->grabbed);
    }
}

void Animator::hideDraggedTiles() {
    if (m_dragged)
        m_dragged->isHidden = true;
}

int Animator::movingCount() const {
    return static_cast<int>(m_glides.size() +
                            (m_dragged ? std::ssize(m_dragged->gathering) + 1 : 0));
}

Sprite Animator::lifted(const Arrangement& board) const {
    if (!m_dragged)
        return {};
    const int row = m_dragged->grabbed;
    const auto glide = m_glides.constFind(row);
    const QRectF hovering =
        glide != m_glides.cend() ? spriteOf(row, *glide).rect : slotOfRow(board, row);
    return {row, m_dragged->rect.value_or(hovering), shareSince(m_dragged->start)};
}

std::vector<Sprite> Animator::moving(const Arrangement& board) const {
    std::vector<Sprite> sprites;
    sprites.reserve(m_glides.size() + 1);
    for (auto glide = m_glides.cbegin(); glide != m_glides.cend(); ++glide) {
        if (isCarried(glide.key()))
            continue;
        Sprite& sprite = sprites.emplace_back(spriteOf(glide.key(), *glide));
        // It may have set out for a rough place, which scrolling has made exact since.
        if (shareSince(glide->start) >= 1)
            sprite.rect = slotOfRow(board, glide.key());
    }
    std::ranges::sort(sprites, [](const Sprite& a, const Sprite& b) {
        return std::tuple(a.elevation, a.opacity, a.row) <
               std::tuple(b.elevation, b.opacity, b.row);
    });
    if (!m_dragged || m_dragged->isHidden)
        return sprites;
    const Sprite top = lifted(board);
    for (Sprite sprite : m_dragged->gathering) {
        sprite.rect.moveCenter(between(sprite.rect.center(), top.rect.center(), top.elevation));
        // One that is larger than the top of the stack would stick out, and then vanish.
        if (sprite.rect.width() > top.rect.width() || sprite.rect.height() > top.rect.height())
            sprite.opacity = 1 - top.elevation;
        sprites.push_back(sprite);
    }
    sprites.push_back(top);
    return sprites;
}

Sprite Animator::stickyHeading(const Arrangement& board, const QRectF& area) const {
    const Placement sticky = board.stickyHeadingIn(area);
    return sticky.slot >= 0 && !isCarried(sticky.slot) ? Sprite{sticky.slot, sticky.rect}
                                                       : Sprite{-1, {}};
}

Frame Animator::frame(const Arrangement& board, const QRectF& area) const {
    const std::vector<Placement> placements = board.placementsIn(area);
    Frame shown;
    shown.sprites.reserve(placements.size() + movingCount());
    for (const Placement& placed : placements) {
        if (isCarried(placed.slot))
            shown.landings.push_back(placed.rect);
        else if (!m_glides.contains(placed.slot))
            shown.sprites.push_back({placed.slot, placed.rect});
    }
    const std::vector<Sprite> above = moving(board);
    shown.sprites.insert(shown.sprites.end(), above.begin(), above.end());
    shown.raisedCount = static_cast<int>(std::ranges::count_if(above, [this](const Sprite& sprite) {
        return sprite.elevation > 0 || isCarried(sprite.row);
    }));
    shown.freeCells = board.freeCellsIn(area);
    if (!m_dragged)
        return shown;
    shown.stackCount = m_dragged->isHidden ? 0 : m_dragged->carried.size();
    for (const Sprite& sprite : shown.sprites) {
        if (m_dragged->ghosts.contains(sprite.row))
            shown.ghosts.push_back(sprite.rect);
    }
    // A tile that would land in a folded section marks that section's heading instead.
    if (board.isHidden(m_dragged->grabbed)) {
        constexpr double margin = 4;
        shown.landings.push_back(board.rectOf(board.headingOf(m_dragged->grabbed))
                                     .adjusted(-margin, -margin, margin, margin));
    }
    return shown;
}

} // namespace swapgrid
