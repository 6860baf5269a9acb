#include "import/relink.h"

#include "base/files.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QHash>
#include <QSet>

#include <utility>

namespace swapgrid {
namespace {

/// A path's part, counted from the file's name (0), as systems that ignore letter case and the
/// form of accents would see it. Empty past the root.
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

    /// The paths of `group` agree in their last `depth` parts. Those that agree further settle
    /// among themselves first.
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

/// A file that another tile shows is that tile's picture, not a lost namesake's.
void addFilesUnder(const QString& folder, const std::vector<TilePtr>& tiles,
                   QHash<QString, Namesakes>& byName, Progress& progress) {
    QSet<QString> onBoard;
    for (const TilePtr& tile : tiles) {
        if (tile)
            onBoard.insert(tile->image);
    }
    progress.start(0);
    QDirIterator files(QDir::cleanPath(QDir(folder).absolutePath()), QDir::Files,
                       QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    QSet<QString> seen; // a link may lead to a file a second time
    while (files.hasNext() && !progress.isCancelled()) {
        const QString path = files.next();
        progress.advance();
        const auto group = byName.find(foldedPart(path, 0));
        if (group == byName.end() || onBoard.contains(path))
            continue;
        if (const QString real = files.fileInfo().canonicalFilePath(); !seen.contains(real)) {
            seen.insert(real);
            group->files.append(path);
        }
    }
}

} // namespace

QString Relink::summary() const {
    if (found.empty() && missing.isEmpty())
        return QObject::tr("No pictures are missing.");
    QStringList sentences;
    if (found.empty())
        sentences.append(QObject::tr("Found none of the missing pictures."));
    else if (found.size() == 1)
        sentences.append(QObject::tr("Found 1 missing picture."));
    else
        sentences.append(QObject::tr("Found %L1 missing pictures.").arg(found.size()));
    if (!found.empty() && !missing.isEmpty()) {
        sentences.append(missing.size() == 1
                             ? QObject::tr("1 is still missing.")
                             : QObject::tr("%L1 are still missing.").arg(missing.size()));
    }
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
        if (tile && !tile->image.isEmpty() && !QFileInfo::exists(tile->image))
            missing.push_back(slot);
        progress.advance();
    }
    return missing;
}

Result<Relink> findMissingPictures(const std::vector<TilePtr>& tiles, const QString& folder,
                                   Progress& progress) {
    if (!QFileInfo(folder).isDir() || !QDir(folder).isReadable())
        return fileError(folder, QObject::tr("The folder cannot be read"));
    const Result<std::vector<int>> lost = slotsMissingPictures(tiles, progress);
    if (!lost)
        return lost.error();
    if (lost->empty())
        return Relink();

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
    Relink relink;
    relink.ambiguous = matcher.ambiguous;
    for (const int slot : *lost) {
        if (const QString path = matcher.matches.value(tiles[slot]->image); !path.isEmpty())
            relink.found.emplace_back(slot, path);
    }
    paths.removeIf([&matcher](const QString& path) { return matcher.matches.contains(path); });
    relink.missing = std::move(paths);
    return relink;
}

} // namespace swapgrid
