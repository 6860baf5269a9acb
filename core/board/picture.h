#pragma once

#include <QHashFunctions>
#include <QString>

namespace swapgrid {

/// What a tile shows: a picture file, or one page of a document. It is the key of every cache.
struct Picture {
    /// An absolute path with forward slashes, or a Qt resource (":/…").
    QString file;
    /// From 1 for a page of a PDF, a TIFF or a CBZ; 0 for a file that is one picture.
    int page = 0;

    bool operator==(const Picture&) const = default;
};

[[nodiscard]] inline size_t qHash(const Picture& picture, size_t seed = 0) {
    return qHashMulti(seed, picture.file, picture.page);
}

} // namespace swapgrid
