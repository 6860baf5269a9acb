#include "grid/transfer/dragged_shape.h"

#include <swapgrid/tile_grid_view.h>

#include <QDataStream>
#include <QIODevice>
#include <QMimeData>
#include <QUrl>

#include <set>

namespace swapgrid {

namespace {

constexpr const char* shapeMimeType = "application/x-swapgrid-shape";
constexpr const char* sizesMimeType = "application/x-swapgrid-sizes";
constexpr const char* itemsMimeType = "application/x-qabstractitemmodeldatalist";

int rowsIn(const QByteArray& items) {
    std::set<int> rows;
    for (QDataStream stream(items);
         !stream.atEnd() && std::ssize(rows) < DraggedShape::mostTiles;) {
        int row = 0;
        int column = 0;
        QMap<int, QVariant> roles;
        stream >> row >> column >> roles;
        if (stream.status() != QDataStream::Ok)
            break;
        rows.insert(row);
    }
    return static_cast<int>(rows.size());
}

} // namespace

void writeDraggedShape(QMimeData& data, const DraggedShape& shape) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << shape.grabbed << shape.grabShare;
    for (const QSize span : shape.spans)
        stream << span;
    data.setData(shapeMimeType, bytes);

    QByteArray sizes;
    QDataStream sizeStream(&sizes, QIODevice::WriteOnly);
    for (const QSize size : shape.sizes)
        sizeStream << size;
    data.setData(sizesMimeType, sizes);
}

DraggedShape readDraggedShape(const QMimeData& data) {
    DraggedShape shape;
    if (!data.hasFormat(shapeMimeType)) {
        const qsizetype count =
            data.hasFormat(itemsMimeType) ? rowsIn(data.data(itemsMimeType)) : data.urls().size();
        shape.spans.assign(std::clamp<qsizetype>(count, 1, DraggedShape::mostTiles), {1, 1});
        return shape;
    }
    // The bytes may come from any program, so every value is checked.
    QDataStream stream(data.data(shapeMimeType));
    stream >> shape.grabbed >> shape.grabShare;
    shape.spans.clear();
    for (QSize span; !stream.atEnd() && std::ssize(shape.spans) < DraggedShape::mostTiles;) {
        stream >> span;
        shape.spans.push_back(span.expandedTo({1, 1}).boundedTo({maxSpan, maxSpan}));
    }
    QDataStream sizeStream(data.data(sizesMimeType));
    for (QSize size; !sizeStream.atEnd() && shape.sizes.size() < shape.spans.size();) {
        sizeStream >> size;
        shape.sizes.push_back(size.expandedTo({1, 1}));
    }
    const auto isShare = [](double value) { return value >= 0 && value <= 1; };
    const bool isSound = shape.grabbed >= 0 && shape.grabbed < std::ssize(shape.spans) &&
                         isShare(shape.grabShare.x()) && isShare(shape.grabShare.y());
    return isSound ? shape : DraggedShape();
}

} // namespace swapgrid
