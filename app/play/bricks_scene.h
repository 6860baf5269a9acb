#pragma once

#include "play/bricks.h"
#include "play/scene.h"
#include "play/sparks.h"

namespace swapgrid {

class GamePieceCache;

class BricksScene : public Scene {
public:
    explicit BricksScene(GamePieceCache& pieceCache);

    [[nodiscard]] const Bricks& game() const { return m_game; }

    QRectF fitTo(QSizeF view) override;
    void restart(quint32 seed) override;
    void step(QPoint arrows) override;
    void press(QPointF point) override;
    void hover(QPointF point) override { m_game.aimPaddle(point.x()); }
    void act() override { m_game.serve(); }
    [[nodiscard]] QString hint() const override;
    [[nodiscard]] std::optional<Banner> introduction() const override;
    [[nodiscard]] std::optional<Banner> outcome() const override;
    void paintBackdrop(QPainter& painter, const QRectF& visible) const override;
    void paint(QPainter& painter) const override;
    void paintCollisions(QPainter& painter) const override;

private:
    void paintWall(QPainter& painter) const;
    void paintTally(QPainter& painter) const;

    GamePieceCache& m_pieceCache;
    Bricks m_game;
    Sparks m_sparks;
    double m_keySpeed = 0; // of the paddle, to the right
};

} // namespace swapgrid
