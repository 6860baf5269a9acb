#pragma once

#include <QBuffer>
#include <QColor>
#include <QColorSpace>
#include <QDataStream>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QtEndian>

#include <bit>
#include <cstdlib>
#include <vector>

// Pictures for tests, including kinds that Qt cannot write.
namespace swapgrid::samples {

inline QImage flat(QSize size, const QColor& color, QImage::Format format = QImage::Format_RGB32) {
    QImage image(size, format);
    image.fill(color);
    return image;
}

/// Red and green above, blue and white below.
inline QImage quarters(QSize size) {
    QImage image = flat(size, Qt::white);
    QPainter painter(&image);
    const QRect quarter({}, size / 2);
    painter.fillRect(quarter, Qt::red);
    painter.fillRect(quarter.translated(quarter.width(), 0), Qt::green);
    painter.fillRect(quarter.translated(0, quarter.height()), Qt::blue);
    painter.end();
    return image;
}

inline QByteArray encoded(const QImage& image, const char* format) {
    QByteArray bytes;
    QBuffer buffer(&bytes);
    image.save(&buffer, format, 90);
    return bytes;
}

/// Makes the folders above the file too, and returns its path.
inline QString saved(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

inline bool isNear(const QColor& a, const QColor& b, int tolerance = 12) {
    return std::abs(a.red() - b.red()) <= tolerance &&
           std::abs(a.green() - b.green()) <= tolerance &&
           std::abs(a.blue() - b.blue()) <= tolerance &&
           std::abs(a.alpha() - b.alpha()) <= tolerance;
}

inline QColor middleOf(const QImage& image) {
    return image.isNull() ? QColor(Qt::transparent) : image.pixelColor(image.rect().center());
}

inline QByteArray twoBytes(qsizetype number) {
    return QByteArray(1, static_cast<char>(number >> 8)) + static_cast<char>(number);
}

inline QByteArray jpegSegment(int marker, const QByteArray& body) {
    return twoBytes(0xff00 + marker) + twoBytes(body.size() + 2) + body;
}

struct Exif {
    int orientation = 1;
    QByteArray taken = "0000:00:00 00:00:00";
    QByteArray hundredths = "00";
    QByteArray preview = {};
};

/// Big-endian, and without the name that a JPEG puts before it.
inline QByteArray exifData(const Exif& exif) {
    enum Type : quint16 { Text = 2, Short = 3, Long = 4 };
    constexpr quint32 photoTags = 38;
    constexpr quint32 previewTags = 68;
    constexpr quint32 takenText = 98;
    QByteArray tiff;
    QDataStream out(&tiff, QIODevice::WriteOnly);
    const auto tag = [&out](quint16 number, Type type, quint32 count, qsizetype value) {
        out << number << type << count << static_cast<quint32>(value);
    };
    out << quint32{0x4d4d002a} << quint32{8} << quint16{2};
    tag(0x0112, Short, 1, exif.orientation << 16);
    tag(0x8769, Long, 1, photoTags);
    out << (exif.preview.isEmpty() ? 0 : previewTags) << quint16{2};
    tag(0x9003, Text, 20, takenText);
    tag(0x9291, Text, 3, exif.hundredths[0] << 24 | exif.hundredths[1] << 16);
    out << quint32{0} << quint16{2};
    tag(0x0201, Long, 1, takenText + 20);
    tag(0x0202, Long, 1, exif.preview.size());
    out << quint32{0};
    return tiff + exif.taken + '\0' + exif.preview;
}

inline QByteArray withExif(QByteArray jpeg, const Exif& exif) {
    return jpeg.insert(2, jpegSegment(0xe1, QByteArray("Exif\0\0", 6) + exifData(exif)));
}

/// An ICC profile for "CMYK" or "RGB ", made of a look-up table: the picture is white where its
/// first channel is 0, and a middle grey where that is full, but for the one corner that is black.
inline QByteArray tableProfile(const QByteArray& space) {
    const int channels = space == "CMYK" ? 4 : 3;
    const auto word = [](qsizetype number) {
        return twoBytes(number >> 16) + twoBytes(number & 0xffff);
    };
    QByteArray ramp;
    for (int level = 0; level < 256; ++level)
        ramp += static_cast<char>(level);
    const QByteArray white = word(0xf6d6) + word(0x10000) + word(0xd32d);
    const QByteArray one = word(0x10000);
    const QByteArray zeros(12, 0);
    const int corners = 1 << (channels - 1);
    QByteArray colors =
        QByteArray("\xff\x80\x80").repeated(corners) + QByteArray("\x89\x80\x80").repeated(corners);
    colors[channels == 4 ? colors.size() - 3 : 0] = 0;
    const QByteArray table = "mft1" + word(0) + word(channels << 24 | 3 << 16 | 2 << 8) + one +
                             zeros + one + zeros + one + ramp.repeated(channels) + colors +
                             ramp.repeated(3);
    const QByteArray tags = word(2) + "wtpt" + word(156) + word(20) + "A2B0" + word(176) +
                            word(table.size()) + "XYZ " + word(0) + white + table;
    const QByteArray header = word(128 + tags.size()) + word(0) + word(0x02100000) + "scnr" +
                              space + "Lab " + zeros + "acsp" + QByteArray(28, 0) + white;
    return header.leftJustified(128, 0) + tags;
}

inline QByteArray withProfile(QByteArray jpeg, const QByteArray& profile) {
    return jpeg.insert(2, jpegSegment(0xe2, QByteArray("ICC_PROFILE\0\1\1", 14) + profile));
}

/// A CMYK TIFF of one colour, with its inks together or in four planes; 0 is no ink.
inline QByteArray flatCmykTiff(const QByteArray& inks, int bits, bool isPlanar,
                               const QByteArray& profile) {
    enum Type : quint16 { Short = 3, Long = 4, Bytes = 7 };
    constexpr qsizetype side = 64;
    QByteArray pixels;
    for (const char ink : inks)
        pixels += QByteArray(bits / 8 * (isPlanar ? side * side : 1), ink);
    pixels = pixels.repeated(isPlanar ? 1 : side * side);

    const int strips = isPlanar ? 4 : 1;
    const qsizetype stripBytes = pixels.size() / strips;
    const qsizetype listsAt = 8 + pixels.size();
    const qsizetype profileAt = listsAt + 32;
    QByteArray tiff;
    QDataStream out(&tiff, QIODevice::WriteOnly);
    out << quint32{0x4d4d002a} << static_cast<quint32>(profileAt + profile.size());
    out.writeRawData(pixels.constData(), static_cast<int>(pixels.size()));
    for (int entry = 0; entry < 8; ++entry)
        out << static_cast<quint32>(entry < 4 ? 8 + entry * stripBytes : stripBytes);
    out.writeRawData(profile.constData(), static_cast<int>(profile.size()));
    const auto tag = [&out](quint16 number, Type type, qsizetype count, qsizetype value) {
        out << number << type << static_cast<quint32>(count)
            << static_cast<quint32>(type == Short ? value << 16 : value);
    };
    out << static_cast<quint16>(profile.isEmpty() ? 8 : 9);
    tag(256, Short, 1, side);
    tag(257, Short, 1, side);
    tag(258, Short, 1, bits);
    tag(262, Short, 1, 5); // inks
    tag(273, Long, strips, isPlanar ? listsAt : 8);
    tag(277, Short, 1, 4); // samples to a pixel
    tag(279, Long, strips, isPlanar ? listsAt + 16 : stripBytes);
    tag(284, Short, 1, isPlanar ? 2 : 1);
    if (!profile.isEmpty())
        tag(34675, Bytes, profile.size(), profileAt);
    out << quint32{0};
    return tiff;
}

inline QByteArray riffChunk(const QByteArray& name, const QByteArray& data) {
    QByteArray size(4, '\0');
    qToLittleEndian(static_cast<quint32>(data.size()), size.data());
    return name + size + data + QByteArray(data.size() % 2, '\0');
}

inline QByteArray webpWithExif(const QImage& image, const Exif& exif) {
    constexpr int riffHeaderBytes = 12;
    constexpr int flagsAt = 8;
    constexpr char hasExif = 0x08;
    // A colour profile makes Qt write the extended header, which holds the flags.
    QImage profiled = image;
    profiled.setColorSpace(QColorSpace::SRgb);
    QByteArray chunks = encoded(profiled, "webp").mid(riffHeaderBytes);
    chunks[flagsAt] |= hasExif;
    return riffChunk("RIFF", "WEBP" + chunks + riffChunk("EXIF", exifData(exif)));
}

/// All blocks alike: the first states each channel's level, and the rest are runs of zero bits.
inline QByteArray flatJpegData(QSize size, const std::vector<int>& levels) {
    QByteArray bits;
    for (const int level : levels) {
        const int step = level - 128;
        const auto width = static_cast<int>(std::bit_width(static_cast<unsigned>(std::abs(step))));
        const int value = step < 0 ? step + (1 << width) - 1 : step;
        bits += QByteArray::number(width, 2).rightJustified(4, '0') +
                QByteArray::number(value, 2).rightJustified(width, '0', true) + '0';
    }
    QByteArray data;
    for (qsizetype at = 0; at < bits.size(); at += 8)
        data += static_cast<char>(bits.mid(at, 8).leftJustified(8, '0').toInt(nullptr, 2));
    const qsizetype blocks = qsizetype{size.width() / 8 + 1} * (size.height() / 8 + 1);
    return data.replace("\xff", QByteArray("\xff\0", 2)) +
           QByteArray(blocks * std::ssize(levels) * 5 / 8, '\0');
}

/// A JPEG of one colour and any size, made without its pixels: grey for one level, and CMYK as
/// Photoshop stores it (255 is no ink) for four.
inline QByteArray flatJpeg(QSize size, const std::vector<int>& levels) {
    const QByteArray count(1, static_cast<char>(levels.size()));
    QByteArray frame = '\x08' + twoBytes(size.height()) + twoBytes(size.width()) + count;
    QByteArray scan = count;
    for (char channel = 1; channel <= count[0]; ++channel) {
        frame += channel + QByteArray::fromHex("1100");
        scan += channel + QByteArray::fromHex("00");
    }
    return twoBytes(0xffd8) + jpegSegment(0xee, "Adobe" + QByteArray::fromHex("00640000000000")) +
           jpegSegment(0xdb, '\0' + QByteArray(64, '\x08')) + jpegSegment(0xc0, frame) +
           jpegSegment(0xc4, QByteArray::fromHex(
                                 "00 00000009 00000000 00000000 00000000 000102030405060708")) +
           jpegSegment(0xc4, QByteArray::fromHex("10 01000000 00000000 00000000 00000000 00")) +
           jpegSegment(0xda, scan + QByteArray::fromHex("003f00")) + flatJpegData(size, levels) +
           twoBytes(0xffd9);
}

} // namespace swapgrid::samples
