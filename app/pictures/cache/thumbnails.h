#pragma once

#include "board/board.h"

#include <QImage>
#include <QObject>
#include <QSet>
#include <QSize>
#include <QString>

#include <memory>

namespace swapgrid {

enum class ProblemCause {
    None,
    Missing,    ///< the file is not there, so Find Missing Pictures may help
    Locked,     ///< call unlockDocument() and then Thumbnails::reloadAll()
    Unreadable, ///< damaged, past a limit, or without a decoder
};

struct Thumbnail {
    /// Cropped but not rotated, so that turning a tile needs no new one. It may be larger than was
    /// asked for; until it is final it may also be smaller, out of date or null.
    QImage image = {};
    /// Why there is no image, fit to show on the tile.
    QString problem = {};
    /// If false, a better image is on its way, and Thumbnails::pictureChanged() will announce it.
    bool isFinal = false;
    ProblemCause cause = ProblemCause::None;
    /// The largest size that the image can have, once there is one.
    QSize fullSize = {};
};

/// One view's handle on the thumbnails of the program. All handles share one memory cache, one set
/// of decoding threads and one watcher of files, and belong to the GUI thread. No call blocks or
/// touches the disk, and at rest nothing runs.
///
/// A view calls get() as it paints, and is given the best at hand. If that is missing, too small or
/// out of date, a thread reads the freedesktop thumbnail cache or decodes the picture, and
/// pictureChanged() tells the view to call get() again.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    /// The memory cache's limit in bytes. Pictures that are on screen are kept beyond it.
    static constexpr qint64 memoryLimit = qint64{128} << 20;

    explicit Thumbnails(QObject* parent = nullptr);
    /// The last handle waits for the decodes under way, which it cancels.
    ~Thumbnails() override;
    Q_DISABLE_COPY_MOVE(Thumbnails)

    /// The best thumbnail at hand for a box of that size, which is measured before the rotation.
    [[nodiscard]] Thumbnail get(const EditedPicture& picture, QSize devicePixels, Fit fit);

    /// These pictures are made first, stay in memory, and are watched for edits on disk. This
    /// handle's requests for any others are cancelled.
    void setVisiblePictures(const QSet<EditedPicture>& pictures);

    /// During a drag, decoding uses fewer threads, so that the window stays smooth.
    void setDragging(bool isDragging);

    /// Whether any thumbnail is being made, or waits to be.
    [[nodiscard]] bool isBusy() const;

    /// Has every picture read again when it is next asked for, and announces the visible ones.
    void reloadAll();

Q_SIGNALS:
    /// What get() said of this picture no longer holds: ask again.
    void pictureChanged(const swapgrid::Picture& picture);

private:
    class Store;
    std::shared_ptr<Store> m_store;
};

} // namespace swapgrid
