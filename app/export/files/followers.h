#pragma once

#include "board/board.h"

#include <QHash>
#include <QStringList>

// The files that follow a picture wherever it is copied: its companions and their XMP sidecars.
namespace swapgrid {

/// Lists each folder only once.
class FollowerFinder {
public:
    /// The tile's companions, then the sidecars that are on disk now. Those of x.nef are x.xmp,
    /// x.nef.xmp and darktable's x_01.nef.xmp.
    [[nodiscard]] QStringList followersOf(const Tile& tile);

private:
    /// The paths of a folder's sidecars, by the stem or the whole name of their picture.
    using Sidecars = QHash<QString, QStringList>;

    const Sidecars& sidecarsIn(const QString& folder);

    QHash<QString, Sidecars> m_folders;
};

/// What to put after the stem of a picture's copy to name each follower's copy: ".NEF",
/// "_01.NEF.xmp". They differ from each other and from the copy's own `ending`.
[[nodiscard]] QStringList followerEndings(const QString& picture, const QString& ending,
                                          const QStringList& followers);

} // namespace swapgrid
