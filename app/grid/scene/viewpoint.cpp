#include "grid/scene/viewpoint.h"

#include <algorithm>
#include <array>

namespace swapgrid {

namespace {

struct Direction {
    QPoint vector;
    Qt::Edge edge;
    Qt::Key key;
    Step step;
};

constexpr std::array<Direction, 4> fourDirections{
    {{{-1, 0}, Qt::LeftEdge, Qt::Key_Left, Step::Previous},
     {{1, 0}, Qt::RightEdge, Qt::Key_Right, Step::Next},
     {{0, -1}, Qt::TopEdge, Qt::Key_Up, Step::Up},
     {{0, 1}, Qt::BottomEdge, Qt::Key_Down, Step::Down}}};

const Direction& directionOfVector(QPointF vector) {
    return *std::ranges::find(fourDirections, vector.toPoint(), &Direction::vector);
}

} // namespace

QTransform Viewpoint::transform() const {
    const QPointF across = vectorToViewport({1, 0});
    const QPointF down = vectorToViewport({0, 1});
    const QPointF origin = turned(-offset, orientation);
    return {across.x(), across.y(), down.x(), down.y(), mirror.x(origin.x()), origin.y()};
}

QRect Viewpoint::toViewport(const QRectF& onBoard) const {
    constexpr double farOff = 1e9;
    const QPointF corner = onBoard.topLeft() - offset;
    const QRect near(QPoint(qRound(corner.x()), qRound(std::clamp(corner.y(), -farOff, farOff))),
                     onBoard.size().toSize());
    QRect shown(turned(near.topLeft(), orientation), turned(near.size(), orientation));
    shown.moveLeft(static_cast<int>(mirror.rect(shown).left()));
    return shown;
}

Qt::Edges Viewpoint::edgesInViewport(Qt::Edges onBoard) const {
    Qt::Edges edges;
    for (const Direction& direction : fourDirections) {
        if (onBoard.testFlag(direction.edge))
            edges |= directionOfVector(vectorToViewport(direction.vector)).edge;
    }
    return edges;
}

Qt::Edges Viewpoint::edgesOnBoard(Qt::Edges inViewport) const {
    Qt::Edges edges;
    for (const Direction& direction : fourDirections)
        edges.setFlag(direction.edge, inViewport.testAnyFlags(edgesInViewport(direction.edge)));
    return edges;
}

std::optional<Step> Viewpoint::stepOfKey(int key) const {
    for (const Direction& direction : fourDirections) {
        if (key == direction.key)
            return directionOfVector(vectorToBoard(direction.vector)).step;
    }
    switch (key) {
    case Qt::Key_PageUp:
        return Step::PageUp;
    case Qt::Key_PageDown:
        return Step::PageDown;
    case Qt::Key_Home:
        return Step::First;
    case Qt::Key_End:
        return Step::Last;
    default:
        return std::nullopt;
    }
}

QPointF Viewpoint::clamped(QPointF pointer) const {
    return {std::clamp(pointer.x(), 0.0, std::max(0.0, size.width() - 1.0)),
            std::clamp(pointer.y(), 0.0, std::max(0.0, size.height() - 1.0))};
}

} // namespace swapgrid
