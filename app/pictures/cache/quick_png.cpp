#include "pictures/cache/quick_png.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

namespace swapgrid {
namespace {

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

} // namespace swapgrid
