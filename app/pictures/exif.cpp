#include "pictures/exif.h"

#include <QObject>

#ifdef SWAPGRID_HAS_LIBEXIF

#include "pictures/exif_block.h"

#include <QFile>
#include <QFileInfo>

#include <libexif/exif-data.h>

#include <memory>

namespace swapgrid {
namespace {

using ExifPtr = std::unique_ptr<ExifData, decltype(&exif_data_unref)>;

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
