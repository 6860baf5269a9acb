#include "pictures/jpeg.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QtEndian>

#include <cstdlib>

namespace swapgrid {
namespace {

constexpr QByteArrayView jpegStart("\xff\xd8");
constexpr QByteArrayView jpegEnd("\xff\xd9");

enum JpegMarker : quint8 {
    BaselineFrame = 0xc0,
    ExtendedFrame = 0xc1,
    ProgressiveFrame = 0xc2,
    ArithmeticFrame = 0xc9,
    ProgressiveArithmeticFrame = 0xca,
    Scan = 0xda,
    ExifSegment = 0xe1,
    ProfileSegment = 0xe2,
};

/// Passes over padding and stray bytes, as decoders do.
std::optional<quint8> nextMarker(QIODevice& file) {
    constexpr int mostStrayBytes = 1 << 16;
    char byte = 0;
    bool afterFlag = false;
    for (int read = 0; read < mostStrayBytes && file.getChar(&byte); ++read) {
        const auto value = static_cast<quint8>(byte);
        if (afterFlag && value != 0xff && value != 0)
            return value;
        afterFlag = value == 0xff;
    }
    return std::nullopt;
}

void noteSegment(JpegHeader& header, quint8 marker, const QByteArray& body) {
    constexpr QByteArrayView profileName("ICC_PROFILE\0", 12);
    switch (marker) {
    case ProgressiveFrame:
    case ProgressiveArithmeticFrame:
        header.progressive = true;
        [[fallthrough]];
    case BaselineFrame:
    case ExtendedFrame:
    case ArithmeticFrame:
        header.components = body.size() > 5 ? body[5] : 0;
        break;
    case ExifSegment:
        if (header.exif.isEmpty() && body.startsWith(exifName))
            header.exif = body;
        break;
    case ProfileSegment:
        // The name is followed by the part's number and the count of parts.
        if (body.startsWith(profileName))
            header.profile += body.mid(profileName.size() + 2);
        break;
    default:
        break;
    }
}

/// The decoder makes every block that it has no data for mid-grey.
bool lastBlockIsBlank(QByteArray file) {
    QBuffer buffer(&file);
    QImageReader reader(&buffer, "jpeg");
    reader.setAutoTransform(false);
    reader.setScaledSize((reader.size() / 8).expandedTo({1, 1}));
    const QImage image = reader.read();
    if (image.isNull())
        return true;
    const QRgb last = image.pixel(image.rect().bottomRight());
    return std::abs(qRed(last) - 128) + std::abs(qGreen(last) - 128) + std::abs(qBlue(last) - 128) <
           6;
}

} // namespace

std::optional<JpegHeader> readJpegHeader(QIODevice& file) {
    if (!file.seek(0) || !file.read(2).startsWith(jpegStart))
        return std::nullopt;
    JpegHeader header;
    while (const std::optional<quint8> marker = nextMarker(file)) {
        const QByteArray length = file.read(2);
        if (length.size() < 2)
            break;
        const int bodySize = qFromBigEndian<quint16>(length.constData()) - 2;
        noteSegment(header, *marker, bodySize > 0 ? file.read(bodySize) : QByteArray());
        if (*marker == Scan) {
            header.dataStart = file.pos();
            return header;
        }
    }
    return std::nullopt;
}

bool endsAsJpeg(QIODevice& file) {
    return file.size() > 2 && file.seek(file.size() - 2) && file.read(2).startsWith(jpegEnd);
}

bool isCutOff(const JpegHeader& header, const QByteArray& file) {
    if (file.endsWith(jpegEnd) || file.indexOf(jpegEnd, header.dataStart) >= 0)
        return false;
    // Some cameras leave out only the marker. A download that broke off may be padded with zeros.
    return header.progressive || header.components > 3 || file.endsWith(QByteArray(256, '\0')) ||
           lastBlockIsBlank(file);
}

} // namespace swapgrid
