#include "editor/viewer/viewer_button.h"

#include <QAction>
#include <QPainter>
#include <QPainterPath>

namespace swapgrid {
namespace {

/// About the origin, within 20 units square.
QPainterPath pathOf(ViewerButton::Drawing drawing) {
    using enum ViewerButton::Drawing;
    QPainterPath path;
    const auto line = [&path](const QPolygonF& points) { path.addPolygon(points); };
    switch (drawing) {
    case Back:
    case Forward:
        line({{-3, -7}, {4, 0}, {-3, 7}});
        break;
    case Cross:
        line({{-6, -6}, {6, 6}});
        line({{-6, 6}, {6, -6}});
        break;
    case Zoom:
        path.addEllipse(QPointF(-1.5, -1.5), 6.5, 6.5);
        line({{3.5, 3.5}, {8, 8}});
        break;
    case RotateLeft:
    case RotateRight:
        path.addRoundedRect(-8, -1, 10, 9, 1, 1);
        path.moveTo(-2, -7);
        path.quadTo(7, -7, 7, 1);
        line({{4.5, -1}, {7, 2}, {9.5, -1}});
        break;
    case Crop:
        line({{-5, -9}, {-5, 5}, {9, 5}});
        line({{-9, -5}, {5, -5}, {5, 9}});
        break;
    case Section:
        line({{2, -8}, {8, -8}, {8, 8}, {2, 8}});
        line({{-8, 0}, {3, 0}});
        line({{-1, -4}, {3, 0}, {-1, 4}});
        break;
    case Delete:
        line({{-7, -5}, {7, -5}});
        line({{-2.5, -5}, {-2.5, -8}, {2.5, -8}, {2.5, -5}});
        line({{-5.5, -5}, {-4.5, 8}, {4.5, 8}, {5.5, -5}});
        break;
    case Undo:
        line({{-3, -7}, {-7, -3}, {-3, 1}});
        path.moveTo(-7, -3);
        path.lineTo(2, -3);
        path.arcTo(-3, -3, 10, 10, 90, -180);
        path.lineTo(-2, 7);
        break;
    }
    return path;
}

} // namespace

ViewerButton::ViewerButton(Drawing drawing, QAction* action, QWidget* parent)
    : QToolButton(parent), m_drawing(drawing) {
    if (const QKeySequence keys = action->shortcut(); !keys.isEmpty())
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->text(), keys.toString(QKeySequence::NativeText)));
    setDefaultAction(action);
    setPopupMode(InstantPopup);
    setFixedSize(40, 40);
    setAttribute(Qt::WA_Hover);
    // Take no focus: a focused button would swallow keys that the viewer uses.
    setFocusPolicy(Qt::NoFocus);
}

void ViewerButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    painter.setPen(Qt::NoPen);
    const int alphaWhenUp = isEnabled() && underMouse() ? 52 : 24;
    painter.setBrush(QColor(255, 255, 255, isDown() || isChecked() ? 80 : alphaWhenUp));
    painter.drawEllipse(rect());
    painter.translate(QRectF(rect()).center());
    const Drawing leftwards = isLeftToRight() ? Drawing::Back : Drawing::Forward;
    if (m_drawing == leftwards || m_drawing == Drawing::RotateLeft)
        painter.scale(-1, 1);
    painter.strokePath(pathOf(m_drawing),
                       QPen(Qt::white, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace swapgrid
