#pragma once

#include <QRectF>
#include <QString>

class QPainter;

namespace swapgrid {

/// Paints one line, unclipped, with the painter's font and pen; by default in its own direction.
/// In a PDF a reader can search and copy it as it was typed, even in a script that joins or
/// reorders its letters.
void paintTextLine(QPainter& painter, const QRectF& rect, Qt::Alignment alignment,
                   const QString& text, Qt::LayoutDirection direction = Qt::LayoutDirectionAuto);

} // namespace swapgrid
