#include "pictures/decode.h"

#include "pictures/decoders/picture_reader.h"

#include <QThread>

#include <algorithm>
#include <utility>

namespace swapgrid {
namespace {

thread_local const Progress* decodingProgress = nullptr;

} // namespace

CancellableDecoding::CancellableDecoding(const Progress& progress)
    : m_outer(std::exchange(decodingProgress, &progress)) {}

CancellableDecoding::~CancellableDecoding() {
    decodingProgress = m_outer;
}

bool CancellableDecoding::isCancelled() {
    return decodingProgress && decodingProgress->isCancelled();
}

QSize decodedSize(QSize full, QSize box, Fit fit) {
    if (box.isEmpty() || full.isEmpty())
        return full;
    const double across = static_cast<double>(box.width()) / full.width();
    const double down = static_cast<double>(box.height()) / full.height();
    const double scale = fit == Fit::Cover ? std::max(across, down) : std::min(across, down);
    return scale >= 1 ? full : (QSizeF(full) * scale).toSize().expandedTo({1, 1});
}

Result<PictureInfo> pictureInfo(const Picture& picture) {
    const Result<PictureReader> reader = PictureReader::open(picture);
    if (!reader)
        return reader.error();
    return reader->info();
}

Result<QSize> pictureSize(const Picture& picture) {
    const Result<PictureReader> reader = PictureReader::open(picture);
    if (!reader)
        return reader.error();
    return reader->size();
}

Result<QImage> decodePicture(const Picture& picture, QSize box, Fit fit, Source source) {
    return decodeEdited({picture}, box, fit, source);
}

Result<QImage> decodeLossless(const Picture& picture) {
    return decodeEditedLossless({picture});
}

Result<QImage> decodeEdited(const EditedPicture& edited, QSize box, Fit fit, Source source) {
    Result<PictureReader> reader = PictureReader::open(edited.picture, edited.crop);
    if (!reader)
        return reader.error();
    const QSize wanted = reader->sizeFor(rotatedSize(box, edited.rotate), fit);
    if (source == Source::PreviewIfEnough) {
        if (const QImage preview = reader->readPreview(wanted, wanted).image; !preview.isNull())
            return rotatedImage(preview, edited.rotate);
    }
    const Result<QImage> image = reader->read(wanted);
    return image ? rotatedImage(*image, edited.rotate) : image;
}

Result<QImage> decodeEditedLossless(const EditedPicture& edited) {
    Result<PictureReader> reader = PictureReader::open(edited.picture, edited.crop);
    if (!reader)
        return reader.error();
    const Result<QImage> image = reader->readLossless();
    return image ? rotatedImage(*image, edited.rotate) : image;
}

int decodingThreads() {
    return std::clamp(QThread::idealThreadCount(), 2, 6);
}

} // namespace swapgrid
