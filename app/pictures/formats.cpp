#include "pictures/formats.h"

#include <QImageReader>

#include <algorithm>

namespace swapgrid {
namespace {

const QStringList& rawSuffixes() {
    static const QStringList suffixes =
        QStringLiteral("3fr arw cr2 cr3 crw dcr dng erf iiq kdc mos mrw nef nrw orf pef raf raw "
                       "rw2 rwl sr2 srf srw x3f")
            .split(u' ');
    return suffixes;
}

/// Formats for which Qt has a decoder only if a plugin is installed.
const QStringList& pluginSuffixes() {
    static const QStringList suffixes =
        QStringLiteral("avif heic heif hif jp2 jxl psd svg tga tif tiff webp").split(u' ');
    return suffixes;
}

bool hasDecoder(const QString& suffix) {
    static const QList<QByteArray> formats = QImageReader::supportedImageFormats();
    return formats.contains(suffix.toLatin1());
}

/// The usual suffix of a file that begins with `head`, or empty.
QString suffixByContent(const QByteArray& head) {
    if (head.startsWith("\xff\xd8\xff"))
        return QStringLiteral("jpg");
    if (head.startsWith("\x89PNG"))
        return QStringLiteral("png");
    if (head.startsWith("GIF87a") || head.startsWith("GIF89a"))
        return QStringLiteral("gif");
    if (head.startsWith("RIFF") && head.mid(8, 4) == "WEBP")
        return QStringLiteral("webp");
    const QByteArray brand = head.mid(4, 8);
    if (brand == "ftypheic" || brand == "ftypheix" || brand == "ftypmif1")
        return QStringLiteral("heic");
    if (brand == "ftypavif")
        return QStringLiteral("avif");
    return {};
}

} // namespace

const QStringList& pictureSuffixes() {
    static const QStringList suffixes = [] {
        QStringList all = rawSuffixes() + pluginSuffixes();
        all << QStringLiteral("jfif") << QStringLiteral("jpe");
        for (const QByteArray& format : QImageReader::supportedImageFormats())
            all.append(QString::fromLatin1(format).toLower());
        // A plugin may draw a document's first page, which does not make it a picture.
        all.removeAll(QStringLiteral("pdf"));
        all.sort();
        all.removeDuplicates();
        return all;
    }();
    return suffixes;
}

bool isPictureName(const QString& path) {
    const qsizetype dot = path.lastIndexOf(u'.');
    return dot >= 0 && std::ranges::binary_search(pictureSuffixes(), path.mid(dot + 1).toLower());
}

bool isRawName(const QString& path) {
    return rawSuffixes().contains(path.section(u'.', -1).toLower());
}

const QStringList& documentSuffixes() {
    static const QStringList suffixes{QStringLiteral("cbz"), QStringLiteral("pdf")};
    return suffixes;
}

bool isDocumentName(const QString& path) {
    return path.contains(u'.') && documentSuffixes().contains(path.section(u'.', -1).toLower());
}

bool startsAsPicture(const QByteArray& head) {
    return !suffixByContent(head).isEmpty();
}

QString formatWithoutDecoder(const QString& suffix, const QByteArray& head) {
    const QString byContent = suffixByContent(head);
    const QString format = byContent.isEmpty() ? suffix.toLower() : byContent;
    if (hasDecoder(format))
        return {};
    // Most RAW files are TIFF on the outside, and Qt would show the tiny preview that comes first.
    if (rawSuffixes().contains(format))
        return QStringLiteral("RAW");
    return pluginSuffixes().contains(format) ? format.toUpper() : QString();
}

} // namespace swapgrid
