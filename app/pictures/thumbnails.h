#pragma once

#include "board/board.h"

#include <QImage>
#include <QObject>
#include <QSet>
#include <QSize>
#include <QString>

#include <memory>

namespace swapgrid {

struct Thumbnail {
    /// The whole picture, as decodePicture() gives it. It may be larger than was asked for; until
    /// it is final it may also be smaller, out of date or null.
    QImage image = {};
    /// Why there is no image, fit to show on the tile.
    QString problem = {};
    /// Otherwise a better answer is on its way, and Thumbnails::changed() will announce it.
    bool isFinal = false;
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
    [[nodiscard]] Thumbnail get(const QString& path, QSize devicePixels, Fit fit);

    /// Names the pictures now on screen. They are made first, stay in memory, and are watched for
    /// edits on disk. Waiting requests for any others are dropped.
    void keepOnly(const QSet<QString>& paths);

    /// Has every picture read again when it is next asked for, and announces those on screen.
    void forget();

    /// In bytes. The pictures on screen are kept even if they alone exceed it.
    void setMemoryLimit(qint64 bytes);
    [[nodiscard]] qint64 memoryUsed() const;

    /// Drops all requests, and deletes this object once that no longer means waiting.
    void deleteWhenIdle();

Q_SIGNALS:
    /// What get() said of this picture no longer holds: ask again.
    void changed(const QString& path);

private:
    class Store;
    std::unique_ptr<Store> m_store;
};

} // namespace swapgrid
