#pragma once

#include "app/pictures/sample_pictures.h"
#include "pictures/cache/quick_png.h"

#include <QList>
#include <QMap>

// TIFF, DNG, PDF and ZIP files for tests, written byte by byte so that no build lacks them.
namespace swapgrid::samples {

inline QByteArray fourBytes(qsizetype number) {
    return twoBytes(number >> 16 & 0xffff) + twoBytes(number & 0xffff);
}

/// The value of a TIFF tag, big-endian.
struct TiffValue {
    int type = 0;
    qsizetype count = 0;
    QByteArray bytes = {};
    /// The tag holds the place of `bytes` in the file, and not the bytes.
    bool isPointer = false;

    static TiffValue shorts(const QList<int>& numbers) {
        TiffValue value{3, numbers.size()};
        for (const int number : numbers)
            value.bytes += twoBytes(number);
        return value;
    }
    static TiffValue longs(const QList<qsizetype>& numbers) {
        TiffValue value{4, numbers.size()};
        for (const qsizetype number : numbers)
            value.bytes += fourBytes(number);
        return value;
    }
    static TiffValue fractions(const QList<int>& wholeNumbers, bool isSigned = false) {
        TiffValue value{isSigned ? 10 : 5, wholeNumbers.size()};
        for (const int number : wholeNumbers)
            value.bytes += fourBytes(number) + fourBytes(1);
        return value;
    }
    static TiffValue text(const QByteArray& text) { return {2, text.size() + 1, text + '\0'}; }
    static TiffValue octets(const QByteArray& bytes) { return {1, bytes.size(), bytes}; }
};

using TiffTags = QMap<int, TiffValue>;

/// Lays a TIFF out as scanners do, with each directory after its data.
class TiffWriter {
public:
    qsizetype addData(const QByteArray& bytes) {
        const qsizetype place = m_file.size();
        m_file += bytes + QByteArray(bytes.size() % 2, '\0');
        return place;
    }

    /// Adds a directory that a tag will point to, and returns its place.
    qsizetype addDirectory(const TiffTags& tags) {
        QByteArray entries = twoBytes(tags.size());
        for (const auto& [tag, value] : tags.asKeyValueRange()) {
            const bool isApart = value.isPointer || value.bytes.size() > 4;
            entries +=
                twoBytes(tag) + twoBytes(value.type) + fourBytes(value.count) +
                (isApart ? fourBytes(addData(value.bytes)) : value.bytes.leftJustified(4, '\0'));
        }
        return addData(entries + fourBytes(0));
    }

    TiffWriter& addPage(const TiffTags& tags) {
        const qsizetype place = addDirectory(tags);
        m_file.replace(m_link, 4, fourBytes(place));
        m_link = m_file.size() - 4;
        return *this;
    }

    [[nodiscard]] const QByteArray& file() const { return m_file; }

private:
    QByteArray m_file = QByteArray::fromHex("4d4d002a00000000");
    qsizetype m_link = 4; // where the place of the next page goes
};

enum TiffColors { TiffGrey = 1, TiffRgb = 2, TiffLab = 8, TiffSensor = 32803 };

/// An uncompressed page in one strip.
inline TiffTags tiffPage(QSize size, TiffColors colors, const QList<int>& bits,
                         const QByteArray& pixels) {
    return {{256, TiffValue::longs({size.width()})},
            {257, TiffValue::longs({size.height()})},
            {258, TiffValue::shorts(bits)},
            {259, TiffValue::shorts({1})},
            {262, TiffValue::shorts({colors})},
            {273, {4, 1, pixels, true}},
            {277, TiffValue::shorts({static_cast<int>(bits.size())})},
            {278, TiffValue::longs({size.height()})},
            {279, TiffValue::longs({pixels.size()})}};
}

inline TiffTags tiffPage(const QImage& image) {
    const QImage rgb = image.convertToFormat(QImage::Format_RGB888);
    QByteArray pixels;
    for (int y = 0; y < rgb.height(); ++y)
        pixels.append(reinterpret_cast<const char*>(rgb.constScanLine(y)),
                      qsizetype{rgb.width()} * 3);
    return tiffPage(image.size(), TiffRgb, {8, 8, 8}, pixels);
}

inline TiffTags withTags(TiffTags tags, const TiffTags& more) {
    tags.insert(more);
    return tags;
}

inline QByteArray tiffOf(const TiffTags& page) {
    return TiffWriter().addPage(page).file();
}

/// A camera's RAW file whose sensor saw `scene`, with a JPEG of `preview` unless that is null.
inline QByteArray dngOf(const QImage& scene, const QImage& preview, int orientation,
                        const TiffTags& exif = {}) {
    QByteArray samples;
    for (int y = 0; y < scene.height(); ++y) {
        for (int x = 0; x < scene.width(); ++x) {
            const QRgb color = scene.pixel(x, y);
            const QList<int> behindFilter{qRed(color), qGreen(color), qBlue(color)};
            samples += twoBytes(qsizetype{behindFilter[x % 2 + y % 2]} * 257);
        }
    }
    TiffWriter writer;
    QList<qsizetype> pictures{writer.addDirectory(
        withTags(tiffPage(scene.size(), TiffSensor, {16}, samples),
                 {{254, TiffValue::longs({0})},
                  {33421, TiffValue::shorts({2, 2})},
                  {33422, TiffValue::octets(QByteArray::fromHex("00010102"))}}))};
    if (!preview.isNull()) {
        pictures.append(writer.addDirectory(
            withTags(tiffPage(preview.size(), TiffRgb, {8, 8, 8}, encoded(preview, "jpg")),
                     {{254, TiffValue::longs({1})},
                      {259, TiffValue::shorts({7})},
                      {262, TiffValue::shorts({6})}})));
    }
    TiffTags first = withTags(tiffPage(flat({8, 8}, Qt::black)),
                              {{254, TiffValue::longs({1})},
                               {271, TiffValue::text("SwapGrid")},
                               {272, TiffValue::text("Pinhole 1")},
                               {274, TiffValue::shorts({orientation})},
                               {330, TiffValue::longs(pictures)},
                               {50706, TiffValue::octets(QByteArray::fromHex("01040000"))},
                               {50728, TiffValue::fractions({1, 1, 1})}});
    if (!exif.isEmpty())
        first.insert(34665, TiffValue::longs({writer.addDirectory(exif)}));
    return writer.addPage(first).file();
}

struct PdfPage {
    QSize points;
    QByteArray content;
    int rotate = 0;
};

inline QByteArray pdfOf(const QList<PdfPage>& pages) {
    const auto number = [](qsizetype value) { return QByteArray::number(value); };
    QByteArrayList objects{"<</Type/Catalog/Pages 2 0 R>>", {}};
    QByteArray kids;
    for (const PdfPage& page : pages) {
        kids += number(objects.size() + 1) + " 0 R ";
        objects.append(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 " + number(page.points.width()) + ' ' +
            number(page.points.height()) + "]/Rotate " + number(page.rotate) +
            "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>/Contents " +
            number(objects.size() + 2) + " 0 R>>");
        objects.append("<</Length " + number(page.content.size()) + ">>\nstream\n" + page.content +
                       "\nendstream");
    }
    objects[1] = "<</Type/Pages/Count " + number(pages.size()) + "/Kids[" + kids + "]>>";
    QByteArray file = "%PDF-1.4\n";
    QByteArray table = "xref\n0 " + number(objects.size() + 1) + "\n0000000000 65535 f \n";
    for (qsizetype index = 0; index < objects.size(); ++index) {
        table += number(file.size()).rightJustified(10, '0') + " 00000 n \n";
        file += number(index + 1) + " 0 obj\n" + objects[index] + "\nendobj\n";
    }
    return file + table + "trailer\n<</Size " + number(objects.size() + 1) +
           "/Root 1 0 R>>\nstartxref\n" + number(file.size()) + "\n%%EOF\n";
}

/// A4 pages of fifty lines.
inline QByteArray pdfOfText(int count) {
    QList<PdfPage> pages;
    for (int page = 1; page <= count; ++page) {
        const QByteArray line = "(Page " + QByteArray::number(page) +
                                QByteArray(" has words to draw,").repeated(4) + ") ' ";
        pages.append({{595, 842}, "BT /F 11 Tf 14 TL 60 790 Td " + line.repeated(50) + "ET"});
    }
    return pdfOf(pages);
}

struct ZipMember {
    QByteArray name;
    QByteArray bytes;
    /// The unpacked size that the archive states, if not the true one.
    qsizetype statedSize = -1;
};

inline QByteArray zipOf(const QList<ZipMember>& members) {
    const auto reversed = [](QByteArray bytes) {
        std::ranges::reverse(bytes);
        return bytes;
    };
    const auto two = [&](qsizetype number) { return reversed(twoBytes(number)); };
    const auto four = [&](qsizetype number) { return reversed(fourBytes(number)); };
    QByteArray file;
    QByteArray directory;
    for (const ZipMember& member : members) {
        // qCompress() wraps the deflated data in a size, a header and a checksum.
        const QByteArray packed = qCompress(member.bytes).mid(6).chopped(4);
        const QByteArray checksum = reversed(pngChunk({}, member.bytes).right(4));
        const QByteArray facts =
            two(20) + two(0x0800) + two(8) + four(0) + checksum + four(packed.size()) +
            four(member.statedSize < 0 ? member.bytes.size() : member.statedSize) +
            two(member.name.size()) + two(0);
        directory +=
            "PK\1\2" + two(20) + facts + QByteArray(10, '\0') + four(file.size()) + member.name;
        file += "PK\3\4" + facts + member.name + packed;
    }
    return file + directory + "PK\5\6" + four(0) + two(members.size()) + two(members.size()) +
           four(directory.size()) + four(file.size()) + two(0);
}

} // namespace swapgrid::samples
