#pragma once

#include "play/claw.h"
#include "play/scene.h"
#include "play/sparks.h"

namespace swapgrid {

class GamePieceCache;

class ClawScene : public Scene {
public:
    explicit ClawScene(GamePieceCache& pieceCache) : m_pieceCache(pieceCache) {}

    [[nodiscard]] const Claw& game() const { return m_game; }

    QRectF fitTo(QSizeF /*view*/) override { return clawField; }
    void restart(quint32 seed) override;
    void step(QPoint arrows) override;
    void act() override { m_game.fire(); }
    [[nodiscard]] QString hint() const override;
    [[nodiscard]] std::optional<Banner> introduction() const override;
    [[nodiscard]] std::optional<Banner> outcome() const override;
    bool carryOn() override;
    void paintBackdrop(QPainter& painter, const QRectF& visible) const override;
    void paint(QPainter& painter) const override;
    void paintCollisions(QPainter& painter) const override;

private:
    [[nodiscard]] double shared() const;
    void paintTally(QPainter& painter) const;

    GamePieceCache& m_pieceCache;
    Claw m_game{0};
    Sparks m_sparks;
};

} // namespace swapgrid
