#include "pictures/decoders/decoder.h"

#include "pictures/decode.h"
#include "pictures/documents.h"
#include "pictures/formats.h"

#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace swapgrid {
namespace {

struct DecoderChoice {
    const char* format;
    const char* library;
    std::unique_ptr<Decoder> (*make)(const PictureFile&);
};

/// Qt reads every other format, and these too if their library is missing and it has a plugin.
constexpr std::array decoderChoices{DecoderChoice{"jpeg", "libjpeg", makeJpegDecoder},
                                    DecoderChoice{"heic", "libheif", makeHeifDecoder},
                                    DecoderChoice{"avif", "libheif", makeHeifDecoder},
                                    DecoderChoice{"jxl", "libvips", makeVipsDecoder},
                                    DecoderChoice{"tiff", "libvips", makeVipsDecoder},
                                    DecoderChoice{"raw", "LibRaw", makeRawDecoder},
                                    DecoderChoice{"pdf", "Poppler", makePdfDecoder},
                                    DecoderChoice{"cbz", "libarchive", makeComicDecoder}};

bool qtReads(const QByteArray& format) {
    static const QList<QByteArray> formats = QImageReader::supportedImageFormats();
    return formats.contains(format) && format != "pdf";
}

} // namespace

Result<int> Decoder::pageCount() {
    const Result<Header> header = readHeader(1);
    if (!header)
        return header.error();
    return pixelsIn(header->size) > maxPicturePixels ? Result<int>(tooManyPixels()) : 1;
}

Result<PictureFile> findPictureFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        return Error{QObject::tr("File not found")};
    if (!info.isFile())
        return Error{QObject::tr("Not a picture file")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    if (file.size() == 0)
        return Error{QObject::tr("The file is empty")};
    if (path.startsWith(u':'))
        return PictureFile{path, file.readAll()};
    return PictureFile{info.absoluteFilePath()};
}

QByteArray formatOf(const PictureFile& file) {
    return formatOf(file.path, file.open()->read(16));
}

Result<std::unique_ptr<Decoder>> makeDecoder(const PictureFile& file) {
    const QByteArray format = formatOf(file);
    for (const DecoderChoice& choice : decoderChoices) {
        if (format != choice.format)
            continue;
        if (std::unique_ptr<Decoder> decoder = choice.make(file))
            return decoder;
        if (!qtReads(format))
            return missingLibrary(format, choice.library);
    }
    if (!format.isEmpty() && !qtReads(format))
        return Error{QObject::tr("No decoder for %1").arg(QString::fromLatin1(format.toUpper()))};
    return makeQtDecoder(file);
}

Error damagedPicture() {
    return {QObject::tr("Damaged or cut off")};
}

Error unsupportedKind(const QByteArray& format, const QString& reason) {
    return {QObject::tr("No decoder for this kind of %1 (%2). Save it again in another program")
                .arg(QString::fromLatin1(format.toUpper()), reason)};
}

Error errorFromMessage(const QByteArray& format, const QString& message) {
    static const QRegularExpression unsupported(
        QStringLiteral("unsupported|(not|n't) (supported|configured|implemented)"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression damaged(
        QStringLiteral("corrupt|damaged|truncated|premature|unexpected end|read error|bad crc|"
                       "(can ?not|failed to) read tiff|failed to read directory|"
                       "error fetching directory|wrong size"),
        QRegularExpression::CaseInsensitiveOption);
    const QString reason = message.trimmed().section(u'\n', 0, 0);
    if (message.contains(unsupported))
        return unsupportedKind(format, reason);
    if (reason.isEmpty() || message.contains(damaged))
        return damagedPicture();
    return {QObject::tr("Cannot be read: %1").arg(reason)};
}

Error noSuchPage(int page) {
    return {QObject::tr("The file has no page %1").arg(page)};
}

Error tooManyPages() {
    return {QObject::tr("Over the limit of %L1 pages").arg(maxDocumentPages)};
}

Error tooManyPixels() {
    return {QObject::tr("Over the limit of %1 megapixels").arg(maxPicturePixels / 1'000'000)};
}

Error missingLibrary(const QByteArray& format, const char* library) {
    return {QObject::tr("No decoder for %1: built without %2")
                .arg(QString::fromLatin1(format.toUpper()), QString::fromLatin1(library))};
}

qint64 pixelsIn(QSize size) {
    return qint64{size.width()} * size.height();
}

bool previewServes(QSize preview, QSize picture, QSize needed) {
    const QSize shaped = picture.scaled(preview, Qt::KeepAspectRatio);
    // Encoders round a preview's sides, and a RAW file's sensor has a few more rows than its photo.
    const auto isClose = [](int a, int b) { return std::abs(a - b) <= 1 + a / 100; };
    return preview.width() >= needed.width() && preview.height() >= needed.height() &&
           isClose(preview.width(), shaped.width()) && isClose(preview.height(), shaped.height());
}

Decoder::Header atResolution(Decoder::Header header, QSizeF dotsPerInch) {
    constexpr double mostStretch = 4;
    constexpr double rounding = 1.01;
    constexpr double lowestReal = 30;
    if (dotsPerInch.isEmpty() || pixelsIn(header.size) > maxPicturePixels)
        return header;
    const double across = dotsPerInch.width();
    const double down = dotsPerInch.height();
    double finest = across;
    if (const double stretch = std::max(across / down, down / across);
        stretch > rounding && stretch <= mostStretch) {
        finest = std::max(across, down);
        header.size = {qRound(header.size.width() * finest / across),
                       qRound(header.size.height() * finest / down)};
    }
    // A PNG stores whole dots per metre, so 300 dpi comes back as 299.9994 and needs rounding.
    if (finest >= lowestReal)
        header.points = QSizeF(header.size) * 72 / (std::round(finest * 10) / 10);
    return header;
}

Result<int> pageCount(const QString& file) {
    const Result<PictureFile> found = findPictureFile(file);
    if (!found)
        return found.error();
    const Result<std::unique_ptr<Decoder>> decoder = makeDecoder(*found);
    return decoder ? (*decoder)->pageCount() : decoder.error();
}

} // namespace swapgrid
