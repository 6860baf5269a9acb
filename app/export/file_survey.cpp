#include "export/file_survey.h"

#include "pictures/decode.h"
#include "pictures/documents.h"
#include "pictures/formats.h"
#include "pictures/in_parallel.h"

#include <QFile>

namespace swapgrid {
namespace {

bool fileEndsWith(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.seek(file.size() - bytes.size()) &&
           file.read(bytes.size()) == bytes;
}

/// A JPEG or a PNG can be exported without being decoded, so one that lacks its end marker is
/// always decoded here.
bool needsDecoding(const QString& path, const QByteArray& format, IfMissing ifDamaged) {
    if (format == "jpeg")
        return !fileEndsWith(path, "\xff\xd9");
    if (format == "png" && !fileEndsWith(path, "IEND\xae\x42\x60\x82"))
        return true;
    return ifDamaged == IfMissing::Skip;
}

FileSurvey::File surveyFile(const QString& path, IfMissing ifDamaged) {
    if (const QString cause = whyUnreadable(path); !cause.isEmpty())
        return {{}, Error{cause}};
    const QByteArray format = formatOfFile(path);
    // Counting a document's pages costs far less than a look at each.
    if (format == "pdf" || format == "cbz")
        return {format, pageCount(path)};
    if (const Result<PictureInfo> info = pictureInfo({path}); !info)
        return {format, info.error()};
    if (needsDecoding(path, format, ifDamaged)) {
        if (const Status decodes = checkDecodes({path}); !decodes)
            return {format, decodes.error()};
    }
    return {format, format == "jpeg" ? 1 : pageCount(path)};
}

} // namespace

QString FileSurvey::problemOf(const Picture& picture) const {
    const Result<int> count = files.value(picture.file).pageCount;
    if (!count)
        return count.error().message;
    return picture.page > *count ? QObject::tr("No page %1").arg(picture.page) : QString();
}

Result<FileSurvey> surveyFiles(const Board& board, IfMissing ifDamaged, Progress& progress) {
    QSet<QString> paths;
    for (const TilePtr& tile : board.tiles) {
        if (hasPicture(tile))
            paths.insert(tile->image);
    }
    const auto look = [ifDamaged](const QString& path) { return surveyFile(path, ifDamaged); };
    FileSurvey survey{readInParallel(paths, look, progress)};
    if (progress.isCancelled())
        return Progress::cancelled();
    return survey;
}

Status checkDecodes(const Picture& picture) {
    const Result<QImage> image = decodePicture(picture, {64, 64}, Fit::Contain);
    return image ? Status() : image.error();
}

} // namespace swapgrid
