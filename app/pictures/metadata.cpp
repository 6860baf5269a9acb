#include "pictures/metadata.h"

#include "pictures/exif.h"

#include <QTimeZone>

namespace swapgrid {

QString missingMetadataFeatures() {
    return missingExifFeatures();
}

Metadata readMetadata(const QString& file) {
    const QDateTime time = captureTime(file);
    if (!time.isValid())
        return {};
    return {CaptureTime{QDateTime(time.date(), time.time(), QTimeZone::utc()).toMSecsSinceEpoch()}};
}

int rotatedOrientation(int orientation, int degrees) {
    constexpr std::array afterQuarterTurn{6, 6, 7, 8, 5, 2, 3, 4, 1};
    orientation = orientation >= 1 && orientation <= 8 ? orientation : 1;
    for (int turns = (degrees / 90 % 4 + 4) % 4; turns > 0; --turns)
        orientation = afterQuarterTurn.at(orientation);
    return orientation;
}

Result<QByteArray> withRotatedOrientation(const QByteArray& /*jpeg*/, int /*degrees*/) {
    return Error{QStringLiteral("Exiv2")};
}

Result<QByteArray> withTimeAndCopyright(const QByteArray& /*jpeg*/, const QString& /*sourceFile*/) {
    return Error{QStringLiteral("Exiv2")};
}

} // namespace swapgrid
