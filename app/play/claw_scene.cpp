#include "play/claw_scene.h"

#include "play/claw_art.h"
#include "play/drawing.h"
#include "play/rays.h"

#include <QLocale>
#include <QObject>
#include <QPainter>

#include <algorithm>

namespace swapgrid {

void ClawScene::restart(quint32 seed) {
    m_game = Claw(seed);
    m_sparks = {};
}

void ClawScene::step(QPoint arrows) {
    if (arrows.y() > 0)
        m_game.fire();
    const std::optional<ClawItem> before = m_game.load();
    m_game.step();
    m_sparks.step();

    if (m_game.load() && !before) {
        m_sparks.burst(bounds(m_game.load()->shape), QColor(0x9a, 0x70, 0x4c), 12);
    } else if (before && !m_game.load()) {
        const bool isStone = before->kind == ClawItem::Kind::Stone;
        const QColor color = isStone ? hue::faintInk : hue::gold;
        m_sparks.burst(bounds(before->shape), color, 8 + before->value / 20);
        m_sparks.say(clawPivot - QPointF(0, 32), u'+' + QLocale().toString(before->value), color);
    }
}

QString ClawScene::hint() const {
    return QObject::tr("Click or press Space to drop the claw. Large things come up slowly.");
}

std::optional<Banner> ClawScene::introduction() const {
    return Banner{QObject::tr("Claw"),
                  QObject::tr("Haul up treasure worth %L1 in %L2 seconds. Mind the stones.")
                      .arg(m_game.target())
                      .arg(m_game.secondsLeft()),
                  QObject::tr("Click or press Space to start")};
}

std::optional<Banner> ClawScene::outcome() const {
    switch (m_game.state()) {
    case Claw::State::Playing:
        break;
    case Claw::State::LevelCleared:
        return Banner{QObject::tr("Level %L1 cleared").arg(m_game.level()),
                      QObject::tr("A time bonus of %L1 makes your score %L2.")
                          .arg(m_game.secondsLeft() * Claw::bonusPerSecond)
                          .arg(m_game.score()),
                      QObject::tr("Click or press Space to dig deeper")};
    case Claw::State::Won:
        return Banner{QObject::tr("You win!"),
                      QObject::tr("Every level cleared, with a score of %L1.").arg(m_game.score()),
                      QObject::tr("Click or press Space to play again")};
    case Claw::State::Lost:
        return Banner{QObject::tr("Time is up"),
                      QObject::tr("You were %L1 short. Your score is %L2.")
                          .arg(m_game.target() - m_game.haul())
                          .arg(m_game.score()),
                      QObject::tr("Click or press Space to play again")};
    }
    return std::nullopt;
}

bool ClawScene::carryOn() {
    m_game.nextLevel();
    return m_game.state() == Claw::State::Playing;
}

void ClawScene::paintBackdrop(QPainter& painter, const QRectF& visible) const {
    paintMine(painter, visible);
}

void ClawScene::paint(QPainter& painter) const {
    const Ray line = m_game.ray();
    if (m_game.rope() == Claw::Rope::Swinging) {
        // The aiming line is short, so that it helps without making a hit certain.
        for (int mark = 0; mark < 7; ++mark)
            paintCircle(painter, {line.at(Claw::restLength + 34 + 16 * mark), 1.8},
                        faded(hue::ink, 0.6 - 0.08 * mark));
    }
    for (const ClawItem& item : m_game.items())
        paintClawItem(painter, item, m_pieceCache);
    if (m_game.load())
        paintClawItem(painter, *m_game.load(), m_pieceCache);
    paintRig(painter, line, m_game.ropeLength(), shared());
    paintTally(painter);
    m_sparks.paint(painter);
}

void ClawScene::paintCollisions(QPainter& painter) const {
    const Ray line = m_game.ray();
    const ClawShot shot = shotAlong(line, m_game.items());
    for (const ClawItem& item : m_game.items())
        paintCircle(painter, item.shape, Qt::NoBrush, overlayPen(hue::mint));
    if (m_game.rope() == Claw::Rope::Winding)
        return;
    if (shot.item)
        paintCircle(painter, m_game.items()[*shot.item].shape, faded(hue::rose, 0.35),
                    overlayPen(hue::rose));
    painter.setPen(overlayPen(hue::sky));
    painter.drawLine(line.origin, line.at(shot.reach));
    paintCircle(painter, {line.at(shot.reach), 4}, hue::rose);
}

double ClawScene::shared() const {
    if (m_game.load())
        return std::min(m_game.load()->shape.radius * 0.85, 28.0);
    return m_game.rope() == Claw::Rope::Winding ? 6 : 14;
}

void ClawScene::paintTally(QPainter& painter) const {
    constexpr QRectF bar(20, 60, 200, 7);
    const double right = clawField.right() - bar.left();
    setFontPixels(painter, 13, QFont::Medium);
    paintText(painter, {bar.left(), 18},
              QObject::tr("Level %L1 of %L2").arg(m_game.level()).arg(clawLevelCount),
              hue::faintInk, Qt::AlignLeft);
    paintText(painter, {right, 18}, QObject::tr("Score %L1").arg(m_game.score()), hue::faintInk,
              Qt::AlignRight);

    setFontPixels(painter, 23, QFont::Bold);
    paintText(painter, {bar.left(), 41},
              QObject::tr("%L1 / %L2").arg(m_game.haul()).arg(m_game.target()), hue::ink,
              Qt::AlignLeft);
    paintText(painter, {right, 41}, QObject::tr("%L1 s").arg(m_game.secondsLeft()),
              m_game.secondsLeft() <= 10 ? hue::gold : hue::ink, Qt::AlignRight);

    paintPill(painter, bar, faded(hue::night, 0.55));
    const double share = std::min(1.0, static_cast<double>(m_game.haul()) / m_game.target());
    if (share > 0)
        paintPill(painter, bar.adjusted(0, 0, (share - 1) * bar.width(), 0), hue::gold);
}

} // namespace swapgrid
