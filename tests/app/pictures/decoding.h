#pragma once

#include "app/pictures/sample_pictures.h"
#include "pictures/decode.h"

#include <QMap>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

#define SKIP_WITHOUT(library)                                                                      \
    if (!SWAPGRID_HAS_##library)                                                                   \
    QSKIP("Built without " #library)

// What the tests of the decoders share.
namespace swapgrid::samples {

/// The colours of the corners, in reading order: "rgbw" for quarters().
inline QString cornersOf(const QImage& image) {
    const QMap<QChar, QColor> colors{
        {u'r', Qt::red}, {u'g', Qt::green}, {u'b', Qt::blue}, {u'w', Qt::white}};
    QString corners;
    for (int corner = 0; corner < 4 && !image.isNull(); ++corner) {
        const QColor seen = image.pixelColor(image.width() * (1 + corner % 2 * 2) / 4,
                                             image.height() * (1 + corner / 2 * 2) / 4);
        const auto known = std::ranges::find_if(
            colors, [&](const QColor& color) { return isNear(seen, color, 40); });
        corners += known == colors.end() ? seen.name() : known.key();
    }
    return corners;
}

inline QImage shown(const Picture& picture, QSize box = {}, Source source = Source::Original) {
    const Result<QImage> image = decodePicture(picture, box, Fit::Contain, source);
    if (!image)
        qWarning() << picture.file << image.error().message;
    return image ? *image : QImage();
}

template <typename T>
QString problemOf(const Result<T>& result) {
    return result ? QString() : result.error().message;
}

inline QByteArray resource(const QString& name) {
    QFile file(":/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline QByteArray flatPng(const QColor& color) {
    return encoded(flat({8, 8}, color), "png");
}

/// Saves files under names that need care: with a space, brackets and letters beyond ASCII.
class SampleFolder {
public:
    QString operator()(const QString& suffix, const QByteArray& bytes) {
        return saved(m_folder.filePath(QString("写真 [%1].%2").arg(++m_files).arg(suffix)), bytes);
    }

private:
    QTemporaryDir m_folder;
    int m_files = 0;
};

} // namespace swapgrid::samples
