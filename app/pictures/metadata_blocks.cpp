// Changes the blocks of metadata in a picture file and copies every other byte. Exiv2 rewrites a
// whole file, which breaks the offsets of a second picture in it, and passes on what it does not
// know.

#include "pictures/cache/quick_png.h"
#include "pictures/metadata.h"

#include <QObject>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <vector>

namespace swapgrid {
namespace {

constexpr QByteArrayView exifMark("Exif\0\0", 6);
constexpr QByteArrayView xmpMark("http://ns.adobe.com/xap/1.0/\0", 29);
constexpr QByteArrayView photoshopMark("Photoshop 3.0\0", 14);
constexpr QByteArrayView secondPicturesMark("MPF\0", 4);
constexpr int orientationTag = 274;

enum JpegMarker { App0 = 0xe0, App1 = 0xe1, App2 = 0xe2, App13 = 0xed, App14 = 0xee, App15 = 0xef };

/// The number of `size` bytes at `at`; 0 if they are not all there.
qint64 numberAt(QByteArrayView bytes, qint64 at, int size, bool isBigEndian = true) {
    qint64 number = 0;
    for (int i = 0; i < size && at >= 0 && at + size <= bytes.size(); ++i)
        number = number << 8 | static_cast<uchar>(bytes[at + (isBigEndian ? i : size - 1 - i)]);
    return number;
}

QByteArray bytesOfNumber(qint64 number, int size, bool isBigEndian = true) {
    QByteArray bytes(size, '\0');
    for (int i = 0; i < size; ++i, number >>= 8)
        bytes[isBigEndian ? size - 1 - i : i] = static_cast<char>(number & 0xff);
    return bytes;
}

/// The first directory of a block that is laid out as a TIFF, as Exif and MPF are.
struct TagBlock {
    static constexpr qint64 entrySize = 12;
    static constexpr qint64 valueOffset = 8;

    QByteArray bytes = QByteArray::fromHex("4d4d002a00000008000000000000"); // no entries

    [[nodiscard]] bool isBigEndian() const { return bytes.startsWith('M'); }
    [[nodiscard]] qint64 number(qint64 at, int size) const {
        return numberAt(bytes, at, size, isBigEndian());
    }
    [[nodiscard]] QByteArray encoded(qint64 value, int size) const {
        return bytesOfNumber(value, size, isBigEndian());
    }
    void setNumber(qint64 at, int size, qint64 value) {
        if (at + size <= bytes.size())
            bytes.replace(at, size, encoded(value, size));
    }

    [[nodiscard]] qint64 firstEntry() const { return number(4, 4) + 2; }
    [[nodiscard]] qint64 count() const { return number(firstEntry() - 2, 2); }
    [[nodiscard]] qint64 endOfEntries() const { return firstEntry() + count() * entrySize; }
    [[nodiscard]] bool isValid() const {
        return number(2, 2) == 42 && endOfEntries() <= bytes.size();
    }
    /// Where the tag's entry starts, or -1.
    [[nodiscard]] qint64 find(int tag) const {
        for (qint64 at = firstEntry(); isValid() && at < endOfEntries(); at += entrySize) {
            if (number(at, 2) == tag)
                return at;
        }
        return -1;
    }

    [[nodiscard]] int orientation() const {
        constexpr int longType = 4;
        const qint64 at = find(orientationTag);
        const int size = number(at + 2, 2) == longType ? 4 : 2;
        return at < 0 ? 1 : static_cast<int>(number(at + valueOffset, size) & 0xff);
    }

    /// A directory that must grow is written anew at the end, so that no offset changes.
    void setOrientation(int value) {
        const QByteArray entry = encoded(orientationTag, 2) + encoded(3, 2) + encoded(1, 4) +
                                 encoded(value, 2) + encoded(0, 2);
        if (const qint64 at = find(orientationTag); at >= 0) {
            bytes.replace(at, entrySize, entry);
            return;
        }
        qint64 place = firstEntry();
        while (place < endOfEntries() && number(place, 2) < orientationTag)
            place += entrySize;
        const QByteArray directory =
            encoded(count() + 1, 2) + bytes.mid(firstEntry(), place - firstEntry()) + entry +
            bytes.mid(place, endOfEntries() - place) + encoded(number(endOfEntries(), 4), 4);
        bytes.append(bytes.size() % 2, '\0');
        setNumber(4, 4, bytes.size());
        bytes += directory;
    }
};

/// Empty if nothing of the block is left.
QByteArray placelessExif(const QByteArray& exif) {
    QByteArray kept = exifWithoutLocation(exif);
    const int orientation = TagBlock{exif}.orientation();
    if (!kept.isEmpty() || orientation == 1)
        return kept;
    TagBlock bare;
    bare.setOrientation(orientation);
    return bare.bytes;
}

/// Photoshop's resources can hold a preview and copies of Exif and XMP, so only IPTC's are kept.
QByteArray placelessPhotoshop(const QByteArray& resources) {
    constexpr QByteArrayView iptcHead("8BIM\x04\x04\0\0", 8);
    constexpr std::array places{0x21a, 0x21b, 0x25a, 0x25c, 0x25f, 0x264, 0x265, 0x2ca};
    constexpr int headSize = 5; // a marker, the record and the dataset, and the length
    const qsizetype start = resources.indexOf(iptcHead);
    if (start < 0)
        return {};
    const QByteArray sets = resources.mid(start + 12, numberAt(resources, start + 8, 4));
    QByteArray kept;
    for (qint64 at = 0; numberAt(sets, at, 1) == 0x1c;) {
        const qint64 size = headSize + numberAt(sets, at + 3, 2);
        if (std::ranges::find(places, numberAt(sets, at + 1, 2)) == places.end())
            kept += sets.mid(at, size);
        at += size;
    }
    return iptcHead.toByteArray() + bytesOfNumber(kept.size(), 4) + kept +
           QByteArray(kept.size() % 2, '\0');
}

bool mentionsCoordinates(QByteArrayView text) {
    static const QRegularExpression words(QStringLiteral("gps|latitude|longitude|location"),
                                          QRegularExpression::CaseInsensitiveOption);
    return words.match(QString::fromLatin1(text)).hasMatch();
}

struct JpegSegment {
    int marker = 0;
    qsizetype start = 0;
    QByteArrayView data; ///< after the marker and the length

    [[nodiscard]] qsizetype size() const { return data.size() + 4; }
    [[nodiscard]] bool is(int wanted, QByteArrayView mark) const {
        return marker == wanted && data.startsWith(mark);
    }
    [[nodiscard]] QByteArray after(QByteArrayView mark) const {
        return data.sliced(mark.size()).toByteArray();
    }
};

struct JpegParts {
    std::vector<JpegSegment> metadata; ///< the application segments and the comments
    qsizetype end = 0;                 ///< of the first picture; a trailer may follow
};

constexpr int jpegComment = 0xfe;

JpegParts partsOfJpeg(QByteArrayView jpeg) {
    JpegParts parts{{}, jpeg.size()};
    for (qsizetype at = jpeg.indexOf('\xff', 2); at >= 0; at = jpeg.indexOf('\xff', at)) {
        const auto marker = static_cast<int>(numberAt(jpeg, at + 1, 1));
        if (marker == 0xd9) {
            parts.end = at + 2;
            break;
        }
        // Padding, an escaped byte of the picture's data, or a marker that stands alone.
        if (marker == 0xff || marker < 0xc0 || (marker >= 0xd0 && marker <= 0xd8)) {
            ++at;
            continue;
        }
        const qint64 length = std::max<qint64>(2, numberAt(jpeg, at + 2, 2));
        if (at + 2 + length > jpeg.size()) {
            parts.end = at;
            break;
        }
        if ((marker >= App0 && marker <= App15) || marker == jpegComment)
            parts.metadata.push_back({marker, at, jpeg.sliced(at + 4, length - 2)});
        at += 2 + length;
    }
    return parts;
}

/// Empty if there is no content, or more than a segment holds.
QByteArray newJpegSegment(int marker, QByteArrayView mark, const QByteArray& content) {
    const qsizetype length = 2 + mark.size() + content.size();
    if (content.isEmpty() || length > 0xffff)
        return {};
    return bytesOfNumber(0xff00 | marker, 2) + bytesOfNumber(length, 2) + mark.toByteArray() +
           content;
}

/// The segment without any location. Empty for an unknown kind, which could hold anything.
QByteArray placelessSegment(const JpegSegment& segment) {
    const auto keeping = [&segment](QByteArrayView mark, const auto& clean) {
        return newJpegSegment(segment.marker, mark, clean(segment.after(mark)));
    };
    if (segment.is(App1, exifMark))
        return keeping(exifMark, placelessExif);
    if (segment.is(App1, xmpMark))
        return keeping(xmpMark, xmpWithoutLocation);
    if (segment.is(App13, photoshopMark))
        return keeping(photoshopMark, placelessPhotoshop);
    const bool isKept = segment.is(App0, "JFIF") || segment.is(App2, "ICC_PROFILE") ||
                        segment.is(App14, "Adobe") ||
                        (segment.marker == jpegComment && !mentionsCoordinates(segment.data));
    return isKept ? newJpegSegment(segment.marker, {}, segment.data.toByteArray()) : QByteArray();
}

QByteArray placelessJpeg(QByteArray jpeg) {
    const JpegParts parts = partsOfJpeg(jpeg);
    QByteArray head;
    qsizetype done = 0;
    for (const JpegSegment& segment : parts.metadata) {
        head += jpeg.mid(done, segment.start - done) + placelessSegment(segment);
        done = segment.start + segment.size();
    }
    jpeg.truncate(parts.end);
    return std::move(jpeg.replace(0, done, head));
}

/// The chunk without any location; empty if it is to be dropped.
QByteArray placelessPngChunk(const QByteArray& chunk) {
    static const QByteArrayList harmless =
        QByteArray("IHDR PLTE IDAT IEND tRNS cHRM gAMA iCCP sBIT sRGB cICP mDCV cLLI bKGD hIST "
                   "pHYs sPLT tIME acTL fcTL fdAT")
            .split(' ');
    constexpr QByteArrayView xmpHead("XML:com.adobe.xmp\0\0\0\0\0", 22);
    const QByteArray name = chunk.mid(4, 4);
    if (harmless.contains(name))
        return chunk;
    const QByteArray data = chunk.mid(8, chunk.size() - 12);
    const auto holding = [&name](QByteArrayView head, const QByteArray& content) {
        return content.isEmpty() ? content : pngChunk(name, head.toByteArray() + content);
    };
    if (name == "eXIf")
        return holding({}, placelessExif(data));
    if (name == "iTXt" && data.startsWith(xmpHead))
        return holding(xmpHead, xmpWithoutLocation(data.mid(xmpHead.size())));
    // Keep texts only under these keywords: any other can hold a whole block of Exif, XMP or IPTC.
    static const QByteArrayList keywords{"Title", "Author", "Copyright", "Creation Time",
                                         "Software"};
    const bool isText = name == "tEXt" || name == "zTXt" || name == "iTXt";
    return isText && keywords.contains(data.left(data.indexOf('\0'))) ? chunk : QByteArray();
}

QByteArray placelessPng(const QByteArray& png) {
    QByteArray kept = png.left(8);
    for (qint64 at = 8; at + 12 <= png.size();) {
        const QByteArray chunk = png.mid(at, 12 + numberAt(png, at, 4));
        kept += placelessPngChunk(chunk);
        at = chunk.mid(4, 4) == "IEND" ? png.size() : at + chunk.size();
    }
    return kept;
}

QByteArray placelessWebp(const QByteArray& webp) {
    static const QByteArrayList harmless{"VP8 ", "VP8L", "VP8X", "ALPH", "ANIM", "ANMF", "ICCP"};
    enum Flag { HasXmp = 0x04, HasExif = 0x08 };
    const qint64 end = std::min<qint64>(webp.size(), 8 + numberAt(webp, 4, 4, false));
    QByteArray chunks;
    int flags = 0;
    for (qint64 at = 12; at + 8 <= end;) {
        const QByteArray name = webp.mid(at, 4);
        QByteArray data = webp.mid(at + 8, numberAt(webp, at + 4, 4, false));
        at += 8 + data.size() + data.size() % 2;
        if (name == "EXIF")
            data = placelessExif(data.startsWith(exifMark) ? data.mid(exifMark.size()) : data);
        else if (name == "XMP ")
            data = xmpWithoutLocation(data);
        else if (!harmless.contains(name))
            continue;
        if (data.isEmpty())
            continue;
        flags |= (name == "EXIF" ? HasExif : 0) | (name == "XMP " ? HasXmp : 0);
        chunks += name + bytesOfNumber(data.size(), 4, false) + data;
        chunks.append(data.size() % 2, '\0');
    }
    if (chunks.startsWith("VP8X"))
        chunks[8] = static_cast<char>((chunks.at(8) & ~(HasXmp | HasExif)) | flags);
    return "RIFF" + bytesOfNumber(4 + chunks.size(), 4, false) + "WEBP" + chunks;
}

/// A GIF holds its XMP as plain text that ends in a fixed run of bytes, so spaces can replace it.
QByteArray placelessGif(QByteArray gif) {
    constexpr QByteArrayView head("\x21\xff\x0bXMP DataXMP");
    const qsizetype start = gif.indexOf(head) + head.size();
    const qsizetype size = gif.indexOf("\x01\xff\xfe", start) - start;
    if (start < head.size() || size < 0)
        return gif;
    const QByteArray kept = xmpWithoutLocation(gif.mid(start, size));
    return gif.replace(start, size, (kept.size() > size ? QByteArray() : kept).leftJustified(size));
}

void setXmpOrientation(QByteArray& jpeg, const JpegSegment& xmp, int orientation) {
    static const QRegularExpression tag(QStringLiteral(R"(tiff:Orientation(?:=["']|>)(\d))"));
    if (const auto match = tag.match(QString::fromLatin1(xmp.data)); match.hasMatch())
        jpeg[xmp.start + 4 + match.capturedStart(1)] = static_cast<char>('0' + orientation);
}

/// Updates the first picture's size in the MPF index. The other pictures' offsets are relative to
/// the index, which follows the Exif block, so they stay right.
void growFirstPicture(QByteArray& jpeg, const JpegSegment& index, qint64 growth) {
    constexpr int entriesTag = 0xb002;
    TagBlock block{index.after(secondPicturesMark)};
    if (const qint64 entry = block.find(entriesTag); entry >= 0) {
        const qint64 size = block.number(entry + TagBlock::valueOffset, 4) + 4;
        block.setNumber(size, 4, block.number(size, 4) + growth);
        jpeg.replace(index.start + 4 + secondPicturesMark.size(), block.bytes.size(), block.bytes);
    }
}

} // namespace

QByteArray withoutLocation(QByteArray file) {
    if (file.startsWith("\xff\xd8"))
        return placelessJpeg(std::move(file));
    if (file.startsWith("\x89PNG"))
        return placelessPng(file);
    if (file.startsWith("RIFF"))
        return placelessWebp(file);
    return file.startsWith("GIF") ? placelessGif(std::move(file)) : file;
}

Result<QByteArray> withRotatedOrientation(const QByteArray& jpeg, int degrees) {
    if (!jpeg.startsWith("\xff\xd8"))
        return Error{QObject::tr("Not a picture file")};
    const std::vector<JpegSegment> segments = partsOfJpeg(jpeg).metadata;
    const auto old = std::ranges::find_if(
        segments, [](const JpegSegment& segment) { return segment.is(App1, exifMark); });
    qsizetype start = 2;
    qsizetype oldSize = 0;
    TagBlock exif;
    if (old != segments.end()) {
        start = old->start;
        oldSize = old->size();
        if (const TagBlock found{old->after(exifMark)}; found.isValid())
            exif = found;
    } else if (!segments.empty() && segments.front().marker == App0) {
        start = segments.front().start + segments.front().size();
    }
    const int orientation = rotatedOrientation(exif.orientation(), degrees);
    exif.setOrientation(orientation);
    const QByteArray changed = newJpegSegment(App1, exifMark, exif.bytes);
    if (changed.isEmpty())
        return Error{QObject::tr("Its metadata has no room for an orientation")};

    QByteArray rotated = jpeg;
    for (const JpegSegment& segment : segments) {
        if (segment.is(App1, xmpMark))
            setXmpOrientation(rotated, segment, orientation);
        else if (segment.is(App2, secondPicturesMark))
            growFirstPicture(rotated, segment, changed.size() - oldSize);
    }
    return rotated.replace(start, oldSize, changed);
}

} // namespace swapgrid
