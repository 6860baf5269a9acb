#include "pictures/exif_block.h"

#include "pictures/jpeg.h"
#include "pictures/png.h"

#include <QDataStream>
#include <QtEndian>

#include <algorithm>
#include <array>

namespace swapgrid {
namespace {

/// libexif reads no further into a block.
constexpr qint64 largestExif = 0xfffe;

QByteArray withExifName(const QByteArray& tiff) {
    return tiff.isEmpty() || tiff.startsWith(exifName) ? tiff : exifName.toByteArray() + tiff;
}

QByteArray webpExif(QIODevice& file) {
    constexpr int mostChunks = 10'000;
    qint64 place = 12;
    for (int chunk = 0; chunk < mostChunks && file.seek(place); ++chunk) {
        const QByteArray head = file.read(8);
        if (head.size() < 8)
            break;
        const qint64 size = qFromLittleEndian<quint32>(head.constData() + 4);
        if (head.startsWith("EXIF"))
            return file.read(std::min(size, largestExif));
        place += 8 + size + size % 2;
    }
    return {};
}

/// As EXIF numbers them, from 1 to 8; or 0.
quint16 orientationNumber(const QByteArray& tiff) {
    constexpr quint16 orientationTag = 0x0112;
    QDataStream in(tiff);
    in.setByteOrder(tiff.startsWith("II") ? QDataStream::LittleEndian : QDataStream::BigEndian);
    quint32 signature = 0;
    quint32 firstDirectory = 0;
    in >> signature >> firstDirectory;
    if (firstDirectory >= tiff.size() || !in.device()->seek(firstDirectory))
        return 0;
    quint16 entries = 0;
    for (in >> entries; entries > 0 && !in.atEnd(); --entries) {
        quint16 tag = 0;
        quint16 type = 0;
        quint32 count = 0;
        quint16 value = 0;
        quint16 padding = 0;
        in >> tag >> type >> count >> value >> padding;
        if (tag == orientationTag)
            return value;
    }
    return 0;
}

} // namespace

QByteArray exifBlock(QIODevice& file) {
    const QByteArray head = file.peek(12);
    if (head.startsWith("\xff\xd8"))
        return readJpegHeader(file).value_or(JpegHeader()).exif;
    if (head.startsWith("\x89PNG"))
        return withExifName(findPngChunk(file, "eXIf", largestExif).value_or(PngChunk()).data);
    if (head.startsWith("RIFF"))
        return withExifName(webpExif(file));
    // TIFF, and with it most RAW formats, is laid out as one EXIF block.
    if (head.startsWith("II*") || head.startsWith(QByteArrayView("MM\0*", 4)))
        return withExifName(file.read(largestExif));
    // HEIC and the rest keep a whole block somewhere near their start.
    const QByteArray start = file.read(2 * largestExif);
    for (const char* named : {"Exif\0\0II", "Exif\0\0MM"}) {
        if (const qsizetype at = start.indexOf(QByteArrayView(named, 8)); at >= 0)
            return start.mid(at);
    }
    return {};
}

QImageIOHandler::Transformations exifOrientation(const QByteArray& block) {
    using enum QImageIOHandler::Transformation;
    constexpr std::array turns{TransformationNone,     TransformationNone,
                               TransformationMirror,   TransformationRotate180,
                               TransformationFlip,     TransformationFlipAndRotate90,
                               TransformationRotate90, TransformationMirrorAndRotate90,
                               TransformationRotate270};
    const quint16 number = orientationNumber(block.mid(exifName.size()));
    return number < turns.size() ? turns.at(number) : TransformationNone;
}

} // namespace swapgrid
