#include "import/relink.h"

#include "base/files.h"
#include "base/folders.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QSet>

#include <algorithm>
#include <utility>

namespace swapgrid {
namespace {

/// The path's component at `depth`, where 0 is the file's name, case-folded and in NFC. Empty past
/// the root.
QString foldedPart(const QString& path, int depth) {
    return path.section(u'/', -depth - 1, -depth - 1)
        .normalized(QString::NormalizationForm_C)
        .toCaseFolded();
}

/// Missing pictures and files whose paths end alike.
struct Namesakes {
    QStringList missing;
    QStringList files;
};

class Matcher {
public:
    QHash<QString, QString> matches;
    int ambiguous = 0;

    /// The paths of `group` agree in their last `depth` components. Those that agree in more are
    /// matched with each other first.
    void match(const Namesakes& group, int depth) {
        if (group.missing.size() == 1 && group.files.size() == 1) {
            settle(group);
            return;
        }
        QHash<QString, Namesakes> byPart;
        for (const QString& path : group.missing)
            byPart[foldedPart(path, depth)].missing.append(path);
        for (const QString& path : group.files)
            byPart[foldedPart(path, depth)].files.append(path);
        Namesakes rest;
        for (auto part = byPart.cbegin(); part != byPart.cend(); ++part) {
            if (!part.key().isEmpty() && !part->missing.isEmpty() && !part->files.isEmpty()) {
                match(*part, depth + 1);
            } else {
                rest.missing += part->missing;
                rest.files += part->files;
            }
        }
        settle(rest);
    }

private:
    void settle(const Namesakes& group) {
        if (group.missing.size() == 1 && group.files.size() == 1) {
            matches.insert(group.missing.first(), group.files.first());
            return;
        }
        if (group.files.isEmpty())
            return;
        // Only the name's exact spelling is left to tell them apart.
        QHash<QString, Namesakes> bySpelling;
        for (const QString& path : group.missing)
            bySpelling[path.section(u'/', -1)].missing.append(path);
        for (const QString& path : group.files)
            bySpelling[path.section(u'/', -1)].files.append(path);
        for (const Namesakes& same : std::as_const(bySpelling)) {
            if (same.missing.size() == 1 && same.files.size() == 1)
                matches.insert(same.missing.first(), same.files.first());
            else
                ambiguous += static_cast<int>(same.missing.size());
        }
    }
};

/// Leaves out files that a tile already shows, even if a missing picture has the same name.
void addFilesUnder(const QString& folder, const std::vector<TilePtr>& tiles,
                   QHash<QString, Namesakes>& byName, Progress& progress) {
    QSet<QString> onBoard;
    for (const TilePtr& tile : tiles) {
        if (tile)
            onBoard.insert(tile->image);
    }
    progress.start(0);
    QSet<QString> seen; // a link may lead to a file a second time
    for (const QFileInfo& file :
         filesUnder(QDir::cleanPath(QDir(folder).absolutePath()), LinkedFolders::Enter, progress)) {
        const QString path = file.filePath();
        progress.advance();
        const auto group = byName.find(foldedPart(path, 0));
        if (group == byName.end() || onBoard.contains(path))
            continue;
        if (const QString real = file.canonicalFilePath(); !seen.contains(real)) {
            seen.insert(real);
            group->files.append(path);
        }
    }
}

/// Where the file of that name, in any letter case, is in `folder`; or empty.
QString namesakeIn(const QDir& folder, const QString& path) {
    if (const QString same = folder.filePath(path.section(u'/', -1)); QFileInfo::exists(same))
        return same;
    for (const QFileInfo& file : filesIn(folder.path())) {
        if (foldedPart(file.fileName(), 0) == foldedPart(path, 0))
            return file.filePath();
    }
    return {};
}

TilePtr relinkedTile(Tile tile, const QString& image, QStringList& missing) {
    tile.image = image;
    for (QString& companion : tile.companions) {
        if (QFileInfo::exists(companion))
            continue;
        if (const QString found = namesakeIn(QFileInfo(image).dir(), companion); !found.isEmpty())
            companion = found;
        else
            missing.append(companion);
    }
    return makeTile(std::move(tile));
}

/// Relinks each remembered folder that no longer exists, and its removed pictures. Its new place is
/// inferred from one of its pictures that was found at the same relative path.
Sources relinkedSources(Sources sources, const QHash<QString, QString>& matches) {
    for (SourceFolder& folder : sources.folders) {
        if (QFileInfo::exists(folder.path))
            continue;
        const QString prefix = folder.path + u'/';
        const auto moved =
            std::find_if(matches.keyValueBegin(), matches.keyValueEnd(), [&](const auto& match) {
                return match.first.startsWith(prefix) &&
                       match.second.endsWith(match.first.mid(folder.path.size()),
                                             Qt::CaseInsensitive);
            });
        if (moved == matches.keyValueEnd())
            continue;
        folder.path = moved->second.chopped(moved->first.size() - folder.path.size());
        for (Picture& picture : sources.removed) {
            if (picture.file.startsWith(prefix))
                picture.file.replace(0, prefix.size() - 1, folder.path);
        }
    }
    return sources;
}

} // namespace

QString Relink::summary() const {
    if (found.empty() && missing.isEmpty())
        return QObject::tr("No pictures are missing.");
    QStringList sentences;
    if (found.empty())
        sentences.append(QObject::tr("Found none of the missing pictures."));
    else
        sentences.append(
            QObject::tr("Found %Ln missing picture(s).", nullptr, static_cast<int>(found.size())));
    if (!found.empty() && !missing.isEmpty())
        sentences.append(
            QObject::tr("%Ln file(s) still missing.", nullptr, static_cast<int>(missing.size())));
    if (ambiguous > 0) {
        sentences.append(
            QObject::tr("%L1 could not be told from others of the same name.").arg(ambiguous));
    }
    return sentences.join(u' ');
}

Result<std::vector<int>> slotsMissingPictures(const std::vector<TilePtr>& tiles,
                                              Progress& progress) {
    progress.start(std::ssize(tiles));
    std::vector<int> missing;
    for (int slot = 0; slot < std::ssize(tiles); ++slot) {
        if (progress.isCancelled())
            return Progress::cancelled();
        const TilePtr& tile = tiles[slot];
        if (hasPicture(tile) && !QFileInfo::exists(tile->image))
            missing.push_back(slot);
        progress.advance();
    }
    return missing;
}

Result<Relink> findMissingPictures(const std::vector<TilePtr>& tiles, const QString& folder,
                                   Progress& progress) {
    Board board;
    board.tiles = tiles;
    return findMissingPictures(board, folder, progress);
}

Result<Relink> findMissingPictures(const Board& board, const QString& folder, Progress& progress) {
    const std::vector<TilePtr>& tiles = board.tiles;
    if (!QFileInfo(folder).isDir() || !QDir(folder).isReadable())
        return fileError(folder, QObject::tr("The folder cannot be read"));
    const Result<std::vector<int>> lost = slotsMissingPictures(tiles, progress);
    if (!lost)
        return lost.error();
    Relink relink;
    relink.sources = board.sources;
    if (lost->empty())
        return relink;

    QStringList paths;
    for (const int slot : *lost)
        paths.append(tiles[slot]->image);
    paths.removeDuplicates();
    QHash<QString, Namesakes> byName;
    for (const QString& path : std::as_const(paths))
        byName[foldedPart(path, 0)].missing.append(path);
    addFilesUnder(folder, tiles, byName, progress);
    if (progress.isCancelled())
        return Progress::cancelled();

    Matcher matcher;
    for (const Namesakes& group : std::as_const(byName))
        matcher.match(group, 1);
    relink.ambiguous = matcher.ambiguous;
    for (const int slot : *lost) {
        if (const QString path = matcher.matches.value(tiles[slot]->image); !path.isEmpty())
            relink.found.emplace_back(slot, path);
    }
    paths.removeIf([&matcher](const QString& path) { return matcher.matches.contains(path); });
    relink.missing = std::move(paths);
    for (const auto& [slot, path] : relink.found)
        relink.replacements.emplace_back(slot, relinkedTile(*tiles[slot], path, relink.missing));
    relink.sources = relinkedSources(board.sources, matcher.matches);
    return relink;
}

} // namespace swapgrid
