#pragma once

#include "faces/face_style.h"

#include <QRectF>

class QPainter;

// Paints a section's heading: a band above its tiles, or a label beside them. Safe on any thread.
namespace swapgrid {

struct HeadingContent {
    HeadingPlace place = HeadingPlace::Above;
    /// The count, or that the section is continued: quieter words that follow the title.
    QString remark = {};
    bool hasFoldArrow = false;
};

/// An excluded section's heading is pale and hatched. Returns false if the title had to be cut.
bool paintHeading(QPainter& painter, const QRectF& rect, const Tile& heading,
                  const FaceStyle& style, const HeadingContent& content);

/// The square at the start of a heading that holds its fold arrow.
[[nodiscard]] QRectF foldArrowRect(const QRectF& heading, Qt::LayoutDirection direction);

} // namespace swapgrid
