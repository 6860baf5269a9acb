#pragma once

#include "pictures/metadata.h"

#include <QDateTime>
#include <QTimeZone>

// For callers that have not yet moved to metadata.h.
namespace swapgrid {

[[nodiscard]] inline QString missingExifFeatures() {
    return missingMetadataFeatures();
}

[[nodiscard]] inline QDateTime captureTime(const QString& path) {
    const auto taken = readMetadata(path).taken;
    return taken ? QDateTime::fromMSecsSinceEpoch(taken->clock, QTimeZone::utc()) : QDateTime();
}

} // namespace swapgrid
