#pragma once

#include "play/bounce.h"
#include "play/scene.h"

namespace swapgrid {

class GamePieceCache;

/// Its arena is the whole view, unscaled.
class BounceScene : public Scene {
public:
    explicit BounceScene(GamePieceCache& pieceCache) : m_pieceCache(pieceCache) {}

    [[nodiscard]] const Bounce& game() const { return m_game; }
    /// Starts again with this many balls.
    void setCount(int count);
    void setResponse(Response response);

    QRectF fitTo(QSizeF view) override;
    void restart(quint32 seed) override;
    void step(QPoint arrows) override;
    void press(QPointF point) override;
    void hover(QPointF point) override;
    void release() override;
    void act() override;
    [[nodiscard]] QString hint() const override;
    void paintBackdrop(QPainter& painter, const QRectF& visible) const override;
    void paint(QPainter& painter) const override;
    void paintCollisions(QPainter& painter) const override;

private:
    /// A touch lasts one step, too short to be seen, so the overlay shows where it was for a while.
    struct Touch {
        QPointF place;
        int stepsLeft = 0;
    };

    GamePieceCache& m_pieceCache;
    BounceSetup m_setup;
    Response m_response = Response::Elastic;
    Bounce m_game{m_setup};
    std::optional<QPointF> m_grabOffset; // while the pointer, not the keyboard, holds a ball
    int m_nextToGrab = 0;
    std::vector<Touch> m_touches;
};

} // namespace swapgrid
