#include "pictures/decoders/colors.h"
#include "pictures/decoders/decoder.h"
#include "pictures/decoders/display_tags.h"

#include "pictures/decode.h"
#include "pictures/documents.h"
#include "pictures/formats.h"

#include <QColorSpace>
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

/// Qt reads what there is of a BMP or a GIF and calls it a success, so it has no verdict.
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

Error unreadablePicture(const QString& path) {
    if (path.endsWith(u".tga", Qt::CaseInsensitive)) // Qt knows only uncompressed TGA 2.0
        return {QObject::tr("No decoder for this kind of TGA")};
    return isPictureName(path) ? damagedPicture() : Error{QObject::tr("Not a picture file")};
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
            return unreadablePicture(m_file.path);
        if (m_format.startsWith("svg")) {
            constexpr QSize largestDrawing(4096, 4096);
            const QSize largest = m_size.scaled(largestDrawing, Qt::KeepAspectRatio);
            return Header{largest.expandedTo({1, 1}), m_format, 1, m_size};
        }
        if (m_isCutOff)
            return damagedPicture();
        // Qt reads the orientation of a JPEG or a TIFF, but not that of a PNG or a WebP.
        if (m_format != "png" && m_format != "webp")
            return Header{m_size, m_format, exifOrientationOf(m_reader.transformation())};
        m_tags = readDisplayTags(m_file);
        return Header{m_size, m_format, m_tags.orientation};
    }

    Result<QImage> read(QSize wanted) override {
        if (scalesAsItReads() && !wanted.isEmpty() && wanted != m_size)
            m_reader.setScaledSize(wanted);
        QImage image = m_reader.read();
        if (image.isNull())
            return damagedPicture();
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

    QSizeF points() override {
        // Qt tells a resolution only after decoding, and then makes one up if there was none.
        const auto vips = m_format == "png" ? makeVipsDecoder(m_file) : nullptr;
        return vips && vips->readHeader(1) ? vips->points() : pointsAt(m_size, m_tags.dotsPerInch);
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
