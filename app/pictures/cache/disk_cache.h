#pragma once

#include "pictures/file_stamp.h"

#include <QImage>
#include <QString>

// The thumbnail cache that the desktop's programs share, as the freedesktop Thumbnail Managing
// Standard lays it out. Its sizes go by the longer edge. Safe on any thread.
namespace swapgrid {

inline constexpr int smallestCachedEdge = 128;
inline constexpr int largestCachedEdge = 1024;

/// Where the thumbnail with that edge (128, 256, 512 or 1024) belongs.
[[nodiscard]] QString cachedThumbnailPath(const QString& picture, int edge);

/// Whose thumbnails to trust. Other programs may ignore a colour profile, or show a damaged file.
enum class Makers { SwapGrid, AnyProgram };

/// The smallest up-to-date thumbnail that has the shape of `needed` and is no smaller; or null.
[[nodiscard]] QImage readCachedThumbnail(const QString& picture, const FileStamp& stamp,
                                         QSize needed, Makers makers);

/// A cache that cannot be written costs only time, so a failure is not reported.
void writeCachedThumbnail(const QString& picture, const FileStamp& stamp, int edge,
                          const QImage& thumbnail);

} // namespace swapgrid
