#include "pictures/cache/disk_cache.h"

#include "pictures/cache/quick_png.h"

#include <QColorSpace>
#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QStandardPaths>
#include <QTemporaryFile>

#include <algorithm>
#include <cstdlib>

namespace swapgrid {
namespace {

constexpr const char* uriKey = "Thumb::URI";
constexpr const char* secondsKey = "Thumb::MTime";
constexpr const char* sizeKey = "Thumb::Size";
/// Our own key, because the standard's whole seconds would miss a second edit within one second.
constexpr const char* millisecondsKey = "X-SwapGrid::MTimeMs";
constexpr const char* softwareKey = "Software";
/// Release 1.0 wrote "SwapGrid", and its thumbnails may show a stale preview or the wrong colours.
constexpr const char* software = "SwapGrid 1.1";

QString cacheRoot() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
           QStringLiteral("/thumbnails");
}

/// Escaped exactly as GLib does it, or other programs would arrive at another hash.
QByteArray uriOf(const QString& picture) {
    const QByteArray path =
        QFile::encodeName(QDir::cleanPath(QFileInfo(picture).absoluteFilePath()));
    return (path.startsWith('/') ? "file://" : "file:///") +
           path.toPercentEncoding("!$&'()*+,/:=@");
}

bool isCacheable(const QString& picture) {
    return !picture.startsWith(u':') && !picture.startsWith(cacheRoot() + u'/');
}

/// An uncompressed tEXt chunk. Qt compresses a text of 40 characters or more, and GLib then takes
/// the thumbnail for invalid.
QByteArray plainTextChunk(const char* key, const QByteArray& value) {
    return pngChunk("tEXt", QByteArray(key) + '\0' + value);
}

QByteArray thumbnailPng(const QString& picture, const FileStamp& stamp, const QImage& thumbnail) {
    return quickPng(thumbnail,
                    plainTextChunk(uriKey, uriOf(picture)) +
                        plainTextChunk(secondsKey, QByteArray::number(stamp.modified / 1000)) +
                        plainTextChunk(sizeKey, QByteArray::number(stamp.size)) +
                        plainTextChunk(millisecondsKey, QByteArray::number(stamp.modified)) +
                        plainTextChunk(softwareKey, software));
}

bool isUpToDate(const QImage& thumbnail, const FileStamp& stamp, Makers makers) {
    const auto text = [&thumbnail](const char* key) { return thumbnail.text(QLatin1String(key)); };
    if (text(secondsKey).section(u'.', 0, 0) != QString::number(stamp.modified / 1000))
        return false;
    if (!text(sizeKey).isEmpty() && text(sizeKey) != QString::number(stamp.size))
        return false;
    if (text(millisecondsKey).isEmpty())
        return makers == Makers::AnyProgram;
    return text(millisecondsKey).toLongLong() == stamp.modified &&
           text(softwareKey) == QLatin1String(software);
}

bool servesFor(QSize size, QSize needed) {
    // Each side may have been rounded by a pixel.
    const int skew = std::abs(size.width() * needed.height() - size.height() * needed.width());
    return size.width() >= needed.width() && size.height() >= needed.height() &&
           skew <= size.width() + size.height();
}

bool makePrivateFolder(const QString& path) {
    return QFileInfo(path).isDir() ||
           (QDir().mkpath(path) &&
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
}

QByteArray cacheFolderFor(int edge) {
    if (edge <= 128)
        return "normal";
    if (edge <= 256)
        return "large";
    return edge <= 512 ? "x-large" : "xx-large";
}

} // namespace

QString cachedThumbnailPath(const QString& picture, int edge) {
    const QByteArray hash = QCryptographicHash::hash(uriOf(picture), QCryptographicHash::Md5);
    return cacheRoot() +
           QString::fromLatin1('/' + cacheFolderFor(edge) + '/' + hash.toHex() + ".png");
}

QImage readCachedThumbnail(const QString& picture, const FileStamp& stamp, QSize needed,
                           Makers makers) {
    if (!isCacheable(picture))
        return {};
    for (int edge = smallestCachedEdge; edge <= largestCachedEdge; edge *= 2) {
        if (edge < std::max(needed.width(), needed.height()))
            continue;
        QFile file(cachedThumbnailPath(picture, edge));
        if (!file.open(QIODevice::ReadOnly))
            continue;
        QImageReader reader(&file, "png");
        const QSize size = reader.size();
        if (std::max(size.width(), size.height()) > edge || !servesFor(size, needed))
            continue;
        QImage thumbnail = reader.read();
        if (thumbnail.isNull() || !isUpToDate(thumbnail, stamp, makers))
            continue;
        thumbnail.convertTo(thumbnail.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                                        : QImage::Format_RGB32);
        thumbnail.setColorSpace(QColorSpace::SRgb);
        return thumbnail;
    }
    return {};
}

void writeCachedThumbnail(const QString& picture, const FileStamp& stamp, int edge,
                          const QImage& thumbnail) {
    const QString path = cachedThumbnailPath(picture, edge);
    const QString folder = QFileInfo(path).path();
    if (!isCacheable(picture) || !makePrivateFolder(cacheRoot()) || !makePrivateFolder(folder))
        return;
    const QByteArray png = thumbnailPng(picture, stamp, thumbnail);
    // QTemporaryFile makes the file private to its owner. QSaveFile would also sync every thumbnail
    // to the disk, which is slow.
    QTemporaryFile file(folder + QStringLiteral("/swapgrid-XXXXXX.part"));
    if (!file.open() || file.write(png) != png.size() || !file.flush())
        return;
    QFile::remove(path);
    if (file.rename(path))
        file.setAutoRemove(false);
}

} // namespace swapgrid
