#include "editor/viewer/crop_canvas.h"

#include "faces/face_style.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

/// How near to an edge the pointer takes hold of it, and so the room around the picture.
constexpr int gripReach = 12;
constexpr double smallestShare = 0.02;
constexpr double keyStep = 0.005;

/// Empty for any other key.
QPointF arrowDirection(const QKeyEvent& event) {
    const auto is = [&event](Qt::Key key) { return event.key() == key ? 1.0 : 0.0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

QRectF keptInside(QRectF part) {
    part.moveTo(std::max(0.0, std::min(part.x(), 1 - part.width())),
                std::max(0.0, std::min(part.y(), 1 - part.height())));
    return part;
}

/// One side of a rectangle, of which the start, the end or neither is being dragged.
struct Extent {
    double start;
    double end;
    bool movesStart;
    bool movesEnd;

    [[nodiscard]] double lengthAfter(double by) const {
        return end - start + (movesEnd ? by : 0) - (movesStart ? by : 0);
    }
    [[nodiscard]] double longest() const {
        if (movesStart)
            return end;
        return movesEnd ? 1 - start : 1;
    }
    [[nodiscard]] double startFor(double length) const {
        if (movesStart)
            return end - length;
        return movesEnd ? start : (start + end - length) / 2;
    }
};

Qt::CursorShape cursorForEdges(Qt::Edges edges) {
    const bool isSide = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool isEnd = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (isSide && isEnd)
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                           : Qt::SizeBDiagCursor;
    if (isSide)
        return Qt::SizeHorCursor;
    return isEnd ? Qt::SizeVerCursor : Qt::SizeAllCursor;
}

/// White with a dark rim, so that it shows on any picture.
void strokeMark(QPainter& painter, const QPainterPath& path, double width) {
    painter.strokePath(
        path, QPen(QColor(0, 0, 0, 150), width + 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.strokePath(path, QPen(Qt::white, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
}

/// Angles at the corners, and a stroke in the middle of each edge.
QPainterPath handlesOf(const QRectF& box) {
    const double arm = std::min({18.0, box.width() / 4, box.height() / 4});
    QPainterPath path;
    for (const double x : {box.left(), box.right()}) {
        const double across = std::copysign(arm, box.center().x() - x);
        path.addPolygon({{x, box.center().y() - arm / 2}, {x, box.center().y() + arm / 2}});
        for (const double y : {box.top(), box.bottom()})
            path.addPolygon(
                {{x + across, y}, {x, y}, {x, y + std::copysign(arm, box.center().y() - y)}});
    }
    for (const double y : {box.top(), box.bottom()})
        path.addPolygon({{box.center().x() - arm / 2, y}, {box.center().x() + arm / 2, y}});
    return path;
}

} // namespace

MarkingCanvas::MarkingCanvas(const EditedPicture& picture, QWidget* parent)
    : QWidget(parent), m_picture(picture) {
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    m_thumbnails.setVisiblePictures({picture});
    connect(&m_thumbnails, &Thumbnails::pictureChanged, this, &MarkingCanvas::load);
}

void MarkingCanvas::load() {
    const int rotate = m_picture.rotate;
    const Thumbnail thumbnail =
        m_thumbnails.get(m_picture, rotatedSize(size() * devicePixelRatio(), rotate), Fit::Contain);
    m_problem = thumbnail.problem;
    m_fullSize = rotatedSize(thumbnail.fullSize, rotate);
    m_image = thumbnail.image.transformed(QTransform().rotate(rotate));
    if (const QSize pixels = (pictureRect().size() * devicePixelRatio()).toSize();
        pixels.width() < m_image.width())
        m_image = m_image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    noteChange();
}

void MarkingCanvas::noteChange() {
    setAccessibleName(description());
    update();
    Q_EMIT changed();
}

QRectF MarkingCanvas::pictureRect() const {
    if (m_fullSize.isEmpty())
        return {};
    const QRect room = rect().adjusted(gripReach, gripReach, -gripReach, -gripReach);
    QRect shown({}, m_fullSize.scaled(room.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    shown.moveCenter(room.center());
    return shown;
}

QRectF MarkingCanvas::toWidget(const QRectF& part) const {
    return partOfPart(part, pictureRect());
}

QPointF MarkingCanvas::toShares(QPointF point) const {
    const QRectF picture = pictureRect();
    if (picture.isEmpty())
        return uncropped.center();
    return {(point.x() - picture.x()) / picture.width(),
            (point.y() - picture.y()) / picture.height()};
}

void MarkingCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_image.isNull()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_problem);
        return;
    }
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    if (m_image.hasAlphaChannel())
        painter.fillRect(pictureRect(), FaceStyle().tileBackground);
    painter.drawImage(pictureRect(), m_image);
    paintMarks(painter);
}

void MarkingCanvas::resizeEvent(QResizeEvent* /*event*/) {
    load();
}

CropCanvas::CropCanvas(const EditedPicture& picture, QWidget* parent)
    : MarkingCanvas({picture.picture, picture.rotate}, parent),
      m_part(rotatedPart(picture.crop, picture.rotate)) {
    setMouseTracking(true);
}

void CropCanvas::setShape(QSizeF shape) {
    m_shape = shape;
    if (hasShape())
        setPart(coveringPart(pictureSize(), shape, m_part.center()));
}

QString CropCanvas::description() const {
    const QRect pixels = pixelsOfPart(m_part, pictureSize());
    return pixels.isEmpty() ? QString()
                            : QObject::tr("%1 × %2, from %3% across and %4% down")
                                  .arg(pixels.width())
                                  .arg(pixels.height())
                                  .arg(qRound(m_part.x() * 100))
                                  .arg(qRound(m_part.y() * 100));
}

void CropCanvas::setPart(const QRectF& part) {
    m_part = keptInside(part);
    noteChange();
}

void CropCanvas::paintMarks(QPainter& painter) const {
    const QRectF box = toWidget(m_part);
    QPainterPath outline;
    outline.addRect(box);
    QPainterPath outside = outline;
    outside.addRect(pictureRect());
    painter.fillPath(outside, QColor(0x1c, 0x1c, 0x1c, 170));
    if (m_grip) {
        painter.setPen(QColor(160, 160, 160, 170));
        for (const double third : {1.0 / 3, 2.0 / 3}) {
            const QPointF at = box.topLeft() + QPointF(box.width(), box.height()) * third;
            painter.drawLine(QLineF(at.x(), box.top(), at.x(), box.bottom()));
            painter.drawLine(QLineF(box.left(), at.y(), box.right(), at.y()));
        }
    }
    strokeMark(painter, outline, 1);
    strokeMark(painter, handlesOf(box), 4);
}

CropCanvas::Grip CropCanvas::gripAt(QPointF point) const {
    const QRectF box = toWidget(m_part);
    Grip grip{{}, m_part, toShares(point)};
    if (box.adjusted(-gripReach, -gripReach, gripReach, gripReach).contains(point)) {
        const QPointF fromCentre = point - box.center();
        if (std::abs(fromCentre.x()) >
            box.width() / 2 - std::min<double>(gripReach, box.width() / 4))
            grip.edges |= fromCentre.x() < 0 ? Qt::LeftEdge : Qt::RightEdge;
        if (std::abs(fromCentre.y()) >
            box.height() / 2 - std::min<double>(gripReach, box.height() / 4))
            grip.edges |= fromCentre.y() < 0 ? Qt::TopEdge : Qt::BottomEdge;
    }
    grip.drawsAnew = !grip.edges && (!box.contains(point) || m_part == uncropped);
    return grip;
}

QRectF CropCanvas::resized(const QRectF& part, Qt::Edges edges, QPointF by) const {
    const Extent across{part.left(), part.right(), edges.testFlag(Qt::LeftEdge),
                        edges.testFlag(Qt::RightEdge)};
    const Extent down{part.top(), part.bottom(), edges.testFlag(Qt::TopEdge),
                      edges.testFlag(Qt::BottomEdge)};
    const QSizeF room(across.longest(), down.longest());
    QSizeF size = QSizeF(across.lengthAfter(by.x()), down.lengthAfter(by.y()))
                      .expandedTo({smallestShare, smallestShare});
    if (hasShape()) {
        // A side that is not dragged follows the one that is.
        const QSizeF shape = coveringPart(pictureSize(), m_shape).size();
        const double wide = across.movesStart || across.movesEnd ? size.width() / shape.width() : 0;
        const double tall = down.movesStart || down.movesEnd ? size.height() / shape.height() : 0;
        size = shape * std::min({std::max(wide, tall), room.width() / shape.width(),
                                 room.height() / shape.height()});
    }
    size = size.boundedTo(room).expandedTo({smallestShare / 100, smallestShare / 100});
    return {QPointF(across.startFor(size.width()), down.startFor(size.height())), size};
}

void CropCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !pictureSize().isEmpty())
        m_grip = gripAt(event->position());
}

void CropCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!m_grip) {
        const Grip grip = gripAt(event->position());
        setCursor(grip.drawsAnew ? Qt::CrossCursor : cursorForEdges(grip.edges));
        return;
    }
    const QPointF pointer = toShares(event->position());
    const QPointF by = pointer - m_grip->pointer;
    if (!m_grip->drawsAnew) {
        setPart(m_grip->edges ? resized(m_grip->part, m_grip->edges, by)
                              : m_grip->part.translated(by));
    } else if (by.manhattanLength() > smallestShare) {
        const QPointF corner = tidyFocus(m_grip->pointer);
        const Qt::Edges edges = (by.x() < 0 ? Qt::LeftEdge : Qt::RightEdge) |
                                (by.y() < 0 ? Qt::TopEdge : Qt::BottomEdge);
        setPart(resized({corner, QSizeF(0, 0)}, edges, pointer - corner));
    }
}

void CropCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_grip.reset();
    update();
}

void CropCanvas::keyPressEvent(QKeyEvent* event) {
    const QPointF by = arrowDirection(*event) * 2 * keyStep;
    if (by.isNull())
        event->ignore();
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        setPart(resized(m_part, by.x() != 0 ? Qt::RightEdge : Qt::BottomEdge, by));
    else
        setPart(m_part.translated(by));
}

CutCanvas::CutCanvas(const EditedPicture& picture, QWidget* parent)
    : MarkingCanvas(picture, parent) {
    setCursor(Qt::SplitHCursor);
}

void CutCanvas::setRightFirst(bool isRightFirst) {
    m_cut.isRightFirst = isRightFirst;
    update();
}

QString CutCanvas::description() const {
    return QObject::tr("Cut at %L1%").arg(m_cut.place * 100, 0, 'f', 1);
}

void CutCanvas::moveCutTo(double place) {
    m_cut.place = std::clamp(place, smallestShare, 1 - smallestShare);
    noteChange();
}

void CutCanvas::paintMarks(QPainter& painter) const {
    const QRectF left = toWidget({0, 0, m_cut.place, 1});
    const QRectF right = toWidget({m_cut.place, 0, 1 - m_cut.place, 1});
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawLine(left.topRight() - QPointF(0, gripReach),
                     left.bottomRight() + QPointF(0, gripReach));
    painter.setFont(faceFont({.font = font()}, 18, QFont::DemiBold));
    for (const bool isRight : {false, true}) {
        QRectF badge(0, 0, 36, 36);
        badge.moveCenter({(isRight ? right : left).center().x(), left.top() + 32});
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 170));
        painter.drawEllipse(badge);
        painter.setPen(Qt::white);
        painter.drawText(badge, Qt::AlignCenter,
                         locale().toString(isRight == m_cut.isRightFirst ? 1 : 2));
    }
}

void CutCanvas::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void CutCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        moveCutTo(toShares(event->position()).x());
}

void CutCanvas::keyPressEvent(QKeyEvent* event) {
    if (const double way = arrowDirection(*event).x(); way != 0)
        moveCutTo(m_cut.place + way * keyStep);
    else
        event->ignore();
}

} // namespace swapgrid
