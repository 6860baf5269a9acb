#include "pictures/png.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

namespace swapgrid {
namespace {

constexpr int pngSignatureBytes = 8;
/// A chunk's length, name and checksum.
constexpr int pngFrameBytes = 12;

QByteArray bigEndianBytes(quint32 number) {
    QByteArray bytes(4, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

quint32 pngChecksum(const QByteArray& bytes) {
    static constexpr std::array steps = [] {
        std::array<quint32, 256> table{};
        std::iota(table.begin(), table.end(), 0U);
        for (quint32& step : table) {
            for (int bit = 0; bit < 8; ++bit)
                step = (step >> 1) ^ ((step & 1) != 0 ? 0xedb88320 : 0);
        }
        return table;
    }();
    quint32 sum = 0xffffffff;
    for (const char byte : bytes)
        sum = steps[static_cast<quint8>(sum ^ static_cast<quint8>(byte))] ^ (sum >> 8);
    return ~sum;
}

} // namespace

std::optional<PngChunk> findPngChunk(QIODevice& file, QByteArrayView name, qint64 mostBytes) {
    constexpr int mostChunks = 100'000;
    qint64 start = pngSignatureBytes;
    for (int chunk = 0; chunk < mostChunks && file.seek(start); ++chunk) {
        const QByteArray head = file.read(8);
        if (head.size() < 8)
            break;
        const qint64 size = qFromBigEndian<quint32>(head.constData());
        if (head.endsWith(name))
            return PngChunk{start, file.read(std::min(size, mostBytes))};
        start += size + pngFrameBytes;
    }
    return std::nullopt;
}

QByteArray pngChunk(QByteArrayView name, const QByteArray& data) {
    const QByteArray named = name.toByteArray() + data;
    return bigEndianBytes(static_cast<quint32>(data.size())) + named +
           bigEndianBytes(pngChecksum(named));
}

QByteArray quickPng(const QImage& image, const QByteArray& chunks) {
    constexpr char minusRowAbove = 2;
    const bool hasAlpha = image.hasAlphaChannel();
    const QImage pixels =
        image.convertToFormat(hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
    const qsizetype rowBytes = qsizetype{pixels.width()} * pixels.depth() / 8;
    const QByteArray zeros(rowBytes, '\0');
    QByteArray rows((rowBytes + 1) * pixels.height(), minusRowAbove);
    const auto* above = reinterpret_cast<const uchar*>(zeros.constData());
    for (int y = 0; y < pixels.height(); ++y) {
        const uchar* row = pixels.constScanLine(y);
        std::transform(row, row + rowBytes, above,
                       reinterpret_cast<uchar*>(rows.data()) + y * (rowBytes + 1) + 1,
                       std::minus<uchar>());
        above = row;
    }
    const QByteArray header = bigEndianBytes(pixels.width()) + bigEndianBytes(pixels.height()) +
                              QByteArray::fromHex(hasAlpha ? "0806000000" : "0802000000");
    // qCompress() puts the size in four bytes before zlib's stream.
    return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", header) + chunks +
           pngChunk("IDAT", qCompress(rows, 1).mid(4)) + pngChunk("IEND", {});
}

std::optional<QImage> readColorKeyedPng(QIODevice& file) {
    constexpr int keyBytes = 6;
    const qint64 position = file.pos();
    const std::optional<PngChunk> header = findPngChunk(file, "IHDR", 10);
    const bool isDeepRgb = header && header->data.endsWith("\x10\x02");
    const auto key = isDeepRgb ? findPngChunk(file, "tRNS", keyBytes) : std::nullopt;
    if (!key || key->data.size() != keyBytes) {
        file.seek(position);
        return std::nullopt;
    }
    file.seek(0);
    QImage image =
        QImage::fromData(file.readAll().remove(key->start, keyBytes + pngFrameBytes), "png");
    image.convertTo(QImage::Format_RGBA64);
    const auto channel = [&key](qsizetype index) {
        return qFromBigEndian<quint16>(key->data.constData() + 2 * index);
    };
    const QRgba64 clear = qRgba64(channel(0), channel(1), channel(2), 0xffff);
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgba64*>(image.scanLine(y));
        std::replace(line, line + image.width(), clear, qRgba64(0));
    }
    return image;
}

} // namespace swapgrid
