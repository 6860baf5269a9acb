#include "board/sorting.h"

#include <QHash>

#include <algorithm>
#include <tuple>

namespace swapgrid {
namespace {

/// The items sorted between two checks for a cancel: few enough that it is noticed at once.
constexpr std::ptrdiff_t sortStep = 4096;

/// Writes each number as its count of digits and then the digits, so that text order is number
/// order. QCollator's own numeric mode is ignored in the C locale and without ICU.
QString withComparableNumbers(const QString& text) {
    QString result;
    result.reserve(text.size() + 4);
    for (qsizetype at = 0; at < text.size();) {
        if (!text[at].isDigit()) {
            result += text[at++].toCaseFolded();
            continue;
        }
        while (at < text.size() && text[at].isDigit() && text[at].digitValue() == 0)
            ++at;
        const qsizetype first = at;
        while (at < text.size() && text[at].isDigit())
            ++at;
        const auto digits = static_cast<int>(std::min<qsizetype>(at - first, 99));
        result += QChar(u'0' + digits / 10);
        result += QChar(u'0' + digits % 10);
        for (qsizetype digit = first; digit < at; ++digit)
            result += QChar(u'0' + text[digit].digitValue());
    }
    return result;
}

/// A stable merge sort of `order`, which must start in ascending order. It works in steps so that
/// it can be cancelled, and then returns false.
template <typename Less>
bool sortInSteps(std::vector<int>& order, Less less, Progress& progress) {
    const std::ptrdiff_t count = std::ssize(order);
    const auto at = [&](std::ptrdiff_t index) { return order.begin() + std::min(index, count); };
    for (std::ptrdiff_t first = 0; first < count && !progress.isCancelled(); first += sortStep) {
        std::sort(at(first), at(first + sortStep),
                  [&less](int a, int b) { return a < b ? !less(b, a) : less(a, b); });
        progress.advance(at(first + sortStep) - at(first));
    }
    std::vector<int> merged(order.size());
    for (std::ptrdiff_t run = sortStep; run < count; run *= 2) {
        for (std::ptrdiff_t first = 0; first < count; first += 2 * run) {
            if (progress.isCancelled())
                return false;
            std::merge(at(first), at(first + run), at(first + run), at(first + 2 * run),
                       merged.begin() + first, less);
        }
        order.swap(merged);
    }
    return !progress.isCancelled();
}

template <typename Key>
Result<std::vector<int>> orderBy(const std::vector<TilePtr>& tiles,
                                 const std::vector<std::optional<Key>>& keys, Progress& progress) {
    std::vector<int> order;
    std::vector<int> keyless;
    std::vector<int> empty;
    order.reserve(tiles.size());
    for (int slot = 0; slot < std::ssize(tiles); ++slot) {
        if (!tiles[slot])
            empty.push_back(slot);
        else
            (keys[slot] ? order : keyless).push_back(slot);
    }
    if (!sortInSteps(order, [&keys](int a, int b) { return keys[a] < keys[b]; }, progress))
        return Progress::cancelled();
    order.insert(order.end(), keyless.begin(), keyless.end());
    order.insert(order.end(), empty.begin(), empty.end());
    return order;
}

/// The place of each picture's folder in the natural order of all their folders.
QHash<QString, int> folderRanks(const std::vector<TilePtr>& tiles, const NaturalKeys& keyOf) {
    QHash<QString, int> ranks;
    std::vector<std::pair<std::vector<QCollatorSortKey>, QString>> folders;
    for (const TilePtr& tile : tiles) {
        const QString folder = tile ? tile->image.left(tile->image.lastIndexOf(u'/')) : QString();
        if (ranks.contains(folder))
            continue;
        ranks.insert(folder, 0);
        folders.emplace_back().second = folder;
        for (const QString& part : folder.split(u'/'))
            folders.back().first.push_back(keyOf(part));
    }
    std::ranges::sort(folders, std::less());
    for (int rank = 0; rank < std::ssize(folders); ++rank)
        ranks[folders[rank].second] = rank;
    return ranks;
}

} // namespace

// The C locale has no alphabet, only character codes, which put "Émile" after "Zoe".
NaturalKeys::NaturalKeys(const QLocale& locale)
    : m_collator(locale.language() == QLocale::C ? QLocale(QLocale::English) : locale) {}

QCollatorSortKey NaturalKeys::operator()(const QString& text) const {
    return m_collator.sortKey(withComparableNumbers(text));
}

Result<std::vector<int>> orderByName(const std::vector<TilePtr>& tiles, Progress& progress) {
    progress.start(2 * std::ssize(tiles));
    const NaturalKeys keyOf(QCollator().locale());
    std::vector<std::optional<QCollatorSortKey>> keys(tiles.size());
    for (size_t slot = 0; slot < tiles.size(); ++slot) {
        if (progress.isCancelled())
            return Progress::cancelled();
        progress.advance();
        const TilePtr& tile = tiles[slot];
        if (!tile)
            continue;
        const QString name = tile->title.isEmpty() ? titleFromFileName(tile->image) : tile->title;
        if (!name.isEmpty())
            keys[slot] = keyOf(name);
    }
    return orderBy(tiles, keys, progress);
}

Result<std::vector<int>> orderByPath(const std::vector<TilePtr>& tiles, Progress& progress,
                                     const QLocale& locale) {
    progress.start(2 * std::ssize(tiles));
    const NaturalKeys keyOf(locale);
    const QHash<QString, int> ranks = folderRanks(tiles, keyOf);
    std::vector<std::optional<std::tuple<int, QCollatorSortKey, QString, int>>> keys(tiles.size());
    for (size_t slot = 0; slot < tiles.size() && !progress.isCancelled(); ++slot) {
        progress.advance();
        if (const TilePtr& tile = tiles[slot]; hasPicture(tile)) {
            keys[slot].emplace(ranks.value(tile->image.left(tile->image.lastIndexOf(u'/'))),
                               keyOf(titleFromFileName(tile->image)), tile->image, tile->page);
        }
    }
    return orderBy(tiles, keys, progress);
}

void sortNaturally(QStringList& paths, QString (*nameOf)(const QString&)) {
    const NaturalKeys keyOf(QCollator().locale());
    std::vector<std::pair<QCollatorSortKey, QString>> keyed;
    for (const QString& path : std::as_const(paths))
        keyed.emplace_back(keyOf(nameOf(path)), path);
    std::ranges::sort(keyed, std::less());
    std::ranges::transform(keyed, paths.begin(), [](const auto& entry) { return entry.second; });
}

Result<std::vector<int>> orderByKeys(const std::vector<TilePtr>& tiles,
                                     const std::vector<std::optional<qint64>>& keys,
                                     Progress& progress) {
    Q_ASSERT(keys.size() == tiles.size());
    progress.start(std::ssize(tiles));
    return orderBy(tiles, keys, progress);
}

} // namespace swapgrid
