#pragma once

#include "base/result.h"
#include "board/sections.h"

#include <QHash>
#include <QSet>
#include <QStringList>

#include <vector>

// How numbered files are named: their numbers, patterns such as "{n}_{name}", and the companions
// and sidecars that follow a picture and share its stem.

namespace swapgrid {

/// The number of each slot's copy, counted over the whole board as numbersOf() does, except that
/// only pictures take one. 0 for the other slots.
[[nodiscard]] std::vector<int> copyNumbersOf(const Board& board, Numbering numbering);

/// Three, or as many as the largest of `numbers` needs.
[[nodiscard]] qsizetype digitsOfNumbers(const std::vector<int>& numbers);

/// A sentence on why the copies of `part` would be numbered otherwise than the board and its sheets
/// are; empty if they agree. `numbering` is that of the copies.
[[nodiscard]] QString whyNumbersDiffer(const Board& board, const BoardPart& part,
                                       Numbering numbering);

inline constexpr QLatin1StringView usualNamePattern("{n}_{name}");

struct NameFields {
    QString n;
    QString name;
    QString title;
    QString section;
};

/// Fails for an empty pattern, a field that does not exist, a stray brace or a slash.
Status checkNamePattern(const QString& pattern);

/// The error for two files that would get `name`. It advises {n} unless `hasNumber` says that the
/// pattern has it already.
[[nodiscard]] Error nameClash(const QString& name, bool hasNumber = false);

/// The name without its `ending`, safe on every system. The pattern has passed checkNamePattern(),
/// and may spell that ending out.
[[nodiscard]] QString stemFromPattern(QString pattern, const NameFields& fields,
                                      const QString& ending);

/// Gives {name}, so that a number that an export or a rename put on earlier is replaced and not
/// stacked. A camera's "100_1234" and a person's "2024_trip" must stay, so numbers count as ours
/// only where those of one folder all differ and are padded with zeros as ours are.
class OriginalStems {
public:
    explicit OriginalStems(const Board& board);

    [[nodiscard]] QString withoutOurNumber(const QString& path) const;

private:
    QSet<std::pair<QString, qsizetype>> m_numbered; // folders, each with its number of digits
};

/// Lists each folder only once.
class FollowerFinder {
public:
    /// The tile's companions, then the sidecars that are on disk now. Those of x.nef are x.xmp,
    /// x.nef.xmp and darktable's x_01.nef.xmp.
    [[nodiscard]] QStringList followersOf(const Tile& tile);

private:
    /// The paths of a folder's sidecars, by the stem or the whole name of their picture.
    using Sidecars = QHash<QString, QStringList>;

    const Sidecars& sidecarsIn(const QString& folder);

    QHash<QString, Sidecars> m_folders;
};

/// What to put after the stem of a picture's copy to name each follower's copy: ".NEF",
/// "_01.NEF.xmp". They differ from each other and from the copy's own `ending`.
[[nodiscard]] QStringList followerEndings(const QString& picture, const QString& ending,
                                          const QStringList& followers);

} // namespace swapgrid
