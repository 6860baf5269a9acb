#include "pictures/cache/thumbnail_queue.h"

#include "pictures/cache/disk_cache.h"
#include "pictures/decoders/picture_reader.h"
#include "pictures/documents.h"
#include "pictures/formats.h"

#include <QThread>

#include <algorithm>
#include <bit>
#include <utility>

namespace swapgrid {
namespace {

/// The step at or above the longer edge that is needed: doubling, then 512 pixels at a time.
int edgeStep(QSize needed) {
    const int edge = std::max({needed.width(), needed.height(), 32});
    return edge <= largestCachedEdge ? static_cast<int>(std::bit_ceil(static_cast<unsigned>(edge)))
                                     : (edge + 511) / 512 * 512;
}

/// As large as fits the edge, but never smaller than is needed, which rounding could make it.
QSize sizeAtEdge(QSize full, QSize needed, int edge) {
    return decodedSize(full, {edge, edge}, Fit::Contain).expandedTo(needed);
}

QImage shrunkTo(const QImage& image, QSize size) {
    return image.width() > size.width() || image.height() > size.height()
               ? image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
               : image;
}

} // namespace

void makeThumbnail(const ThumbnailRequest& request, const ThumbnailReceiver& receiver) {
    const Picture& picture = request.picture;
    const FileStamp stamp = stampOf(picture.file);
    const auto fail = [&](const Error& error) {
        receiver(
            picture,
            {.problem = error.message, .stamp = stamp, .isLocked = needsPassword(picture.file)});
    };
    Result<PictureReader> reader = PictureReader::open(picture);
    if (!reader) {
        fail(reader.error());
        return;
    }
    const QSize full = reader->size();
    const QSize needed = decodedSize(full, request.box, request.fit);
    const int edge = edgeStep(needed);
    const QSize wanted = sizeAtEdge(full, needed, edge);
    const auto deliver = [&](const QImage& image, bool isProvisional) {
        receiver(picture, {.image = shrunkTo(image, wanted),
                           .fullSize = full,
                           .stamp = stamp,
                           .isProvisional = isProvisional});
    };

    // The disk cache knows files, not pages. A picture no larger than its thumbnail reads as
    // quickly.
    const int cacheEdge = std::max(edge, smallestCachedEdge);
    const bool usesCache = picture.page == 0 && !isDocument(kindOfFile(picture.file)) &&
                           cacheEdge <= largestCachedEdge &&
                           std::max(full.width(), full.height()) > cacheEdge;
    if (usesCache) {
        const Makers makers =
            reader->looksTheSameEverywhere() ? Makers::AnyProgram : Makers::SwapGrid;
        if (const QImage image = readCachedThumbnail(picture.file, stamp, needed, makers);
            !image.isNull()) {
            deliver(image, false);
            return;
        }
    }
    // Other programs would take a preview for the picture, so it never goes into the disk cache.
    if (request.source == Source::PreviewIfEnough) {
        if (const Decoder::Preview preview = reader->readPreview(wanted, needed);
            !preview.image.isNull()) {
            deliver(preview.image, preview.mayBeStale);
            return;
        }
    }
    const Result<QImage> image =
        reader->read(usesCache ? sizeAtEdge(full, needed, cacheEdge) : wanted);
    if (!image) {
        fail(image.error());
        return;
    }
    deliver(*image, false);
    if (usesCache && stampOf(picture.file) == stamp)
        writeCachedThumbnail(picture.file, stamp, cacheEdge, *image);
}

ThumbnailQueue::ThumbnailQueue(ThumbnailReceiver receiver) : m_receiver(std::move(receiver)) {
    m_pool.setMaxThreadCount(decodingThreads());
    m_pool.setThreadPriority(QThread::LowPriority);
    m_pool.setExpiryTimeout(-1);
}

ThumbnailQueue::~ThumbnailQueue() {
    keepOnly({});
    m_lifetime.cancel();
    m_pool.waitForDone();
}

void ThumbnailQueue::add(const ThumbnailRequest& request, Urgency urgency) {
    const std::scoped_lock lock(m_mutex);
    m_waiting.insert(request.picture, request);
    (urgency == Urgency::OnScreen ? m_urgent : m_later).push_back(request.picture);
    if (m_workers == m_pool.maxThreadCount())
        return;
    ++m_workers;
    m_pool.start([this] {
        const CancellableDecoding cancellable(m_lifetime);
        while (const std::optional<ThumbnailRequest> next = take())
            makeThumbnail(*next, m_receiver);
    });
}

void ThumbnailQueue::resize(const ThumbnailRequest& request) {
    const std::scoped_lock lock(m_mutex);
    if (const auto waiting = m_waiting.find(request.picture); waiting != m_waiting.end())
        *waiting = request;
}

QList<Picture> ThumbnailQueue::keepOnly(const QSet<Picture>& pictures) {
    const std::scoped_lock lock(m_mutex);
    m_urgent.insert(m_urgent.end(), m_later.begin(), m_later.end());
    m_later.clear();
    QList<Picture> dropped;
    for (const Picture& picture : std::exchange(m_urgent, {})) {
        if (pictures.contains(picture)) {
            m_urgent.push_back(picture);
        } else {
            m_waiting.remove(picture);
            dropped.append(picture);
        }
    }
    return dropped;
}

std::optional<ThumbnailRequest> ThumbnailQueue::take() {
    const std::scoped_lock lock(m_mutex);
    std::deque<Picture>& line = m_urgent.empty() ? m_later : m_urgent;
    if (line.empty()) {
        --m_workers;
        return std::nullopt;
    }
    ThumbnailRequest request = m_waiting.take(line.front());
    line.pop_front();
    return request;
}

} // namespace swapgrid
