#include "pictures/decoders/decoder.h"

#include "pictures/decode.h"
#include "pictures/documents.h"
#include "pictures/formats.h"

#include <QFileInfo>
#include <QImageReader>

#include <array>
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
                                    DecoderChoice{"pdf", "Qt PDF", makePdfDecoder},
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

QSizeF pointsAt(QSize pixels, double dotsPerInch) {
    constexpr double lowestReal = 30;
    return dotsPerInch < lowestReal ? QSizeF() : QSizeF(pixels) * 72 / dotsPerInch;
}

} // namespace swapgrid
