#pragma once

#include <QRectF>
#include <QString>

class QPainter;

namespace swapgrid {

/// Paints one line, unclipped and in its own direction, with the painter's font and pen.
/// In a PDF a reader can search and copy it as it was typed, even in a script that joins or
/// reorders its letters.
void paintTextLine(QPainter& painter, const QRectF& rect, Qt::Alignment alignment,
                   const QString& text);

} // namespace swapgrid
