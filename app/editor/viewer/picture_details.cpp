#include "editor/viewer/picture_details.h"

#include "board/sources.h"
#include "pictures/decode.h"
#include "pictures/file_stamp.h"
#include "pictures/metadata.h"

#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

namespace swapgrid {
namespace {

/// The seconds tell the shots of a burst apart.
QString captureTimeText(const CaptureTime& taken, qint64 shiftSeconds) {
    const QDateTime time =
        QDateTime::fromMSecsSinceEpoch(taken.clock + 1000 * shiftSeconds, QTimeZone::utc());
    return QLocale().toString(time, PictureDetails::tr("d MMM yyyy, HH:mm:ss"));
}

QString pictureSizeText(const PictureInfo& info) {
    if (!info.isDrawing())
        return QStringLiteral("%1 × %2").arg(info.size.width()).arg(info.size.height());
    const QSize millimetres = (info.points * 25.4 / 72).toSize();
    return millimetres.isEmpty() ? QString()
                                 : PictureDetails::tr("%1 × %2 mm")
                                       .arg(millimetres.width())
                                       .arg(millimetres.height());
}

QStringList detailsOf(const Picture& picture, const CameraClocks& clocks) {
    const Metadata metadata = readMetadata(picture.file);
    QStringList details;
    if (picture.page > 0)
        details.append(PictureDetails::tr("Page %L1").arg(picture.page));
    if (metadata.taken)
        details.append(captureTimeText(*metadata.taken, clockShiftOf(clocks, metadata.camera)));
    details.append(metadata.camera.left(80).simplified());
    if (const Result<PictureInfo> info = pictureInfo(picture))
        details.append(pictureSizeText(*info));
    if (const FileStamp stamp = stampOf(picture.file); stamp.exists() && picture.page == 0)
        details.append(QLocale().formattedDataSize(stamp.size, 1, QLocale::DataSizeSIFormat));
    details.removeAll(QString());
    return details;
}

} // namespace

void PictureDetails::request(const Picture& picture, const CameraClocks& clocks) {
    m_task.start([picture, clocks](Progress&) { return detailsOf(picture, clocks); },
                 [this, picture](const QStringList& details) { Q_EMIT ready(picture, details); });
}

} // namespace swapgrid
