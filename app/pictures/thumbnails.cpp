#include "pictures/thumbnails.h"

#include "pictures/decode.h"
#include "pictures/picture_watcher.h"
#include "pictures/thumbnail_queue.h"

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
        : m_owner(owner), m_queue([this](const QString& path, const MadeThumbnail& made) {
              QMetaObject::invokeMethod(&m_owner, [this, path, made] { receive(path, made); });
          }),
          m_watcher(new PictureWatcher([this](const QHash<QString, FileStamp>& stamps) {
              QMetaObject::invokeMethod(&m_owner, [this, stamps] { compare(stamps); });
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

    Thumbnail get(const ThumbnailRequest& request) {
        const Kept* kept = find(request.path);
        const bool isFinal = kept && !kept->stale && kept->generation == m_generation &&
                             kept->isEnoughFor(request.box, request.fit);
        if (!isFinal)
            ask(request);
        return kept ? Thumbnail{kept->made.image, kept->made.problem, isFinal} : Thumbnail();
    }

    void keepOnly(const QSet<QString>& paths) {
        for (const QString& dropped : m_queue.keepOnly(paths))
            m_pending.remove(dropped);
        if (paths == m_onScreen)
            return;
        const QSet<QString> before = std::exchange(m_onScreen, paths);
        for (const QString& path : paths) {
            if (const std::unique_ptr<Kept> kept{m_resting.take(path)})
                keep(path, std::move(*kept));
        }
        for (const QString& path : before) {
            if (paths.contains(path) || !m_shown.contains(path))
                continue;
            m_shownBytes -= m_shown[path].bytes();
            trim();
            keep(path, m_shown.take(path));
        }
        trim();
        m_watcher->watchOnly(paths);
    }

    void forget() {
        ++m_generation;
        m_resting.clear();
        for (const QString& path : m_onScreen.values())
            Q_EMIT m_owner.changed(path);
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

    Kept* find(const QString& path) {
        const auto shown = m_shown.find(path);
        return shown != m_shown.end() ? &*shown : m_resting.object(path);
    }

    void ask(const ThumbnailRequest& request) {
        if (m_pending.contains(request.path)) {
            m_queue.resize(request);
            return;
        }
        m_pending.insert(request.path, {m_generation});
        m_queue.add(request, m_onScreen.contains(request.path) ? ThumbnailQueue::Urgency::OnScreen
                                                               : ThumbnailQueue::Urgency::Later);
    }

    void keep(const QString& path, Kept kept) {
        const qint64 cost = kept.bytes();
        if (!m_onScreen.contains(path)) {
            m_resting.insert(path, new Kept(std::move(kept)), cost);
            return;
        }
        if (const auto old = m_shown.constFind(path); old != m_shown.cend())
            m_shownBytes -= old->bytes();
        m_shown.emplace(path, std::move(kept));
        m_shownBytes += cost;
    }

    /// Some room always stays for pictures that are asked for but not on screen, or each would be
    /// dropped as it arrives and asked for again.
    void trim() { m_resting.setMaxCost(std::max(m_limit - m_shownBytes, m_limit / 8)); }

    void receive(const QString& path, const MadeThumbnail& made) {
        const Pending pending = m_pending.take(path);
        const bool stale = pending.seenMeanwhile && *pending.seenMeanwhile != made.stamp;
        keep(path, {made, stale, pending.generation});
        trim();
        Q_EMIT m_owner.changed(path);
    }

    void compare(const QHash<QString, FileStamp>& stamps) {
        for (auto seen = stamps.cbegin(); seen != stamps.cend(); ++seen) {
            if (const auto pending = m_pending.find(seen.key()); pending != m_pending.end())
                pending->seenMeanwhile = seen.value();
            Kept* kept = find(seen.key());
            if (kept && kept->made.stamp == seen.value())
                continue;
            if (kept)
                kept->stale = true;
            // With none kept, a caller may still hold a picture that nothing can vouch for.
            if (!m_pending.contains(seen.key()))
                Q_EMIT m_owner.changed(seen.key());
        }
    }

    Thumbnails& m_owner;
    QSet<QString> m_onScreen;
    QHash<QString, Kept> m_shown;    // those on screen, which are never evicted
    QCache<QString, Kept> m_resting; // the others, least recently used first out
    QHash<QString, Pending> m_pending;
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

Thumbnail Thumbnails::get(const QString& path, QSize devicePixels, Fit fit) {
    return m_store->get({path, devicePixels.expandedTo({1, 1}), fit});
}

void Thumbnails::keepOnly(const QSet<QString>& paths) {
    m_store->keepOnly(paths);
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
    connect(this, &Thumbnails::changed, this, deleteIfIdle);
    deleteIfIdle();
}

} // namespace swapgrid
