#include "pictures/formats.h"

#include <QFile>
#include <QFileInfo>
#include <QImageReader>

#include <algorithm>
#include <vector>

namespace swapgrid {
namespace {

constexpr QLatin1StringView sheetMarkKey("Software");
constexpr QLatin1StringView sheetMarkValue("SwapGrid");

struct KnownFormat {
    QByteArray name;
    QStringList suffixes;
    /// What its files begin with. A "?" stands for any byte.
    QByteArrayList signatures;
};

const std::vector<KnownFormat>& knownFormats() {
    const auto words = [](const char* text) { return QString::fromLatin1(text).split(u' '); };
    static const std::vector<KnownFormat> formats{
        {"jpeg", words("jpg jpeg jpe jfif"), {"\xff\xd8\xff"}},
        {"png", words("png"), {"\x89PNG"}},
        {"gif", words("gif"), {"GIF87a", "GIF89a"}},
        {"webp", words("webp"), {"RIFF????WEBP"}},
        {"heic", words("heic heif hif"), {"????ftypheic", "????ftypheix", "????ftypmif1"}},
        {"avif", words("avif"), {"????ftypavif", "????ftypavis"}},
        {"jxl", words("jxl"), {"\xff\x0a", "????JXL \r\n"}},
        {"raw",
         words("3fr arw cr2 cr3 crw dcr dng erf iiq kdc mos mrw nef nrw orf pef raf raw rw2 rwl "
               "sr2 srf srw x3f"),
         {}},
        {"tiff", words("tif tiff"), {"II*", "II+", "MM?*", "MM?+"}},
        {"jp2", words("jp2"), {}},
        {"psd", words("psd"), {}},
        {"svg", words("svg"), {}},
        {"tga", words("tga"), {}},
        {"pdf", words("pdf"), {"%PDF-"}},
        {"cbz", words("cbz"), {"PK\3\4", "7z\xbc\xaf", "Rar!"}}};
    return formats;
}

QString lowerSuffix(const QString& path) {
    const qsizetype dot = path.lastIndexOf(u'.');
    return dot < 0 ? QString() : path.mid(dot + 1).toLower();
}

QByteArray formatByName(const QString& path) {
    const QString suffix = lowerSuffix(path);
    for (const KnownFormat& format : knownFormats()) {
        if (format.suffixes.contains(suffix))
            return format.name;
    }
    return {};
}

QByteArray formatByContent(const QByteArray& head) {
    const auto matches = [&head](const QByteArray& signature) {
        return std::ranges::equal(
            signature, head.left(signature.size()),
            [](char wanted, char byte) { return wanted == '?' || wanted == byte; });
    };
    for (const KnownFormat& format : knownFormats()) {
        if (std::ranges::any_of(format.signatures, matches))
            return format.name;
    }
    return {};
}

} // namespace

const QStringList& pictureSuffixes() {
    static const QStringList suffixes = [] {
        QStringList all;
        for (const KnownFormat& format : knownFormats())
            all += format.suffixes;
        for (const QByteArray& format : QImageReader::supportedImageFormats())
            all.append(QString::fromLatin1(format).toLower());
        all.removeIf([](const QString& suffix) { return documentSuffixes().contains(suffix); });
        all.sort();
        all.removeDuplicates();
        return all;
    }();
    return suffixes;
}

bool isPictureName(const QString& path) {
    return std::ranges::binary_search(pictureSuffixes(), lowerSuffix(path));
}

bool isRawName(const QString& path) {
    return formatByName(path) == "raw";
}

const QStringList& documentSuffixes() {
    static const QStringList suffixes{QStringLiteral("cbz"), QStringLiteral("pdf")};
    return suffixes;
}

bool isDocumentName(const QString& path) {
    return documentSuffixes().contains(lowerSuffix(path));
}

QByteArray formatOf(const QString& path, const QByteArray& head) {
    QByteArray byContent = formatByContent(head);
    // Most RAW files are TIFF on the outside, with a tiny preview as their first picture.
    if (byContent == "tiff" && isRawName(path))
        return "raw";
    if (!byContent.isEmpty())
        return byContent;
    // A BMP, say, that is named as a JPEG is left for Qt to recognise.
    return QByteArrayList{"jpeg", "png", "gif"}.contains(formatByName(path)) ? QByteArray()
                                                                             : formatByName(path);
}

QByteArray formatOfFile(const QString& path) {
    QFile file(path);
    // Opening a named pipe would wait for its writer.
    const bool isOpen = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    return formatOf(path, isOpen ? file.read(16) : QByteArray());
}

FileKind kindOfFile(const QString& path) {
    const QByteArray format = formatOfFile(path);
    if (format == "pdf")
        return FileKind::Pdf;
    // These need a known suffix too: office files are ZIP archives, and cameras' colour profiles
    // are laid out as TIFF.
    const bool isNamed = isPictureName(path) || isDocumentName(path);
    if (format == "cbz")
        return isNamed ? FileKind::Comic : FileKind::Other;
    if (format == "tiff")
        return isNamed ? FileKind::Tiff : FileKind::Other;
    return isNamed || !format.isEmpty() ? FileKind::Picture : FileKind::Other;
}

void markAsExportedSheet(QImage& image) {
    image.setText(sheetMarkKey, sheetMarkValue);
}

bool isExportedSheet(const QString& path) {
    const QByteArray format = formatOfFile(path);
    return (format == "png" || format == "jpeg") &&
           QImageReader(path, format).text(sheetMarkKey) == sheetMarkValue;
}

} // namespace swapgrid
