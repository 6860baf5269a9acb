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
    Locked,     ///< call unlockDocument() and then Thumbnails::forget()
    Unreadable, ///< damaged, past a limit, or without a decoder
};

struct Thumbnail {
    /// The whole picture, as decodePicture() gives it. It may be larger than was asked for; until
    /// it is final it may also be smaller, out of date or null.
    QImage image = {};
    /// Why there is no image, fit to show on the tile.
    QString problem = {};
    /// Otherwise a better answer is on its way, and Thumbnails::pictureChanged() will announce it.
    bool isFinal = false;
    ProblemCause cause = ProblemCause::None;
    /// PictureInfo::size, once there is an image.
    QSize fullSize = {};
};

/// The pictures of the tiles on screen. No call blocks or touches the disk: other threads read the
/// freedesktop thumbnail cache, decode, and watch for edits. At rest nothing runs.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr qint64 defaultMemoryLimit = qint64{128} << 20;

    explicit Thumbnails(QObject* parent = nullptr);
    /// Waits for the decodes under way, and for no others.
    ~Thumbnails() override;
    Q_DISABLE_COPY_MOVE(Thumbnails)

    /// The best at hand for a tile of that size. If that is not good enough, a better one is made.
    [[nodiscard]] Thumbnail get(const Picture& picture, QSize devicePixels, Fit fit);

    /// Names the pictures now on screen. They are made first, stay in memory, and are watched for
    /// edits on disk. Waiting requests for any others are dropped.
    void keepOnly(const QSet<Picture>& pictures);

    /// Has every picture read again when it is next asked for, and announces those on screen.
    void forget();

    /// In bytes. The pictures on screen are kept even if they alone exceed it.
    void setMemoryLimit(qint64 bytes);
    [[nodiscard]] qint64 memoryUsed() const;

    /// Cancels pending requests. The object deletes itself when the running decodes finish.
    void deleteWhenIdle();

Q_SIGNALS:
    /// What get() said of this picture no longer holds: ask again.
    void pictureChanged(const swapgrid::Picture& picture);

private:
    class Store;
    std::unique_ptr<Store> m_store;
};

} // namespace swapgrid
