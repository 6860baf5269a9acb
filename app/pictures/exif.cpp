#include "pictures/exif.h"

#include <QObject>

#ifdef SWAPGRID_HAS_LIBEXIF

#include "pictures/jpeg.h"
#include "pictures/png.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <libexif/exif-data.h>

#include <algorithm>
#include <memory>

namespace swapgrid {
namespace {

using ExifPtr = std::unique_ptr<ExifData, decltype(&exif_data_unref)>;

/// libexif reads no further into a block.
constexpr qint64 largestExif = 0xfffe;

ExifPtr parsedExif(const QByteArray& block) {
    ExifPtr data(block.isEmpty() ? nullptr : exif_data_new(), exif_data_unref);
    if (data) {
        // Following the specification means making up the tags that a file lacks.
        exif_data_unset_option(data.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
        exif_data_load_data(data.get(), reinterpret_cast<const uchar*>(block.constData()),
                            static_cast<unsigned>(block.size()));
    }
    return data;
}

QByteArray withExifName(const QByteArray& tiff) {
    const QByteArray name("Exif\0\0", 6);
    return tiff.isEmpty() || tiff.startsWith(name) ? tiff : name + tiff;
}

QByteArray webpExif(QFile& file) {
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

QByteArray exifBlock(QFile& file) {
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

QString exifText(const ExifData& data, ExifTag tag) {
    const ExifEntry* entry = exif_content_get_entry(data.ifd[EXIF_IFD_EXIF], tag);
    if (!entry || !entry->data)
        return {};
    const auto* text = reinterpret_cast<const char*>(entry->data);
    return QString::fromLatin1(text, static_cast<qsizetype>(qstrnlen(text, entry->size))).trimmed();
}

QDateTime exifTime(const ExifData& data, ExifTag seconds, ExifTag fraction) {
    // "2024:05:31 18:04:59", though some programs write other separators.
    const QString text = exifText(data, seconds);
    const auto part = [&text](int at, int size) { return text.mid(at, size).toInt(); };
    const QDate date(part(0, 4), part(5, 2), part(8, 2));
    const int milliseconds = exifText(data, fraction).leftJustified(3, u'0', true).toInt();
    const QTime time(part(11, 2), part(14, 2), part(17, 2), milliseconds);
    return date.isValid() && time.isValid() ? QDateTime(date, time) : QDateTime();
}

} // namespace

QString missingExifFeatures() {
    return {};
}

QDateTime captureTime(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const ExifPtr data = parsedExif(exifBlock(file));
    if (!data)
        return {};
    const QDateTime taken =
        exifTime(*data, EXIF_TAG_DATE_TIME_ORIGINAL, EXIF_TAG_SUB_SEC_TIME_ORIGINAL);
    return taken.isValid()
               ? taken
               : exifTime(*data, EXIF_TAG_DATE_TIME_DIGITIZED, EXIF_TAG_SUB_SEC_TIME_DIGITIZED);
}

QByteArray embeddedPreview(const QByteArray& exif) {
    const ExifPtr data = parsedExif(exif);
    if (!data || !data->data)
        return {};
    return {reinterpret_cast<const char*>(data->data), static_cast<qsizetype>(data->size)};
}

} // namespace swapgrid

#else

namespace swapgrid {

QString missingExifFeatures() {
    return QObject::tr("This copy of SwapGrid was built without libexif, so it cannot sort by "
                       "capture time or use the previews embedded in photos.");
}

QDateTime captureTime(const QString& /*path*/) {
    return {};
}

QByteArray embeddedPreview(const QByteArray& /*exif*/) {
    return {};
}

} // namespace swapgrid

#endif
