#include "pictures/decoders/colors.h"
#include "pictures/decoders/decoder.h"
#include "pictures/decoders/display_tags.h"

#include "pictures/decode.h"
#include "pictures/documents.h"
#include "pictures/formats.h"

#include <QColorSpace>
#include <QDataStream>
#include <QImageReader>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <mutex>
#include <span>

namespace swapgrid {
namespace {

/// Qt's own limit, which is one for the whole process, would refuse photos of 34 megapixels.
void raiseAllocationLimit() {
    static std::once_flag once;
    std::call_once(once, [] {
        constexpr qint64 widestPixelBytes = 16;
        QImageReader::setAllocationLimit(
            static_cast<int>(maxPicturePixels * widestPixelBytes >> 20));
    });
}

/// Whether a BMP or a GIF is truncated. Qt reads what there is of one and reports success.
bool endsTooSoon(QIODevice& file) {
    // Some programs misstate a BMP's size by a header, or leave out or pad a GIF's last byte.
    constexpr int slack = 256;
    const QByteArray head = file.peek(6);
    if (head.size() == 6 && head.startsWith("BM"))
        return qFromLittleEndian<quint32>(head.constData() + 2) > file.size() + slack;
    if (!head.startsWith("GIF8"))
        return false;
    file.seek(std::max<qint64>(0, file.size() - slack));
    const QByteArray tail = file.readAll();
    file.seek(0);
    return !tail.endsWith('\0') && !tail.contains(QByteArrayView("\0;", 2));
}

/// Works out why Qt could not read the file, since Qt gives no reason.
Error unreadablePicture(const PictureFile& file) {
    if (file.path.endsWith(u".tga", Qt::CaseInsensitive))
        return unsupportedKind("tga", QObject::tr("Qt reads only uncompressed TGA 2.0"));
    const std::unique_ptr<QIODevice> device = file.open();
    constexpr int compressionAt = 30;
    constexpr int lastKnownCompression = 3;
    if (const QByteArray head = device->peek(compressionAt + 1);
        head.startsWith("BM") && head.size() > compressionAt &&
        head[compressionAt] > lastKnownCompression && !endsTooSoon(*device))
        return unsupportedKind("bmp", QObject::tr("Qt lacks its compression"));
    return isPictureName(file.path) ? damagedPicture() : Error{QObject::tr("Not a picture file")};
}

/// The resolution in a PNG's or a BMP's header, or empty. Qt tells one only after decoding, and
/// then makes one up if there was none.
QSizeF statedDotsPerInch(QIODevice& file, const QByteArray& format) {
    constexpr double metresPerInch = 0.0254;
    QDataStream in(&file);
    quint32 across = 0;
    quint32 down = 0;
    if (format == "bmp") {
        constexpr quint32 shortestInfoHeader = 40;
        quint32 headerBytes = 0;
        in.setByteOrder(QDataStream::LittleEndian);
        in.skipRawData(14);
        in >> headerBytes;
        in.skipRawData(20);
        in >> across >> down;
        return headerBytes < shortestInfoHeader ? QSizeF() : QSizeF(across, down) * metresPerInch;
    }
    constexpr int signatureBytes = 8;
    constexpr int checksumBytes = 4;
    for (qint64 chunk = signatureBytes; format == "png" && file.seek(chunk);) {
        quint32 length = 0;
        in >> length;
        const QByteArray name = file.read(4);
        if (name.isEmpty() || name == "IDAT")
            break;
        if (name == "pHYs") {
            bool isPerMetre = false;
            in >> across >> down >> isPerMetre;
            // Without a unit, the numbers give only the shape of a pixel.
            return QSizeF(across, down) *
                   (isPerMetre ? metresPerInch : 1.0 / std::max({across, down, 1U}));
        }
        chunk = std::min(file.pos() + length + checksumBytes, file.size());
    }
    return {};
}

/// Qt garbles a 16-bit RGB PNG in which one colour is transparent. Such a file is read again
/// without the chunk that names the colour, which is then cleared here.
void repairColorKey(QImage& image, QByteArray png) {
    const qsizetype chunk = png.indexOf(QByteArrayView("\0\0\0\6tRNS", 8));
    if (chunk < 0 || chunk + 14 > png.indexOf("IDAT"))
        return;
    const auto channel = [&](qsizetype n) {
        return qFromBigEndian<quint16>(png.constData() + chunk + 8 + 2 * n);
    };
    const QRgba64 key = qRgba64(channel(0), channel(1), channel(2), 0xffff);
    constexpr int chunkBytes = 18;
    image = QImage::fromData(png.remove(chunk, chunkBytes)).convertedTo(QImage::Format_RGBA64);
    std::ranges::replace(
        std::span(reinterpret_cast<QRgba64*>(image.bits()), pixelsIn(image.size())), key,
        qRgba64(0));
}

int exifOrientationOf(QImageIOHandler::Transformations transformation) {
    constexpr std::array orientations{1, 2, 4, 3, 6, 7, 5, 8};
    return orientations.at(transformation.toInt());
}

/// Every format that Qt or one of its plugins reads.
class QtDecoder : public Decoder {
public:
    explicit QtDecoder(const PictureFile& file) : m_file(file), m_device(file.open()) {
        raiseAllocationLimit();
        m_isCutOff = endsTooSoon(*m_device);
        m_reader.setDevice(m_device.get());
        m_reader.setAutoTransform(false);
        m_format = m_reader.format() == "jpg" ? "jpeg" : m_reader.format();
        if (m_format == "tif")
            m_format = "tiff";
    }

    Result<int> pageCount() override {
        Result<int> first = Decoder::pageCount();
        if (!first || m_format != "tiff")
            return first;
        const int count = std::max(1, m_reader.imageCount());
        return count > maxDocumentPages ? Result<int>(tooManyPages()) : count;
    }

    Result<Header> readHeader(int page) override {
        if (page > 1 && (m_format != "tiff" || !m_reader.jumpToImage(page - 1)))
            return noSuchPage(page);
        m_size = m_format.isEmpty() ? QSize() : m_reader.size();
        if (m_size.isEmpty())
            return unreadablePicture(m_file);
        if (m_format.startsWith("svg")) {
            constexpr QSize largestDrawing(4096, 4096);
            const QSize largest = m_size.scaled(largestDrawing, Qt::KeepAspectRatio);
            return Header{largest.expandedTo({1, 1}), m_format, 1, m_size};
        }
        if (m_isCutOff)
            return damagedPicture();
        Header header{m_size, m_format, exifOrientationOf(m_reader.transformation())};
        // Qt reads the orientation of a JPEG or a TIFF, but not that of a PNG or a WebP.
        if (m_format == "png" || m_format == "webp") {
            m_tags = readDisplayTags(m_file);
            header.orientation = m_tags.orientation;
        }
        const QSizeF stated = statedDotsPerInch(*m_file.open(), m_format);
        return atResolution(
            header, stated.isEmpty() ? QSizeF(m_tags.dotsPerInch, m_tags.dotsPerInch) : stated);
    }

    Result<QImage> read(QSize wanted) override {
        if (scalesAsItReads() && !wanted.isEmpty() && wanted != m_size)
            m_reader.setScaledSize(wanted);
        QImage image = m_reader.read();
        if (image.isNull())
            return unreadablePicture(m_file);
        if (m_format == "png" && image.format() == QImage::Format_RGBA64)
            repairColorKey(image, m_file.open()->readAll());
        return withProfile(std::move(image), m_tags.profile);
    }

    [[nodiscard]] qint64 memoryNeeded(QSize wanted) const override {
        if (m_format.startsWith("svg"))
            return pixelsIn(wanted) * 4;
        const int bits = QImage::toPixelFormat(m_reader.imageFormat()).bitsPerPixel();
        return pixelsIn(m_size) * std::max(4, bits / 8);
    }

private:
    [[nodiscard]] bool scalesAsItReads() const {
        return m_format == "jpeg" || m_format.startsWith("svg");
    }

    PictureFile m_file;
    std::unique_ptr<QIODevice> m_device;
    QImageReader m_reader;
    QByteArray m_format;
    QSize m_size;
    DisplayTags m_tags;
    bool m_isCutOff = false;
};

} // namespace

std::unique_ptr<Decoder> makeQtDecoder(const PictureFile& file) {
    return std::make_unique<QtDecoder>(file);
}

} // namespace swapgrid
