#include "grid/input/enclosing_scroll.h"

#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace swapgrid {
namespace {

/// The innermost first.
QList<const QScrollArea*> areasAround(const QWidget& viewport) {
    QList<const QScrollArea*> areas;
    for (const QWidget* widget = &viewport; !widget->isWindow(); widget = widget->parentWidget()) {
        const auto* area = qobject_cast<const QScrollArea*>(widget->parentWidget());
        if (area && area->viewport() == widget)
            areas.append(area);
    }
    return areas;
}

QRect openingOf(const QScrollArea& area, const QWidget& viewport) {
    return {viewport.mapFrom(area.viewport(), QPoint()), area.viewport()->size()};
}

/// As much of `delta` as brings more of `wanted` into `opening`.
QPoint usefulPartOf(QPoint delta, const QRect& opening, const QRect& wanted) {
    const QPoint least = wanted.topLeft() - opening.topLeft();
    const QPoint most = wanted.bottomRight() - opening.bottomRight();
    return {std::clamp(delta.x(), std::min(0, least.x()), std::max(0, most.x())),
            std::clamp(delta.y(), std::min(0, least.y()), std::max(0, most.y()))};
}

void scrollAreaBy(const QScrollArea& area, QPoint delta) {
    QScrollBar* across = area.horizontalScrollBar();
    across->setValue(across->value() + (area.isRightToLeft() ? -delta.x() : delta.x()));
    area.verticalScrollBar()->setValue(area.verticalScrollBar()->value() + delta.y());
}

} // namespace

QRect unclippedPartOf(const QWidget& viewport) {
    QRect part = viewport.rect();
    for (const QScrollArea* area : areasAround(viewport))
        part &= openingOf(*area, viewport);
    return part;
}

QPoint scrollEnclosingAreas(const QWidget& viewport, QPoint delta) {
    QPoint done;
    for (const QScrollArea* area : areasAround(viewport)) {
        const QRect before = openingOf(*area, viewport);
        scrollAreaBy(*area, usefulPartOf(delta - done, before, viewport.rect()));
        done += openingOf(*area, viewport).topLeft() - before.topLeft();
    }
    return done;
}

void revealInEnclosingAreas(const QWidget& viewport, const QRect& rect) {
    if (rect.isEmpty())
        return;
    for (const QScrollArea* area : areasAround(viewport)) {
        const QRect opening = openingOf(*area, viewport);
        scrollAreaBy(*area, usefulPartOf(rect.center() - opening.center(), opening, rect));
    }
}

} // namespace swapgrid
