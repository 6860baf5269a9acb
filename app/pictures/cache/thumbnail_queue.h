#pragma once

#include "base/progress.h"
#include "board/board.h"
#include "pictures/decode.h"
#include "pictures/file_stamp.h"

#include <QImage>
#include <QString>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace swapgrid {

struct ThumbnailRequest {
    /// Its rotation is not applied.
    EditedPicture picture;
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

/// Reads a thumbnail from the disk cache or decodes it, and hands it over once, before writing it
/// to the cache. Sizes go up in steps, so that zooming does not decode at every notch.
void makeThumbnail(const ThumbnailRequest& request,
                   const std::function<void(const MadeThumbnail&)>& receiver);

/// Makes thumbnails on its own threads: the most urgent first, and otherwise in the order asked
/// for. One file never has all the threads, so a slow document does not hold up the other pictures.
class ThumbnailQueue {
public:
    class Job;
    using Ticket = std::shared_ptr<Job>;
    /// Called on the queue's threads, also for a job that was cancelled as it ran.
    using Receiver = std::function<void(const Ticket& ticket, const MadeThumbnail& made)>;

    explicit ThumbnailQueue(Receiver receiver);
    /// Cancels every job, and waits for those that run.
    ~ThumbnailQueue();
    Q_DISABLE_COPY_MOVE(ThumbnailQueue)

    [[nodiscard]] Ticket add(const ThumbnailRequest& request, qint64 urgency);
    /// resize() and setUrgency() have no effect once the job has started. The picture must stay the
    /// same.
    void resize(const Ticket& ticket, const ThumbnailRequest& request);
    void setUrgency(const Ticket& ticket, qint64 urgency);
    void cancel(const Ticket& ticket);
    [[nodiscard]] static const EditedPicture& pictureOf(const Ticket& ticket);

    /// Leaves half of the processor's cores to the window, from the next job on.
    void setYielding(bool isYielding);

private:
    void startJobs();
    void run(const Ticket& ticket, const ThumbnailRequest& request);

    Receiver m_receiver;
    std::mutex m_mutex; // guards the three below, and the jobs
    std::vector<Ticket> m_waiting;
    std::vector<Ticket> m_running;
    bool m_isYielding = false;
    QThreadPool m_pool;
};

} // namespace swapgrid
