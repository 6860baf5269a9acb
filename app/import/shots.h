#pragma once

#include <QStringList>

#include <vector>

namespace swapgrid {

/// A picture, and the files that a camera or an editor keeps beside it.
struct Shot {
    QString image;
    QStringList companions = {};
};

/// Joins each RAW file to the JPEG or HEIC of the same name, which is the one shown, and each video
/// or sidecar to its picture. All the paths are of one folder, and none is opened. The shots keep
/// the order of `pictures`.
[[nodiscard]] std::vector<Shot> groupShots(const QStringList& pictures, const QStringList& others);

/// Whether the name is that of a video or a sidecar that could belong to a picture.
[[nodiscard]] bool isCompanionName(const QString& path);

} // namespace swapgrid
