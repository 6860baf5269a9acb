#pragma once

#include "board/board.h"
#include "pictures/decode.h"
#include "pictures/file_stamp.h"

#include <QHash>
#include <QImage>
#include <QSet>
#include <QString>
#include <QThreadPool>

#include <deque>
#include <functional>
#include <mutex>
#include <optional>

namespace swapgrid {

struct ThumbnailRequest {
    Picture picture;
    QSize box;
    Fit fit = Fit::Contain;
    Source source = Source::PreviewIfEnough;
};

struct MadeThumbnail {
    QImage image = {};
    QString problem = {};
    QSize fullSize = {};
    FileStamp stamp = {}; ///< of the file just before it was read
    bool isLocked = false;
    /// The image is an embedded preview that may be out of date, so the picture is worth decoding.
    bool isProvisional = false;
};

using ThumbnailReceiver = std::function<void(const Picture& picture, const MadeThumbnail& made)>;

/// Reads a thumbnail from the disk cache or decodes it, and hands it over once, before writing it
/// to the cache. Sizes go up in steps, so that zooming does not decode at every notch.
void makeThumbnail(const ThumbnailRequest& request, const ThumbnailReceiver& receiver);

/// Makes thumbnails on its own threads, in the order asked for, urgent ones first.
class ThumbnailQueue {
public:
    enum class Urgency { OnScreen, Later };

    /// The receiver is called on those threads.
    explicit ThumbnailQueue(ThumbnailReceiver receiver);
    ~ThumbnailQueue();
    Q_DISABLE_COPY_MOVE(ThumbnailQueue)

    /// The picture must have no request waiting.
    void add(const ThumbnailRequest& request, Urgency urgency);
    /// Gives the request for that picture a new size, if it still waits.
    void resize(const ThumbnailRequest& request);
    /// Makes the requests for `pictures` urgent. Cancels the other waiting ones, and returns those.
    QList<Picture> keepOnly(const QSet<Picture>& pictures);

private:
    std::optional<ThumbnailRequest> take();

    ThumbnailReceiver m_receiver;
    Progress m_lifetime;
    std::mutex m_mutex; // guards the four below
    QHash<Picture, ThumbnailRequest> m_waiting;
    std::deque<Picture> m_urgent;
    std::deque<Picture> m_later;
    int m_workers = 0;
    QThreadPool m_pool;
};

} // namespace swapgrid
