#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QPainter>
#include <QRandomGenerator>
#include <QThreadPool>

#include <algorithm>

// The photos that the benchmarks of thumbnails and of opening share.
namespace swapgrid::bench {

inline constexpr int photoCount = 60;
inline constexpr QSize photoSize(4000, 3000);

inline QImage noise(QSize size, QRandomGenerator& random) {
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::generate_n(line, size.width(), [&random] { return random.generate() | 0xff000000; });
    }
    return image;
}

/// Detail at every scale down to grain, which makes a file of about 4 MB, as a camera's is.
inline QImage photoLike(int seed) {
    QRandomGenerator random(seed);
    const auto layer = [&random](int featureSize) {
        return noise(photoSize / featureSize, random)
            .scaled(photoSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    QImage image = layer(800);
    QPainter painter(&image);
    for (const auto& [featureSize, opacity] : {std::pair{100, 0.3}, {10, 0.2}, {1, 0.09}}) {
        painter.setOpacity(opacity);
        painter.drawImage(0, 0, layer(featureSize));
    }
    painter.end();
    return image;
}

/// Made once, and kept beside the benchmarks.
inline QStringList photos() {
    const QDir folder(QCoreApplication::applicationDirPath() + "/photos");
    folder.mkpath(".");
    QStringList paths;
    QThreadPool pool;
    for (int i = 0; i < photoCount; ++i) {
        const QString path = folder.filePath(QString("photo%1.jpg").arg(i));
        paths.append(path);
        if (QFile::exists(path))
            continue;
        pool.start([path, i] {
            if (!photoLike(i).save(path + ".part", "jpg", 92) ||
                !QFile::rename(path + ".part", path))
                qFatal("Cannot write %s", qPrintable(path));
        });
    }
    return paths;
}

} // namespace swapgrid::bench
