#include "pictures/thumbnail_queue.h"

#include "pictures/decode.h"
#include "pictures/disk_cache.h"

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
    const QString& path = request.path;
    const FileStamp stamp = stampOf(path);
    const Result<QSize> full = pictureSize(path);
    if (!full) {
        receiver(path, {.problem = full.error().message, .stamp = stamp});
        return;
    }
    const QSize needed = decodedSize(*full, request.box, request.fit);
    const int edge = edgeStep(needed);
    const auto deliver = [&](const QImage& image) {
        receiver(path, {shrunkTo(image, sizeAtEdge(*full, needed, edge)), {}, *full, stamp});
    };

    // A picture no larger than its thumbnail reads as quickly as that would.
    const int cacheEdge = std::max(edge, smallestCachedEdge);
    const bool cached =
        cacheEdge <= largestCachedEdge && std::max(full->width(), full->height()) > cacheEdge;
    if (const QImage image = cached ? readCachedThumbnail(path, stamp, needed) : QImage();
        !image.isNull()) {
        deliver(image);
        return;
    }
    const Result<QImage> image =
        decodePicture(path, {cacheEdge, cacheEdge}, Fit::Contain, Source::PreviewIfEnough);
    if (!image) {
        receiver(path, {.problem = image.error().message, .stamp = stamp});
        return;
    }
    deliver(*image);
    if (cached && stampOf(path) == stamp)
        writeCachedThumbnail(path, stamp, cacheEdge, *image);
}

int decodingThreads() {
    return std::clamp(QThread::idealThreadCount(), 2, 6);
}

ThumbnailQueue::ThumbnailQueue(ThumbnailReceiver receiver) : m_receiver(std::move(receiver)) {
    m_pool.setMaxThreadCount(decodingThreads());
    m_pool.setThreadPriority(QThread::LowPriority);
    m_pool.setExpiryTimeout(-1);
}

ThumbnailQueue::~ThumbnailQueue() {
    keepOnly({});
    m_pool.waitForDone();
}

void ThumbnailQueue::add(const ThumbnailRequest& request, Urgency urgency) {
    const std::scoped_lock lock(m_mutex);
    m_waiting.insert(request.path, request);
    (urgency == Urgency::OnScreen ? m_urgent : m_later).push_back(request.path);
    if (m_workers == m_pool.maxThreadCount())
        return;
    ++m_workers;
    m_pool.start([this] {
        while (const std::optional<ThumbnailRequest> next = take())
            makeThumbnail(*next, m_receiver);
    });
}

void ThumbnailQueue::resize(const ThumbnailRequest& request) {
    const std::scoped_lock lock(m_mutex);
    if (const auto waiting = m_waiting.find(request.path); waiting != m_waiting.end())
        *waiting = request;
}

QStringList ThumbnailQueue::keepOnly(const QSet<QString>& paths) {
    const std::scoped_lock lock(m_mutex);
    m_urgent.insert(m_urgent.end(), m_later.begin(), m_later.end());
    m_later.clear();
    QStringList dropped;
    for (const QString& path : std::exchange(m_urgent, {})) {
        if (paths.contains(path)) {
            m_urgent.push_back(path);
        } else {
            m_waiting.remove(path);
            dropped.append(path);
        }
    }
    return dropped;
}

std::optional<ThumbnailRequest> ThumbnailQueue::take() {
    const std::scoped_lock lock(m_mutex);
    std::deque<QString>& line = m_urgent.empty() ? m_later : m_urgent;
    if (line.empty()) {
        --m_workers;
        return std::nullopt;
    }
    ThumbnailRequest request = m_waiting.take(line.front());
    line.pop_front();
    return request;
}

} // namespace swapgrid
