#include "play/claw.h"

#include "play/motion.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace swapgrid {
namespace {

constexpr int stepsPerSwing = 4 * stepsPerSecond;
constexpr double extendingSpeed = 560;
constexpr double emptyWindingSpeed = 560;

} // namespace

ClawShot shotAlong(const Ray& ray, std::span<const ClawItem> items) {
    ClawShot shot{std::nullopt, wallHit(ray, clawField).distance};
    for (int i = 0; i < std::ssize(items); ++i) {
        const std::optional<RayHit> hit = entry(ray, items[i].shape);
        if (hit && hit->distance < shot.reach)
            shot = {i, hit->distance};
    }
    return shot;
}

Claw::Claw(quint32 seed) : m_random(seed) {
    beginLevel();
}

void Claw::step() {
    if (m_state != State::Playing)
        return;
    switch (m_rope) {
    case Rope::Swinging:
        m_swingStep = (m_swingStep + 1) % stepsPerSwing;
        break;
    case Rope::Extending:
        extend();
        break;
    case Rope::Winding:
        wind();
        break;
    }
    if (m_haul >= m_level.target) {
        m_score += secondsLeft() * bonusPerSecond;
        m_state = m_levelNumber == clawLevelCount ? State::Won : State::LevelCleared;
    } else if (--m_stepsLeft == 0) {
        m_state = State::Lost;
    }
}

void Claw::fire() {
    if (m_state != State::Playing || m_rope != Rope::Swinging)
        return;
    m_shot = shotAlong(ray(), m_level.items);
    m_rope = Rope::Extending;
}

void Claw::nextLevel() {
    if (m_state != State::LevelCleared)
        return;
    ++m_levelNumber;
    beginLevel();
}

double Claw::angle() const {
    return clawWidestAngle * std::sin(2 * std::numbers::pi * m_swingStep / stepsPerSwing);
}

Ray Claw::ray() const {
    return {clawPivot, fromDown(angle())};
}

int Claw::secondsLeft() const {
    return (m_stepsLeft + stepsPerSecond - 1) / stepsPerSecond;
}

void Claw::beginLevel() {
    m_level = makeClawLevel(m_levelNumber, m_random);
    m_stepsLeft = m_level.seconds * stepsPerSecond;
    m_haul = 0;
    m_state = State::Playing;
}

void Claw::extend() {
    m_length = std::min(m_length + extendingSpeed * stepSeconds, m_shot.reach);
    if (m_length < m_shot.reach)
        return;
    if (m_shot.item) {
        m_load = m_level.items[*m_shot.item];
        m_level.items.erase(m_level.items.begin() + *m_shot.item);
    }
    m_rope = Rope::Winding;
}

void Claw::wind() {
    const double speed = emptyWindingSpeed / (1 + (m_load ? m_load->weight : 0));
    const double pull = speed * stepSeconds;
    m_length -= pull;
    if (m_load) {
        // Caught off its centre, the item slides round until it hangs straight from the claw.
        constexpr double settling = 0.12;
        const Ray line = ray();
        Circle& shape = m_load->shape;
        shape.centre -= line.direction * pull;
        shape.centre += (line.at(m_length + shape.radius) - shape.centre) * settling;
    }
    if (m_length > restLength)
        return;
    if (m_load) {
        m_haul += m_load->value;
        m_score += m_load->value;
        m_load.reset();
    }
    m_length = restLength;
    m_rope = Rope::Swinging;
}

} // namespace swapgrid
