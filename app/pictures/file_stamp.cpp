#include "pictures/file_stamp.h"

#include <QDateTime>
#include <QFileInfo>

namespace swapgrid {

FileStamp stampOf(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        return {};
    const QDateTime modified = info.lastModified();
    return {modified.isValid() ? modified.toMSecsSinceEpoch() : 0, info.size(), info.isReadable()};
}

} // namespace swapgrid
