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

/// The strip that a label shares with the `columns` of tiles beside it.
[[nodiscard]] QRectF laneBeside(const QRectF& label, int columns, int gap, const FaceStyle& style);
/// Tints that strip with the heading's colour, before the label and the tiles are painted.
void paintLane(QPainter& painter, const QRectF& lane, const Tile& heading, const FaceStyle& style);

} // namespace swapgrid
