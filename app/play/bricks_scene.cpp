#include "play/bricks_scene.h"

#include "play/drawing.h"
#include "play/game_piece_cache.h"
#include "play/motion.h"
#include "play/rays.h"

#include <QLinearGradient>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>

namespace swapgrid {
namespace {

constexpr double tallyHeight = 40;

struct RewardLook {
    QColor color;
    QString name;
};

RewardLook lookOf(Reward::Kind kind) {
    switch (kind) {
    case Reward::Kind::Split:
        return {hue::gold, QObject::tr("More balls")};
    case Reward::Kind::Widen:
        return {hue::mint, QObject::tr("Wide paddle")};
    case Reward::Kind::Life:
        break;
    }
    return {hue::rose, QObject::tr("Extra life")};
}

void paintHeart(QPainter& painter, QPointF centre, const QColor& color) {
    QPainterPath heart({0, 8});
    heart.cubicTo(-15, -2, -5, -12, 0, -4);
    heart.cubicTo(5, -12, 15, -2, 0, 8);
    painter.fillPath(heart.translated(centre), color);
}

void paintReward(QPainter& painter, const Reward& reward) {
    const QPointF centre = reward.shape.centre;
    paintCircle(painter, reward.shape, lookOf(reward.kind).color, QPen(hue::night, 2));
    switch (reward.kind) {
    case Reward::Kind::Split:
        for (const QPointF offset : {QPointF(0, -5), QPointF(-4.6, 3), QPointF(4.6, 3)})
            paintCircle(painter, {centre + offset, 3.2}, hue::night);
        break;
    case Reward::Kind::Widen:
        painter.setPen(QPen(hue::night, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const double side : {-1, 1}) {
            const QPointF tip = centre + QPointF(8 * side, 0);
            painter.drawLine(centre, tip);
            painter.drawPolyline(
                QPolygonF{tip + QPointF(-4 * side, -4), tip, tip + QPointF(-4 * side, 4)});
        }
        break;
    case Reward::Kind::Life:
        paintHeart(painter, centre, hue::ink);
        break;
    }
}

void paintPaddle(QPainter& painter, const QRectF& paddle) {
    const QColor color = paddle.width() > Paddle::usualWidth ? hue::mint : hue::sky;
    QLinearGradient fill(paddle.topLeft(), paddle.bottomLeft());
    fill.setStops({{0, color.lighter(135)}, {0.4, color}, {1, color.darker(140)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(paddle, 5, 5);
}

void paintBall(QPainter& painter, const Ball& ball) {
    const Circle shape{ball.centre, ball.radius};
    QRadialGradient glow(shape.centre, shape.radius * 2.4);
    glow.setStops({{0.3, faded(hue::gold, 0.5)}, {1, faded(hue::gold, 0)}});
    paintCircle(painter, {shape.centre, shape.radius * 2.4}, glow);
    paintCircle(painter, shape, hue::ink, QPen(faded(hue::night, 0.5), 1));
}

} // namespace

BricksScene::BricksScene(GamePieceCache& pieceCache)
    : m_pieceCache(pieceCache), m_game(pieceCache.wall(), 0) {}

QRectF BricksScene::fitTo(QSizeF /*view*/) {
    return bricksField.adjusted(0, -tallyHeight, 0, 0);
}

void BricksScene::restart(quint32 seed) {
    m_game = Bricks(m_pieceCache.wall(), seed);
    m_sparks = {};
}

void BricksScene::step(QPoint arrows) {
    // The paddle accelerates, so that a tap nudges it and a held key soon crosses the field.
    constexpr double fastestKeySpeed = 900;
    constexpr double pickUp = 0.1;
    if (m_keySpeed * arrows.x() <= 0)
        m_keySpeed = 0;
    if (arrows.x() != 0) {
        m_keySpeed += (arrows.x() * fastestKeySpeed - m_keySpeed) * pickUp;
        m_game.aimPaddle(m_game.paddle().center().x() + m_keySpeed * stepSeconds);
    }
    if (arrows.y() < 0)
        m_game.serve();

    const int lives = m_game.lives();
    m_game.step();
    m_sparks.step();
    for (const auto& [brick, points] : m_game.broken()) {
        m_sparks.burst(brick.rect, m_pieceCache.colorOf(brick.slot), 12);
        m_sparks.say(brick.rect.center(), QLocale().toString(points), hue::ink);
    }
    const QPointF abovePaddle = m_game.paddle().center() - QPointF(0, 36);
    for (const Reward& reward : m_game.caught()) {
        const RewardLook look = lookOf(reward.kind);
        m_sparks.burst(bounds(reward.shape), look.color, 14);
        m_sparks.say(abovePaddle, look.name, look.color);
    }
    if (m_game.lives() < lives)
        m_sparks.burst(m_game.paddle(), hue::rose, 40);
}

void BricksScene::press(QPointF point) {
    hover(point);
    act();
}

QString BricksScene::hint() const {
    return QObject::tr("Move the paddle with the mouse or the arrows. Click or press Space to "
                       "serve.");
}

std::optional<Banner> BricksScene::introduction() const {
    return Banner{QObject::tr("Bricks"), QObject::tr("Break the wall, and catch what falls."),
                  QObject::tr("Click or press Space to start")};
}

std::optional<Banner> BricksScene::outcome() const {
    const QString prompt = QObject::tr("Click or press Space to play again");
    if (m_game.state() == Bricks::State::Won)
        return Banner{QObject::tr("You win!"),
                      QObject::tr("The wall is down, with a score of %L1.").arg(m_game.score()),
                      prompt};
    if (m_game.state() == Bricks::State::Lost)
        return Banner{QObject::tr("Game over"),
                      QObject::tr("Your score is %L1.").arg(m_game.score()), prompt};
    return std::nullopt;
}

void BricksScene::paintBackdrop(QPainter& painter, const QRectF& visible) const {
    painter.fillRect(visible, hue::night.darker(150));
    // The field is open below, so its walls run to the edge of the view.
    QRectF field = bricksField;
    field.setBottom(visible.bottom() + 2);
    paintNight(painter, field);
    painter.setPen(QPen(faded(hue::faintInk, 0.35), 2));
    painter.drawRect(grown(field, 1));
}

void BricksScene::paint(QPainter& painter) const {
    paintWall(painter);
    paintPaddle(painter, m_game.paddle());
    m_sparks.paint(painter);
    for (const Reward& reward : m_game.rewards())
        paintReward(painter, reward);
    for (const Ball& ball : m_game.balls())
        paintBall(painter, ball);
    paintTally(painter);
}

void BricksScene::paintCollisions(QPainter& painter) const {
    painter.setPen(overlayPen(hue::mint));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(m_game.paddle());
    for (const Brick& brick : m_game.bricks())
        painter.drawRect(brick.rect);
    for (const Reward& reward : m_game.rewards())
        paintCircle(painter, reward.shape, Qt::NoBrush, overlayPen(hue::mint));
    if (m_game.state() != Bricks::State::Playing)
        return;

    for (const Ball& ball : m_game.balls()) {
        const Ray course{ball.centre, unit(ball.velocity)};
        const double reach = wallHit(course, bricksField).distance;
        const std::optional<Impact> impact = m_game.nextImpact(ball, reach);
        const QPointF end = course.at(impact ? impact->hit.distance : reach);
        painter.setPen(overlayPen(hue::sky));
        painter.drawLine(ball.centre, end);
        if (!impact)
            continue;
        if (impact->surface == Impact::Surface::Brick)
            painter.fillRect(m_game.bricks()[impact->brick].rect, faded(hue::rose, 0.55));
        paintCircle(painter, {end, ball.radius}, Qt::NoBrush, overlayPen(hue::rose));
        painter.drawLine(end, end + impact->hit.normal * 30);
    }
}

void BricksScene::paintWall(QPainter& painter) const {
    PixelSpace space(painter);
    const int joint = space.pixels(1);
    for (const Brick& brick : m_game.bricks()) {
        // Gaps separate the tiles. The bricks of one tile get only a faint bevel, so that its title
        // stays readable.
        const QRect tile = space.map(brick.tile).adjusted(joint, joint, -joint, -joint);
        const QRect piece = space.map(brick.rect) & tile;
        if (!tile.isValid() || piece.isEmpty())
            continue;
        painter.drawPixmap(piece.topLeft(),
                           m_pieceCache.face(brick.slot, brick.tile.size(), tile.size()),
                           piece.translated(-tile.topLeft()));
        const QColor light = faded(Qt::white, 0.2);
        const QColor shade = faded(hue::night, 0.25);
        painter.fillRect(piece.adjusted(0, 0, 0, joint - piece.height()), light);
        painter.fillRect(piece.adjusted(0, 0, joint - piece.width(), 0), light);
        painter.fillRect(piece.adjusted(0, piece.height() - joint, 0, 0), shade);
        painter.fillRect(piece.adjusted(piece.width() - joint, 0, 0, 0), shade);
    }
}

void BricksScene::paintTally(QPainter& painter) const {
    constexpr double middle = -tallyHeight / 2;
    setFontPixels(painter, 18, QFont::Bold);
    paintText(painter, {16, middle}, QObject::tr("Score %L1").arg(m_game.score()), hue::ink,
              Qt::AlignLeft);
    setFontPixels(painter, 13, QFont::Medium);
    paintText(painter, {bricksField.center().x(), middle},
              QObject::tr("Bricks left: %L1").arg(m_game.bricks().size()), hue::faintInk);
    for (int life = 0; life < m_game.lives(); ++life)
        paintHeart(painter, {bricksField.right() - 24 - 23 * life, middle}, hue::rose);
}

} // namespace swapgrid
