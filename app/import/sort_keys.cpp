#include "import/sort_keys.h"

#include "board/sorting.h"
#include "import/capture_times.h"
#include "pictures/file_stamp.h"
#include "pictures/in_parallel.h"

#include <QColor>

#include <cmath>
#include <numbers>
#include <optional>

namespace swapgrid {
namespace {

using NumberKey = std::optional<qint64>;

/// A picture's dominant hue. Hues are summed as vectors weighted by chroma, because averaging the
/// colours themselves would turn most pictures grey or brown.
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

NumberKey pictureColorKey(const Picture& picture) {
    ColorMix mix;
    makeThumbnail({{picture}, {32, 32}}, [&mix](const MadeThumbnail& made) {
        for (int y = 0; y < made.image.height(); ++y) {
            for (int x = 0; x < made.image.width(); ++x)
                mix.add(made.image.pixelColor(x, y));
        }
    });
    return mix.key();
}

NumberKey modifiedKey(const Picture& picture) {
    const FileStamp stamp = stampOf(picture.file);
    return stamp.exists() ? NumberKey(stamp.modified) : std::nullopt;
}

/// `keyOf` runs once for each picture, however many tiles show it. Cards have a key only by colour.
template <typename KeyOf>
Result<std::vector<int>> orderByPictures(const std::vector<TilePtr>& tiles, SortKey key,
                                         KeyOf keyOf, Progress& progress) {
    QSet<Picture> pictures;
    for (const TilePtr& tile : tiles) {
        if (hasPicture(tile))
            pictures.insert(tile->picture());
    }
    const QHash<Picture, NumberKey> ofPictures = readInParallel(pictures, keyOf, progress);
    std::vector<NumberKey> keys(tiles.size());
    for (size_t slot = 0; slot < tiles.size() && !progress.isCancelled(); ++slot) {
        const TilePtr& tile = tiles[slot];
        if (hasPicture(tile))
            keys[slot] = ofPictures.value(tile->picture());
        else if (tile && key == SortKey::Color)
            keys[slot] = cardColorKey(tile->color);
    }
    return orderByKeys(tiles, keys, progress);
}

Result<Sorted> asSorted(Result<std::vector<int>> order) {
    if (!order)
        return order.error();
    return Sorted{std::move(*order)};
}

} // namespace

Result<Sorted> sortByCaptureTime(const std::vector<TilePtr>& tiles, const CaptureTimes& times,
                                 const CameraClocks& clocks, Progress& progress) {
    const auto keyOf = [&](const Picture& picture) {
        const NumberKey taken = times.timeOf(picture.file, clocks);
        return taken ? taken : modifiedKey(picture);
    };
    Result<Sorted> sorted = asSorted(orderByPictures(tiles, SortKey::Taken, keyOf, progress));
    if (!sorted)
        return sorted;
    sorted->cameras = times.cameras().keys();
    if (const int undated = times.undatedCount(); undated > 0)
        sorted->note = QObject::tr(
            "%Ln picture(s) had no date and went by the file's modified time.", nullptr, undated);
    return sorted;
}

Result<Sorted> sortTiles(const std::vector<TilePtr>& tiles, SortKey key, const CameraClocks& clocks,
                         Progress& progress) {
    switch (key) {
    case SortKey::Name:
        return asSorted(orderByName(tiles, progress));
    case SortKey::Path:
        return asSorted(orderByPath(tiles, progress));
    case SortKey::Taken: {
        const Result<CaptureTimes> times = CaptureTimes::read(tiles, progress);
        return times ? sortByCaptureTime(tiles, *times, clocks, progress) : times.error();
    }
    case SortKey::Modified:
        return asSorted(orderByPictures(tiles, key, modifiedKey, progress));
    case SortKey::Color:
        break;
    }
    return asSorted(orderByPictures(tiles, key, pictureColorKey, progress));
}

} // namespace swapgrid
