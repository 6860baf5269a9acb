#include "pictures/documents.h"

#include "pictures/decode.h"

namespace swapgrid {

Result<int> pageCount(const QString& file) {
    const Result<QSize> size = pictureSize(file);
    return size ? Result<int>(1) : size.error();
}

bool needsPassword(const QString& /*file*/) {
    return false;
}

bool unlockDocument(const QString& /*file*/, const QString& /*password*/) {
    return false;
}

QString passwordOf(const QString& /*file*/) {
    return {};
}

Result<ComicPage> readComicPage(const Picture& /*page*/) {
    return Error{QObject::tr("No decoder for %1").arg(u"CBZ")};
}

} // namespace swapgrid
