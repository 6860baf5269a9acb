#include "pictures/cache/thumbnails.h"

#include "pictures/cache/picture_watcher.h"
#include "pictures/cache/thumbnail_queue.h"
#include "pictures/decode.h"

#include <QCache>
#include <QHash>
#include <QThread>

#include <algorithm>
#include <optional>
#include <utility>

namespace swapgrid {

/// Lives on the thread of its Thumbnails; the queue and the watcher report to it through events.
class Thumbnails::Store {
public:
    explicit Store(Thumbnails& owner)
        : m_owner(owner), m_queue([this](const Picture& picture, const MadeThumbnail& made) {
              QMetaObject::invokeMethod(&m_owner,
                                        [this, picture, made] { receive(picture, made); });
          }),
          m_watcher(new PictureWatcher([this](const QHash<QString, FileStamp>& stamps) {
              QMetaObject::invokeMethod(&m_owner, [this, stamps] { noteStamps(stamps); });
          })) {
        m_watcher->moveToThread(&m_watcherThread);
        connect(&m_watcherThread, &QThread::finished, m_watcher, &QObject::deleteLater);
        m_watcherThread.start();
        trim();
    }

    ~Store() {
        m_watcherThread.quit();
        m_watcherThread.wait();
    }
    Q_DISABLE_COPY_MOVE(Store)

    Thumbnail get(ThumbnailRequest request) {
        const Kept* kept = find(request.picture);
        const bool isProvisional = kept && kept->made.isProvisional;
        const bool isFinal = kept && !isProvisional && !kept->stale &&
                             kept->generation == m_generation &&
                             kept->isEnoughFor(request.box, request.fit);
        if (isProvisional)
            request.source = Source::Original;
        if (!isFinal)
            ask(request);
        return kept ? Thumbnail{kept->made.image, kept->made.problem, isFinal, kept->cause(),
                                kept->made.fullSize}
                    : Thumbnail();
    }

    void keepOnly(const QSet<Picture>& pictures) {
        for (const Picture& dropped : m_queue.keepOnly(pictures))
            m_pending.remove(dropped);
        if (pictures == m_onScreen)
            return;
        const QSet<Picture> before = std::exchange(m_onScreen, pictures);
        for (const Picture& picture : pictures) {
            if (const std::unique_ptr<Kept> kept{m_resting.take(picture)})
                keep(picture, std::move(*kept));
        }
        for (const Picture& picture : before) {
            if (pictures.contains(picture) || !m_shown.contains(picture))
                continue;
            m_shownBytes -= m_shown[picture].bytes();
            trim();
            keep(picture, m_shown.take(picture));
        }
        trim();
        QSet<QString> files;
        for (const Picture& picture : pictures)
            files.insert(picture.file);
        m_watcher->watchOnly(files);
        // The watcher reports only files that are new to it, which a further page's file is not.
        m_stamps.removeIf([&files](const auto& entry) { return !files.contains(entry.key()); });
        for (const Picture& picture : pictures) {
            if (before.contains(picture) || !m_stamps.contains(picture.file))
                continue;
            if (compare(picture, m_stamps.value(picture.file)) && !m_pending.contains(picture))
                QMetaObject::invokeMethod(
                    &m_owner, [this, picture] { Q_EMIT m_owner.pictureChanged(picture); },
                    Qt::QueuedConnection);
        }
    }

    void forget() {
        ++m_generation;
        m_resting.clear();
        for (const Picture& picture : m_onScreen.values())
            Q_EMIT m_owner.pictureChanged(picture);
    }

    void setLimit(qint64 bytes) {
        m_limit = bytes;
        trim();
    }
    [[nodiscard]] qint64 bytes() const { return m_shownBytes + m_resting.totalCost(); }
    [[nodiscard]] bool isIdle() const { return m_pending.isEmpty(); }

private:
    struct Kept {
        MadeThumbnail made;
        bool stale = false;
        int generation = 0;

        [[nodiscard]] qint64 bytes() const {
            constexpr int bookkeeping = 512;
            return made.image.sizeInBytes() + bookkeeping;
        }
        [[nodiscard]] ProblemCause cause() const {
            if (made.problem.isEmpty())
                return ProblemCause::None;
            if (!made.stamp.exists())
                return ProblemCause::Missing;
            return made.isLocked ? ProblemCause::Locked : ProblemCause::Unreadable;
        }
        [[nodiscard]] bool isEnoughFor(QSize box, Fit fit) const {
            const QSize needed = decodedSize(made.fullSize, box, fit);
            return made.image.isNull() ||
                   (made.image.width() >= needed.width() && made.image.height() >= needed.height());
        }
    };

    /// A request that waits or is being worked on.
    struct Pending {
        int generation = 0;
        std::optional<FileStamp> seenMeanwhile = {};
    };

    Kept* find(const Picture& picture) {
        const auto shown = m_shown.find(picture);
        return shown != m_shown.end() ? &*shown : m_resting.object(picture);
    }

    void ask(const ThumbnailRequest& request) {
        if (m_pending.contains(request.picture)) {
            m_queue.resize(request);
            return;
        }
        m_pending.insert(request.picture, {m_generation});
        m_queue.add(request, m_onScreen.contains(request.picture)
                                 ? ThumbnailQueue::Urgency::OnScreen
                                 : ThumbnailQueue::Urgency::Later);
    }

    void keep(const Picture& picture, Kept kept) {
        const qint64 cost = kept.bytes();
        if (!m_onScreen.contains(picture)) {
            m_resting.insert(picture, new Kept(std::move(kept)), cost);
            return;
        }
        if (const auto old = m_shown.constFind(picture); old != m_shown.cend())
            m_shownBytes -= old->bytes();
        m_shown.emplace(picture, std::move(kept));
        m_shownBytes += cost;
    }

    /// Some room always stays for pictures that are asked for but not on screen, or each would be
    /// dropped as it arrives and asked for again.
    void trim() { m_resting.setMaxCost(std::max(m_limit - m_shownBytes, m_limit / 8)); }

    void receive(const Picture& picture, const MadeThumbnail& made) {
        const Pending pending = m_pending.take(picture);
        const bool stale = pending.seenMeanwhile && *pending.seenMeanwhile != made.stamp;
        keep(picture, {made, stale, pending.generation});
        trim();
        Q_EMIT m_owner.pictureChanged(picture);
    }

    void noteStamps(const QHash<QString, FileStamp>& stamps) {
        for (const Picture& picture : m_onScreen.values()) {
            if (const auto seen = stamps.constFind(picture.file); seen != stamps.cend()) {
                m_stamps.insert(picture.file, *seen);
                // With no thumbnail kept, a caller may still hold one that is out of date.
                if (compare(picture, *seen) && !m_pending.contains(picture))
                    Q_EMIT m_owner.pictureChanged(picture);
            }
        }
    }

    /// Marks a thumbnail that was made from another state of its file. Returns whether the picture
    /// is without an up-to-date thumbnail.
    bool compare(const Picture& picture, const FileStamp& stamp) {
        if (const auto pending = m_pending.find(picture); pending != m_pending.end())
            pending->seenMeanwhile = stamp;
        Kept* kept = find(picture);
        if (kept && kept->made.stamp != stamp)
            kept->stale = true;
        return !kept || kept->stale;
    }

    Thumbnails& m_owner;
    QSet<Picture> m_onScreen;
    QHash<Picture, Kept> m_shown;    // those on screen, which are never evicted
    QCache<Picture, Kept> m_resting; // the others, least recently used first out
    QHash<Picture, Pending> m_pending;
    QHash<QString, FileStamp> m_stamps; // the files on screen, as the watcher last saw them
    qint64 m_shownBytes = 0;
    qint64 m_limit = defaultMemoryLimit;
    int m_generation = 0; // counts the calls of forget()

    ThumbnailQueue m_queue;
    QThread m_watcherThread;
    PictureWatcher* m_watcher; // deleted as its thread ends
};

Thumbnails::Thumbnails(QObject* parent)
    : QObject(parent), m_store(std::make_unique<Store>(*this)) {}

Thumbnails::~Thumbnails() = default;

Thumbnail Thumbnails::get(const Picture& picture, QSize devicePixels, Fit fit) {
    return m_store->get({picture, devicePixels.expandedTo({1, 1}), fit});
}

void Thumbnails::keepOnly(const QSet<Picture>& pictures) {
    m_store->keepOnly(pictures);
}

void Thumbnails::forget() {
    m_store->forget();
}

void Thumbnails::setMemoryLimit(qint64 bytes) {
    m_store->setLimit(bytes);
}

qint64 Thumbnails::memoryUsed() const {
    return m_store->bytes();
}

void Thumbnails::deleteWhenIdle() {
    keepOnly({});
    const auto deleteIfIdle = [this] {
        if (m_store->isIdle())
            deleteLater();
    };
    connect(this, &Thumbnails::pictureChanged, this, deleteIfIdle);
    deleteIfIdle();
}

} // namespace swapgrid
