#include "board/sources.h"

#include "base/files.h"

#include <QSet>

#include <algorithm>

namespace swapgrid {

QList<Picture> picturesToRemember(const std::vector<TilePtr>& deleted) {
    QList<Picture> pictures;
    for (const TilePtr& tile : deleted) {
        if (!tile || tile->image.isEmpty() || tile->image.startsWith(u":/"))
            continue;
        pictures.append(tile->picture());
        for (const QString& companion : tile->companions)
            pictures.append(Picture{companion});
    }
    return pictures;
}

QList<Picture> removedPictures(const Board& board) {
    const QList<Picture>& listed = board.sources.removed;
    if (listed.isEmpty())
        return {};
    QSet<Picture> absent(listed.begin(), listed.end());
    for (const TilePtr& tile : board.tiles) {
        if (!tile)
            continue;
        absent.remove(tile->picture());
        for (const QString& companion : tile->companions)
            absent.remove(Picture{companion});
    }
    QList<Picture> removed;
    for (const Picture& picture : listed) {
        if (absent.remove(picture))
            removed.append(picture);
    }
    return removed;
}

void rememberFolder(Sources& sources, const SourceFolder& folder) {
    const auto known = std::ranges::find(sources.folders, folder.path, &SourceFolder::path);
    if (known == sources.folders.end()) {
        sources.folders.append(folder);
    } else {
        known->recursive = known->recursive || folder.recursive;
        known->grouped = known->grouped || folder.grouped;
    }
}

qint64 clockShiftOf(const CameraClocks& clocks, const QString& camera) {
    for (const auto& [model, seconds] : clocks.asKeyValueRange()) {
        if (model.compare(camera, Qt::CaseInsensitive) == 0)
            return seconds;
    }
    return 0;
}

QStringList pagedFilesOf(const Board& board) {
    QStringList files;
    for (const TilePtr& tile : board.tiles) {
        if (tile && tile->page > 0)
            files.append(tile->image);
    }
    files.removeDuplicates();
    return files;
}

Status checkNotAnInput(const QString& output, const Board& board, QStringList otherInputs) {
    for (const TilePtr& tile : board.tiles) {
        if (!tile || tile->image.isEmpty())
            continue;
        // The pages of a document usually stand together.
        if (otherInputs.isEmpty() || otherInputs.last() != tile->image)
            otherInputs.append(tile->image);
        otherInputs.append(tile->companions);
    }
    return checkNotAnInput(output, otherInputs);
}

} // namespace swapgrid
