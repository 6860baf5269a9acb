#pragma once

#include <QPoint>
#include <QPointF>
#include <QRectF>
#include <QString>

#include <optional>

class QPainter;

namespace swapgrid {

/// A message over a game that stands still until the player goes on.
struct Banner {
    QString title;
    QString text;
    QString prompt;
};

/// One game as the view sees it: it draws the rules' state and passes input on to them. Every point
/// and painter is in the game's own coordinates.
class Scene {
public:
    Scene() = default;
    virtual ~Scene() = default;
    Q_DISABLE_COPY_MOVE(Scene)

    /// Tells the game how large the view is. Returns the part of the game that it must show.
    virtual QRectF fitTo(QSizeF view) = 0;
    virtual void restart(quint32 seed) = 0;
    /// One fixed step. `arrows` is the direction of the arrow keys that are down.
    virtual void step(QPoint arrows) = 0;

    virtual void press(QPointF /*point*/) { act(); }
    virtual void hover(QPointF /*point*/) {}
    /// The button is up, or the game has stopped with it down.
    virtual void release() {}
    /// Space or Enter.
    virtual void act() = 0;

    [[nodiscard]] virtual QString hint() const = 0;
    [[nodiscard]] virtual std::optional<Banner> introduction() const { return std::nullopt; }
    /// Once the game, or a level of it, is over.
    [[nodiscard]] virtual std::optional<Banner> outcome() const { return std::nullopt; }
    /// Goes on after the outcome; false if only a new game can follow.
    virtual bool carryOn() { return false; }

    /// What never changes, over all of `visible`. It is painted once for each size of the view.
    virtual void paintBackdrop(QPainter& painter, const QRectF& visible) const = 0;
    virtual void paint(QPainter& painter) const = 0;
    virtual void paintCollisions(QPainter& painter) const = 0;
};

} // namespace swapgrid
