#include "play/bounce_scene.h"

#include "play/drawing.h"
#include "play/game_piece_cache.h"
#include "play/motion.h"
#include "play/rays.h"

#include <QPainter>

#include <algorithm>

namespace swapgrid {
namespace {

constexpr int touchSteps = stepsPerSecond / 4;
constexpr double keyboardHandSpeed = 620;

} // namespace

void BounceScene::setCount(int count) {
    m_setup.count = count;
    restart(m_setup.seed);
}

void BounceScene::setResponse(Response response) {
    m_response = response;
    m_game.setResponse(response);
}

QRectF BounceScene::fitTo(QSizeF view) {
    m_setup.arena = view;
    m_game.resize(view);
    return {{}, m_game.arena()};
}

void BounceScene::restart(quint32 seed) {
    m_setup.seed = seed;
    m_game = Bounce(m_setup);
    m_game.setResponse(m_response);
    m_grabOffset.reset();
    m_nextToGrab = 0;
    m_touches.clear();
}

void BounceScene::step(QPoint arrows) {
    if (m_game.held() && !arrows.isNull())
        m_game.moveHand(m_game.hand() + unit(arrows) * keyboardHandSpeed * stepSeconds);
    m_game.step();

    for (Touch& touch : m_touches)
        --touch.stepsLeft;
    std::erase_if(m_touches, [](const Touch& touch) { return touch.stepsLeft == 0; });
    for (const BallPair& pair : m_game.contacts()) {
        const Ball& ball = m_game.balls()[pair.first];
        const QPointF towards = unit(m_game.balls()[pair.second].centre - ball.centre);
        m_touches.push_back({ball.centre + towards * ball.radius, touchSteps});
    }
}

void BounceScene::press(QPointF point) {
    if (const std::optional<int> ball = m_game.ballAt(point)) {
        m_game.grab(*ball);
        m_grabOffset = m_game.hand() - point;
    }
}

void BounceScene::hover(QPointF point) {
    if (m_grabOffset)
        m_game.moveHand(point + *m_grabOffset);
}

void BounceScene::release() {
    m_grabOffset.reset();
    m_game.letGo();
}

void BounceScene::act() {
    if (m_game.held()) {
        release();
        return;
    }
    m_game.grab(m_nextToGrab);
    m_nextToGrab = (m_nextToGrab + 1) % static_cast<int>(m_game.balls().size());
}

QString BounceScene::hint() const {
    return QObject::tr("Drag a ball to throw it. Or Space grabs one, the arrows move it and Space "
                       "lets go.");
}

void BounceScene::paintBackdrop(QPainter& painter, const QRectF& visible) const {
    paintNight(painter, visible);
    // A pattern on the floor, which shows that the balls are translucent.
    constexpr int pitch = 32;
    for (int y = pitch / 2; y < visible.bottom(); y += pitch) {
        for (int x = pitch / 2; x < visible.right(); x += pitch)
            paintCircle(painter, {QPointF(x, y), 1.3}, faded(hue::faintInk, 0.3));
    }
}

void BounceScene::paint(QPainter& painter) const {
    {
        PixelSpace space(painter);
        painter.setOpacity(0.86);
        int piece = 0;
        for (const Ball& ball : m_game.balls())
            space.stamp(ball.centre, m_pieceCache.disc(piece++, space.pixels(2 * ball.radius)));
        painter.setOpacity(1);
    }
    if (const std::optional<int> held = m_game.held()) {
        const Ball& ball = m_game.balls()[*held];
        paintCircle(painter, {ball.centre, ball.radius + 4}, Qt::NoBrush, QPen(hue::gold, 3));
    }
}

void BounceScene::paintCollisions(QPainter& painter) const {
    const QSizeF arena = m_game.arena();
    const double side = m_game.cellSide();
    if (side >= 4) {
        const QColor line = faded(hue::sky, 0.25);
        for (int column = 1; column * side < arena.width(); ++column)
            painter.fillRect(QRect(qRound(column * side), 0, 1, qRound(arena.height())), line);
        for (int row = 1; row * side < arena.height(); ++row)
            painter.fillRect(QRect(0, qRound(row * side), qRound(arena.width()), 1), line);
    }
    // In a crowd, outlines and courses would hide the touches.
    constexpr int mostOutlined = 250;
    const bool isCrowd = std::ssize(m_game.balls()) > mostOutlined;
    if (!isCrowd) {
        for (const Ball& ball : m_game.balls()) {
            paintCircle(painter, {ball.centre, ball.radius}, Qt::NoBrush, overlayPen(hue::mint));
            painter.drawLine(ball.centre, ball.centre + ball.velocity * 0.3);
        }
    }
    const double size = std::clamp(side / 12, 1.5, 6.0);
    for (const Touch& touch : m_touches) {
        const Circle mark{touch.place, size};
        const QColor color = faded(hue::rose, 2.0 * touch.stepsLeft / touchSteps);
        if (isCrowd) // thousands of smooth circles would take longer than a frame
            painter.fillRect(bounds(mark).toRect(), color);
        else
            paintCircle(painter, mark, color);
    }
}

} // namespace swapgrid
