#include "board/picture.h"

#include <algorithm>
#include <cmath>

namespace swapgrid {
namespace {

double tidyShare(double share) {
    constexpr double steps = 1e5;
    return std::round(std::clamp(share, 0.0, 1.0) * steps) / steps;
}

} // namespace

QSize EditedPicture::shownSize(QSize upright) const {
    return rotatedSize(pixelsOfPart(crop, upright).size(), rotate);
}

QRectF rotatedPart(const QRectF& part, int degrees) {
    QRectF turned = part;
    for (int turns = (degrees / 90 % 4 + 4) % 4; turns > 0; --turns)
        turned = {1 - turned.bottom(), turned.left(), turned.height(), turned.width()};
    return turned;
}

QRect pixelsOfPart(const QRectF& part, QSize size) {
    if (size.isEmpty())
        return {};
    // Rounding the edges, and not the lengths, lets two halves meet without a gap or an overlap.
    const int left = std::clamp(qRound(part.left() * size.width()), 0, size.width() - 1);
    const int top = std::clamp(qRound(part.top() * size.height()), 0, size.height() - 1);
    const int right = std::clamp(qRound(part.right() * size.width()), left + 1, size.width());
    const int bottom = std::clamp(qRound(part.bottom() * size.height()), top + 1, size.height());
    return {left, top, right - left, bottom - top};
}

QRectF partOfPart(const QRectF& inner, const QRectF& outer) {
    return {outer.x() + inner.x() * outer.width(), outer.y() + inner.y() * outer.height(),
            inner.width() * outer.width(), inner.height() * outer.height()};
}

std::optional<QRectF> tidyCrop(const QRectF& part) {
    const QPointF corner = tidyFocus(part.topLeft());
    const QPointF sides = tidyFocus(tidyFocus(part.bottomRight()) - corner);
    const QRectF crop(corner, QSizeF(sides.x(), sides.y()));
    return crop.isEmpty() ? std::nullopt : std::optional(crop);
}

QPointF tidyFocus(QPointF point) {
    return {tidyShare(point.x()), tidyShare(point.y())};
}

QRectF coveringPart(QSizeF picture, QSizeF frame, QPointF focus) {
    if (picture.isEmpty() || frame.isEmpty())
        return uncropped;
    const QSizeF shown = frame.scaled(picture, Qt::KeepAspectRatio);
    const double width = std::min(1.0, shown.width() / picture.width());
    const double height = std::min(1.0, shown.height() / picture.height());
    return {std::clamp(focus.x() - width / 2, 0.0, 1 - width),
            std::clamp(focus.y() - height / 2, 0.0, 1 - height), width, height};
}

} // namespace swapgrid
