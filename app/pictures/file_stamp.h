#pragma once

#include <QString>

namespace swapgrid {

/// Tells one state of a file from another without reading it.
struct FileStamp {
    qint64 modified = 0; ///< milliseconds since 1970
    qint64 size = -1;    ///< -1 for a file that does not exist
    bool readable = false;

    [[nodiscard]] bool exists() const { return size >= 0; }
    bool operator==(const FileStamp&) const = default;
};

[[nodiscard]] FileStamp stampOf(const QString& path);

} // namespace swapgrid
