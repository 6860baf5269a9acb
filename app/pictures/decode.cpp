#include "pictures/decode.h"

#include "pictures/decoders/picture_reader.h"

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
    Result<PictureReader> reader = PictureReader::open(picture);
    if (!reader)
        return reader.error();
    const QSize wanted = reader->sizeFor(box, fit);
    if (source == Source::PreviewIfEnough) {
        if (QImage preview = reader->readPreview(wanted, wanted).image; !preview.isNull())
            return preview;
    }
    return reader->read(wanted);
}

Result<QImage> decodeLossless(const Picture& picture) {
    Result<PictureReader> reader = PictureReader::open(picture);
    if (!reader)
        return reader.error();
    return reader->readLossless();
}

} // namespace swapgrid
