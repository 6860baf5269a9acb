#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"

#include <QCollator>
#include <QLocale>
#include <QStringList>

#include <optional>
#include <vector>

// An order lists the indices of `tiles` as they should stand. Ties keep their order, tiles without
// a key follow those with one, and empty slots come last.
namespace swapgrid {

/// Keys that put img2 before img10 and follow the locale's alphabet, ignoring letter case.
class NaturalKeys {
public:
    explicit NaturalKeys(const QLocale& locale = {});
    [[nodiscard]] QCollatorSortKey operator()(const QString& text) const;

private:
    QCollator m_collator;
};

/// By title, or by the picture's file name where there is none.
Result<std::vector<int>> orderByName(const std::vector<TilePtr>& tiles, Progress& progress);

/// Folder by folder, a folder's own pictures before its subfolders; then by file name and page.
Result<std::vector<int>> orderByPath(const std::vector<TilePtr>& tiles, Progress& progress,
                                     const QLocale& locale = QCollator().locale());

/// Sorts by what `nameOf` makes of each path, and then by the path itself.
void sortNaturally(QStringList& paths, QString (*nameOf)(const QString&));

/// By `keys`, which has an entry for each of `tiles`, lowest first.
Result<std::vector<int>> orderByKeys(const std::vector<TilePtr>& tiles,
                                     const std::vector<std::optional<qint64>>& keys,
                                     Progress& progress);

} // namespace swapgrid
