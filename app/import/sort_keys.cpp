#include "import/sort_keys.h"

#include "board/sorting.h"
#include "pictures/exif.h"
#include "pictures/file_stamp.h"
#include "pictures/thumbnail_queue.h"

#include <QColor>
#include <QHash>
#include <QThreadPool>

#include <atomic>
#include <cmath>
#include <numbers>
#include <optional>

namespace swapgrid {
namespace {

using NumberKey = std::optional<qint64>;

/// Hues add up as directions, each as strong as its chroma, so a picture goes by its strongest
/// colour and not by the mud of its average.
class ColorMix {
public:
    void add(const QColor& color) {
        const double weight = color.alphaF();
        const double chroma = color.valueF() * color.hsvSaturationF() * weight;
        const double angle = color.hsvHueF() * 2 * std::numbers::pi;
        m_x += chroma * std::cos(angle);
        m_y += chroma * std::sin(angle);
        m_chroma += chroma;
        m_lightness += qGray(color.rgb()) * weight;
        m_weight += weight;
    }

    [[nodiscard]] NumberKey key() const {
        constexpr double greyBelow = 0.06;
        constexpr int firstRed = 345; // degrees
        if (m_weight <= 0)
            return std::nullopt;
        const int degrees = qRound(std::atan2(m_y, m_x) * 180 / std::numbers::pi);
        const int hue = m_chroma / m_weight < greyBelow ? 360 : (degrees + 720 - firstRed) % 360;
        return hue * 256 + 255 - qRound(m_lightness / m_weight);
    }

private:
    double m_x = 0;
    double m_y = 0;
    double m_chroma = 0;
    double m_lightness = 0;
    double m_weight = 0;
};

NumberKey cardColorKey(const QString& text) {
    ColorMix mix;
    if (const QColor color = QColor::fromString(text); color.isValid())
        mix.add(color);
    return mix.key();
}

NumberKey pictureColorKey(const QString& path) {
    ColorMix mix;
    makeThumbnail({path, {32, 32}}, [&mix](const QString&, const MadeThumbnail& made) {
        for (int y = 0; y < made.image.height(); ++y) {
            for (int x = 0; x < made.image.width(); ++x)
                mix.add(made.image.pixelColor(x, y));
        }
    });
    return mix.key();
}

NumberKey pictureKey(const QString& path, SortKey key) {
    if (key == SortKey::Color)
        return pictureColorKey(path);
    if (const QDateTime taken = key == SortKey::Taken ? captureTime(path) : QDateTime();
        taken.isValid())
        return taken.toMSecsSinceEpoch();
    const FileStamp stamp = stampOf(path);
    return stamp.exists() ? NumberKey(stamp.modified) : std::nullopt;
}

/// Reads each file once, however many tiles show it.
QHash<QString, NumberKey> pictureKeys(const std::vector<TilePtr>& tiles, SortKey key,
                                      Progress& progress) {
    QHash<QString, NumberKey> keys;
    for (const TilePtr& tile : tiles) {
        if (tile && !tile->image.isEmpty())
            keys.insert(tile->image, std::nullopt);
    }
    std::vector<QHash<QString, NumberKey>::iterator> work;
    work.reserve(keys.size());
    for (auto entry = keys.begin(); entry != keys.end(); ++entry)
        work.push_back(entry);

    progress.start(keys.size());
    std::atomic<size_t> next = 0;
    QThreadPool pool;
    pool.setMaxThreadCount(decodingThreads());
    for (int thread = 0; thread < pool.maxThreadCount(); ++thread) {
        pool.start([&] {
            for (size_t i = next++; i < work.size() && !progress.isCancelled(); i = next++) {
                work[i].value() = pictureKey(work[i].key(), key);
                progress.advance();
            }
        });
    }
    pool.waitForDone();
    return keys;
}

} // namespace

Result<std::vector<int>> sortedOrder(const std::vector<TilePtr>& tiles, SortKey key,
                                     Progress& progress) {
    if (key == SortKey::Name)
        return orderByName(tiles, progress);
    if (const QString off = missingExifFeatures(); key == SortKey::Taken && !off.isEmpty())
        return Error{off};

    const QHash<QString, NumberKey> ofPictures = pictureKeys(tiles, key, progress);
    std::vector<NumberKey> keys(tiles.size());
    for (size_t slot = 0; slot < tiles.size() && !progress.isCancelled(); ++slot) {
        const TilePtr& tile = tiles[slot];
        if (tile && !tile->image.isEmpty())
            keys[slot] = ofPictures.value(tile->image);
        else if (tile && key == SortKey::Color)
            keys[slot] = cardColorKey(tile->color);
    }
    return orderByKeys(tiles, keys, progress);
}

} // namespace swapgrid
