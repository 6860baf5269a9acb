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

/// A logical clock that orders requests, the watcher's reports and changes of what is visible.
using StoreTime = qint64;

struct KeptThumbnail {
    MadeThumbnail made;
    StoreTime askedAt = 0;

    [[nodiscard]] ProblemCause cause() const {
        if (made.problem.isEmpty())
            return ProblemCause::None;
        if (!made.stamp.exists())
            return ProblemCause::Missing;
        return made.isLocked ? ProblemCause::Locked : ProblemCause::Unreadable;
    }
    [[nodiscard]] bool isEnoughFor(const ThumbnailRequest& request) const {
        const QSize needed = decodedSize(made.fullSize, request.box, request.fit);
        return !made.isProvisional &&
               (made.image.isNull() ||
                (made.image.width() >= needed.width() && made.image.height() >= needed.height()));
    }
};

/// Lives on the GUI thread; the queue and the watcher report to it through events. All its keys are
/// unrotated pictures.
///
/// A thumbnail is *pending* from its first request until the queue delivers it, or until no handle
/// wants it. It is then *kept* in the cache, and also by each view that shows it, where it cannot
/// be evicted. A kept thumbnail is still served when it is too small, a provisional preview, or out
/// of date (see isCurrent()), but get() then requests a better one.
class Thumbnails::Store : public QObject {
public:
    static std::shared_ptr<Store> shared() {
        static std::weak_ptr<Store> current;
        std::shared_ptr<Store> store = current.lock();
        if (!store)
            current = store = std::make_shared<Store>();
        return store;
    }

    Store()
        : m_queue([this](const ThumbnailQueue::Ticket& ticket, const MadeThumbnail& made) {
              QMetaObject::invokeMethod(this, [this, ticket, made] { receive(ticket, made); });
          }),
          m_watcher(new PictureWatcher([this](const QHash<QString, FileStamp>& stamps) {
              QMetaObject::invokeMethod(this, [this, stamps] { noteStamps(stamps); });
          })) {
        m_watcher->moveToThread(&m_watcherThread);
        connect(&m_watcherThread, &QThread::finished, m_watcher, &QObject::deleteLater);
        m_watcherThread.start();
    }

    ~Store() override {
        m_watcherThread.quit();
        m_watcherThread.wait();
    }
    Q_DISABLE_COPY_MOVE(Store)

    Thumbnail get(Thumbnails* handle, ThumbnailRequest request) {
        const auto isFinal = [&](const KeptThumbnail* kept) {
            return kept && isCurrent(request.picture, *kept) && kept->isEnoughFor(request);
        };
        const KeptThumbnail* kept = m_cache.object(request.picture);
        View& view = m_views[handle];
        if (const auto visible = view.visible.find(request.picture);
            visible != view.visible.end()) {
            // A view keeps its own small thumbnail when another view has had a large one made.
            std::optional<KeptThumbnail>& own = *visible;
            if (kept && (!own || (!isFinal(&*own) && isFinal(kept))))
                own = *kept;
            kept = own ? &*own : nullptr;
        }
        if (kept && kept->made.isProvisional)
            request.source = Source::Original;
        if (!isFinal(kept))
            ask(handle, request);
        return kept ? Thumbnail{kept->made.image, kept->made.problem, isFinal(kept), kept->cause(),
                                kept->made.fullSize}
                    : Thumbnail();
    }

    void setVisible(Thumbnails* handle, const QSet<EditedPicture>& pictures) {
        View& view = m_views[handle];
        bool hasChanged = false;
        for (auto old = view.visible.begin(); old != view.visible.end();) {
            if (pictures.contains(old.key())) {
                ++old;
                continue;
            }
            if (const std::optional<KeptThumbnail>& kept = *old; kept && !m_cache.object(old.key()))
                cache(old.key(), *kept);
            old = view.visible.erase(old);
            hasChanged = true;
        }
        for (const EditedPicture& picture : pictures) {
            if (view.visible.contains(picture))
                continue;
            const KeptThumbnail* kept = m_cache.object(picture);
            view.visible.insert(picture, kept ? std::optional(*kept) : std::nullopt);
            hasChanged = true;
        }
        if (hasChanged) {
            view.urgency = ++m_now;
            watchVisibleFiles();
        }
        withdrawOthers(handle, view);
    }

    void setDragging(Thumbnails* handle, bool isDragging) {
        m_views[handle].isDragging = isDragging;
        m_queue.setYielding(std::ranges::any_of(std::as_const(m_views), &View::isDragging));
    }

    void remove(Thumbnails* handle) {
        setVisible(handle, {});
        setDragging(handle, false);
        m_views.remove(handle);
    }

    [[nodiscard]] bool isBusy() const { return !m_pending.isEmpty(); }

    void reloadAll() {
        m_reloadedAt = ++m_now;
        m_cache.clear();
        announceOutdated([](const QString& /*file*/) { return true; });
    }

private:
    /// What the store knows of a handle.
    struct View {
        /// These thumbnails are never evicted.
        QHash<EditedPicture, std::optional<KeptThumbnail>> visible;
        /// The view that last changed what it shows is served first.
        StoreTime urgency = 0;
        bool isDragging = false;
    };
    struct Pending {
        ThumbnailQueue::Ticket ticket;
        StoreTime askedAt = 0;
        QList<Thumbnails*> askers = {};
    };
    struct Sighting {
        FileStamp stamp;
        StoreTime seenAt = 0;
    };

    /// A thumbnail is out of date if the watcher has since seen its file in another state.
    [[nodiscard]] bool isCurrent(const EditedPicture& picture, const KeptThumbnail& kept) const {
        const auto seen = m_sightings.constFind(picture.picture.file);
        return kept.askedAt >= m_reloadedAt &&
               (seen == m_sightings.cend() || seen->stamp == kept.made.stamp ||
                seen->seenAt <= kept.askedAt);
    }

    void ask(Thumbnails* handle, const ThumbnailRequest& request) {
        const View& view = m_views[handle];
        const StoreTime urgency = view.visible.contains(request.picture) ? view.urgency : 0;
        Pending& pending = m_pending[request.picture];
        if (pending.ticket)
            m_queue.resize(pending.ticket, request);
        else
            pending = {m_queue.add(request, urgency), m_now};
        if (!pending.askers.contains(handle)) {
            pending.askers.append(handle);
            if (urgency > 0)
                m_queue.setUrgency(pending.ticket, urgency);
        }
    }

    /// Cancels the handle's requests for pictures that it does not show, and gives the rest its
    /// urgency.
    void withdrawOthers(Thumbnails* handle, const View& view) {
        for (auto pending = m_pending.begin(); pending != m_pending.end();) {
            if (view.visible.contains(pending.key()))
                m_queue.setUrgency(pending->ticket, view.urgency);
            else
                pending->askers.removeOne(handle);
            if (pending->askers.isEmpty()) {
                m_queue.cancel(pending->ticket);
                pending = m_pending.erase(pending);
            } else {
                ++pending;
            }
        }
    }

    void cache(const EditedPicture& picture, const KeptThumbnail& kept) {
        constexpr int bookkeeping = 512;
        m_cache.insert(picture, new KeptThumbnail(kept),
                       kept.made.image.sizeInBytes() + bookkeeping);
    }

    void receive(const ThumbnailQueue::Ticket& ticket, const MadeThumbnail& made) {
        const EditedPicture& picture = ThumbnailQueue::pictureOf(ticket);
        if (m_pending.value(picture).ticket != ticket)
            return;
        const Pending pending = m_pending.take(picture);
        const KeptThumbnail kept{made, pending.askedAt};
        cache(picture, kept);
        for (Thumbnails* handle : pending.askers) {
            auto& visible = m_views[handle].visible;
            if (visible.contains(picture))
                visible[picture] = kept;
        }
        for (Thumbnails* handle : pending.askers)
            announce(handle, picture.picture);
    }

    void watchVisibleFiles() {
        constexpr int mostIdleSightings = 4096;
        QSet<QString> files;
        for (const View& view : std::as_const(m_views)) {
            for (auto shown = view.visible.keyBegin(); shown != view.visible.keyEnd(); ++shown)
                files.insert(shown->picture.file);
        }
        m_watcher->watchOnly(files);
        if (m_sightings.size() > files.size() + mostIdleSightings)
            m_sightings.removeIf([&files](const auto& one) { return !files.contains(one.key()); });
    }

    void noteStamps(const QHash<QString, FileStamp>& stamps) {
        ++m_now;
        for (const auto& [file, stamp] : stamps.asKeyValueRange())
            m_sightings.insert(file, {stamp, m_now});
        announceOutdated([&stamps](const QString& file) { return stamps.contains(file); });
    }

    template <typename IsAffected>
    void announceOutdated(const IsAffected& isAffected) {
        QList<std::pair<Thumbnails*, Picture>> outdated;
        for (const auto& [handle, view] : std::as_const(m_views).asKeyValueRange()) {
            for (const auto& [picture, kept] : view.visible.asKeyValueRange()) {
                // With no thumbnail kept, the view may still hold one that is out of date.
                if (isAffected(picture.picture.file) &&
                    (kept ? !isCurrent(picture, *kept) : !m_pending.contains(picture)))
                    outdated.append({handle, picture.picture});
            }
        }
        for (const auto& [handle, picture] : outdated)
            announce(handle, picture);
    }

    /// Emits pictureChanged(), unless a Qt slot called for an earlier picture has destroyed the
    /// handle.
    void announce(Thumbnails* handle, const Picture& picture) {
        if (m_views.contains(handle))
            Q_EMIT handle->pictureChanged(picture);
    }

    QHash<Thumbnails*, View> m_views;
    QCache<EditedPicture, KeptThumbnail> m_cache{memoryLimit};
    QHash<EditedPicture, Pending> m_pending;
    QHash<QString, Sighting> m_sightings; // by file, as the watcher last saw it
    StoreTime m_now = 0;
    StoreTime m_reloadedAt = 0;

    ThumbnailQueue m_queue;
    QThread m_watcherThread;
    PictureWatcher* m_watcher; // deleted as its thread ends
};

Thumbnails::Thumbnails(QObject* parent) : QObject(parent), m_store(Store::shared()) {}

Thumbnails::~Thumbnails() {
    m_store->remove(this);
}

Thumbnail Thumbnails::get(const EditedPicture& picture, QSize devicePixels, Fit fit) {
    return m_store->get(this, {picture.unrotated(), devicePixels.expandedTo({1, 1}), fit});
}

void Thumbnails::setVisiblePictures(const QSet<EditedPicture>& pictures) {
    QSet<EditedPicture> unrotated;
    for (const EditedPicture& picture : pictures)
        unrotated.insert(picture.unrotated());
    m_store->setVisible(this, unrotated);
}

void Thumbnails::setDragging(bool isDragging) {
    m_store->setDragging(this, isDragging);
}

bool Thumbnails::isBusy() const {
    return m_store->isBusy();
}

void Thumbnails::reloadAll() {
    m_store->reloadAll();
}

} // namespace swapgrid
