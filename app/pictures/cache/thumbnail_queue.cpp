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

/// Rounds the longer edge up to a power of two, or above the cached sizes to a multiple of 512.
int edgeStep(QSize needed) {
    const int edge = std::max({needed.width(), needed.height(), 32});
    return edge <= largestCachedEdge ? static_cast<int>(std::bit_ceil(static_cast<unsigned>(edge)))
                                     : (edge + 511) / 512 * 512;
}

/// The picture's size within `edge`, but at least `needed`, which rounding could otherwise miss.
QSize sizeAtEdge(QSize full, QSize needed, int edge) {
    return decodedSize(full, {edge, edge}, Fit::Contain).expandedTo(needed);
}

QImage shrunkTo(const QImage& image, QSize size) {
    return image.width() > size.width() || image.height() > size.height()
               ? image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
               : image;
}

/// The disk cache knows whole files, not pages or crops. A picture no larger than its thumbnail
/// gains nothing from it.
bool suitsDiskCache(const EditedPicture& edited, QSize full, int cacheEdge) {
    return edited.picture.page == 0 && !edited.isCropped() && cacheEdge <= largestCachedEdge &&
           std::max(full.width(), full.height()) > cacheEdge &&
           !isDocument(kindOfFile(edited.picture.file));
}

} // namespace

void makeThumbnail(const ThumbnailRequest& request,
                   const std::function<void(const MadeThumbnail&)>& receiver) {
    const QString& file = request.picture.picture.file;
    const FileStamp stamp = stampOf(file);
    const auto fail = [&](const Error& error) {
        receiver({.problem = error.message, .stamp = stamp, .isLocked = needsPassword(file)});
    };
    Result<PictureReader> reader =
        PictureReader::open(request.picture.picture, request.picture.crop);
    if (!reader) {
        fail(reader.error());
        return;
    }
    const QSize full = reader->size();
    const QSize needed = decodedSize(full, request.box, request.fit);
    const int edge = edgeStep(needed);
    const QSize wanted = sizeAtEdge(full, needed, edge);
    const auto deliver = [&](const QImage& image, bool isProvisional) {
        receiver({.image = shrunkTo(image, wanted),
                  .fullSize = full,
                  .stamp = stamp,
                  .isProvisional = isProvisional});
    };

    const int cacheEdge = std::max(edge, smallestCachedEdge);
    const bool usesCache = suitsDiskCache(request.picture, full, cacheEdge);
    if (usesCache) {
        const Makers makers =
            reader->looksTheSameEverywhere() ? Makers::AnyProgram : Makers::SwapGrid;
        if (const QImage image = readCachedThumbnail(file, stamp, needed, makers);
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
    if (usesCache && stampOf(file) == stamp)
        writeCachedThumbnail(file, stamp, cacheEdge, *image);
}

class ThumbnailQueue::Job {
public:
    Job(const ThumbnailRequest& first, qint64 firstUrgency)
        : picture(first.picture), request(first), urgency(firstUrgency) {}

    const EditedPicture picture;
    ThumbnailRequest request;
    qint64 urgency;
    Progress progress;
};

ThumbnailQueue::ThumbnailQueue(Receiver receiver) : m_receiver(std::move(receiver)) {
    m_pool.setMaxThreadCount(decodingThreads() + 1);
    m_pool.setExpiryTimeout(-1);
}

ThumbnailQueue::~ThumbnailQueue() {
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting.clear();
        for (const Ticket& job : m_running)
            job->progress.cancel();
    }
    m_pool.waitForDone();
}

ThumbnailQueue::Ticket ThumbnailQueue::add(const ThumbnailRequest& request, qint64 urgency) {
    auto job = std::make_shared<Job>(request, urgency);
    const std::scoped_lock lock(m_mutex);
    m_waiting.push_back(job);
    startJobs();
    return job;
}

void ThumbnailQueue::resize(const Ticket& ticket, const ThumbnailRequest& request) {
    const std::scoped_lock lock(m_mutex);
    ticket->request = request;
}

void ThumbnailQueue::setUrgency(const Ticket& ticket, qint64 urgency) {
    const std::scoped_lock lock(m_mutex);
    ticket->urgency = urgency;
}

void ThumbnailQueue::cancel(const Ticket& ticket) {
    const std::scoped_lock lock(m_mutex);
    ticket->progress.cancel();
    std::erase(m_waiting, ticket);
}

const EditedPicture& ThumbnailQueue::pictureOf(const Ticket& ticket) {
    return ticket->picture;
}

void ThumbnailQueue::setYielding(bool isYielding) {
    const std::scoped_lock lock(m_mutex);
    m_isYielding = isYielding;
    startJobs();
}

/// Called with the mutex locked.
void ThumbnailQueue::startJobs() {
    const auto fileOf = [](const Ticket& job) -> const QString& {
        return job->picture.picture.file;
    };
    const int threads = m_isYielding
                            ? std::clamp(QThread::idealThreadCount() / 2, 1, decodingThreads())
                            : decodingThreads();
    while (std::ssize(m_running) <= threads) {
        // The pool's spare thread serves other files while one document has all the rest.
        const bool isFull = std::ssize(m_running) == threads;
        const auto isOfFirstFile = [&](const Ticket& job) {
            return fileOf(job) == fileOf(m_running.front());
        };
        if (isFull && (m_isYielding || !std::ranges::all_of(m_running, isOfFirstFile)))
            return;
        auto best = m_waiting.end();
        for (auto job = m_waiting.begin(); job != m_waiting.end(); ++job) {
            if ((best == m_waiting.end() || (*job)->urgency > (*best)->urgency) &&
                !(isFull && isOfFirstFile(*job)))
                best = job;
        }
        if (best == m_waiting.end())
            return;
        m_running.push_back(*best);
        m_pool.start([this, job = *best, request = (*best)->request] { run(job, request); });
        m_waiting.erase(best);
    }
}

void ThumbnailQueue::run(const Ticket& ticket, const ThumbnailRequest& request) {
    const CancellableDecoding cancellable(ticket->progress);
    makeThumbnail(request, [&](const MadeThumbnail& made) { m_receiver(ticket, made); });
    const std::scoped_lock lock(m_mutex);
    std::erase(m_running, ticket);
    startJobs();
}

} // namespace swapgrid
