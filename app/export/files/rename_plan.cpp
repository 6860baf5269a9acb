#include "export/files/rename_plan.h"

#include "export/file_names.h"
#include "export/files/copy_names.h"
#include "export/missing_pictures.h"

#include <QDir>

#include <algorithm>

namespace swapgrid {
namespace {

QString folderPartOf(const QString& path) {
    return path.left(path.lastIndexOf(u'/') + 1);
}

/// Gives one path for a file, by whatever links its folder is reached.
class CanonicalPaths {
public:
    QString operator()(const QString& path) {
        const QString folder = folderPartOf(path);
        QString& canonical = m_folders[folder];
        if (canonical.isEmpty())
            canonical = QFileInfo::exists(folder) ? QDir(folder).canonicalPath() + u'/' : folder;
        return canonical + path.mid(folder.size());
    }

private:
    QHash<QString, QString> m_folders;
};

/// What each renamed file was called before its first rename.
QHash<QString, QString> firstPathsOf(const RenameHistory& history, CanonicalPaths& canonical) {
    QHash<QString, QString> firstPaths;
    for (const std::vector<FileMove>& moves : history) {
        const QHash<QString, QString> before = firstPaths;
        for (const FileMove& move : moves)
            firstPaths.remove(canonical(move.from));
        for (const FileMove& move : moves)
            firstPaths.insert(canonical(move.to), before.value(canonical(move.from), move.from));
    }
    return firstPaths;
}

/// Drops the moves that change nothing, and finds the files that would be replaced.
Result<RenamePlan> settled(RenamePlan plan, const Board& board) {
    CanonicalPaths canonical;
    QSet<QString> newNames;
    QSet<QString> leaving;
    QSet<QString> folders;
    for (const FileMove& move : plan.moves) {
        const QString name = foldedName(canonical(move.to));
        if (newNames.contains(name))
            return nameClash(QFileInfo(move.to).fileName());
        newNames.insert(name);
        leaving.insert(canonical(move.from));
        folders.insert(folderPartOf(canonical(move.to)));
    }
    std::erase_if(plan.moves, [](const FileMove& move) { return move.from == move.to; });
    QSet<QString> staying;
    // The tile of a missing picture must not come to show another.
    for (const TilePtr& tile : board.tiles) {
        if (hasPicture(tile) && !leaving.contains(canonical(tile->image)))
            staying.insert(foldedName(canonical(tile->image)));
    }
    for (const QString& folder : std::as_const(folders)) {
        for (const QString& name :
             QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::System, QDir::NoSort)) {
            if (!leaving.contains(folder + name))
                staying.insert(foldedName(folder + name));
        }
    }
    for (const FileMove& move : plan.moves) {
        if (staying.contains(foldedName(canonical(move.to))))
            plan.inTheWay.append(move.to);
    }
    return plan;
}

class RenamePlanner {
public:
    RenamePlanner(const Board& board, const RenameHistory& history, QString pattern)
        : m_pattern(std::move(pattern)), m_firstPaths(firstPathsOf(history, m_canonical)),
          m_stems(withFirstPaths(board)) {
        for (const TilePtr& tile : board.tiles) {
            if (hasPicture(tile))
                m_pictures.insert(m_canonical(tile->image));
        }
    }

    void add(const Tile& tile, const QString& number, const QString& section) {
        if (m_planned.contains(m_canonical(tile.image)))
            return;
        m_planned.insert(m_canonical(tile.image));
        const QFileInfo file(tile.image);
        if (tile.page > 0 || !file.isFile() || tile.image.startsWith(u':')) {
            (tile.page > 0 ? m_documents : m_missing).append(file.fileName());
            return;
        }
        const QString first = m_firstPaths.value(m_canonical(tile.image), tile.image);
        const QString ending = safeNameOf(tile.image).ending;
        const QString stem = stemFromPattern(
            m_pattern, {number, m_stems.withoutOurNumber(first), tile.title, section}, ending);
        m_plan.moves.push_back({tile.image, folderPartOf(tile.image) + stem + ending});

        QStringList followers = m_finder.followersOf(tile);
        followers.removeIf([this](const QString& path) {
            return m_planned.contains(m_canonical(path)) ||
                   m_pictures.contains(m_canonical(path)) || !QFileInfo(path).isFile();
        });
        QStringList endings = followerEndings(tile.image, ending, followers);
        for (const QString& path : std::as_const(followers)) {
            m_planned.insert(m_canonical(path));
            m_plan.moves.push_back({path, folderPartOf(path) + stem + endings.takeFirst()});
        }
    }

    Result<RenamePlan> finish(const Board& board) {
        if (!m_documents.isEmpty()) {
            m_plan.remarks.append(
                QObject::tr("A document has one name for all its pages, and keeps "
                            "it: %1")
                    .arg(shortList(m_documents)));
        }
        if (!m_missing.isEmpty())
            m_plan.remarks.append(
                QObject::tr("These files are missing: %1").arg(shortList(m_missing)));
        if (m_plan.moves.empty())
            return Error{
                (QStringList(QObject::tr("The board has no files to rename.")) + m_plan.remarks)
                    .join(u'\n')};
        return settled(std::move(m_plan), board);
    }

private:
    [[nodiscard]] Board withFirstPaths(const Board& board) const {
        std::vector<FileMove> back;
        for (const auto& [now, first] : m_firstPaths.asKeyValueRange())
            back.push_back({now, first});
        return withFilesMoved(board, back);
    }

    QString m_pattern;
    CanonicalPaths m_canonical;
    QHash<QString, QString> m_firstPaths;
    OriginalStems m_stems;
    FollowerFinder m_finder;
    QSet<QString> m_pictures; // each has a number of its own, and follows no other
    QSet<QString> m_planned;
    QStringList m_documents;
    QStringList m_missing;
    RenamePlan m_plan;
};

} // namespace

Status RenamePlan::check() const {
    if (inTheWay.isEmpty())
        return {};
    QStringList names;
    for (const QString& path : inTheWay)
        names.append(QFileInfo(path).fileName());
    return Error{QObject::tr("These files are in the way: %1").arg(shortList(names))};
}

Result<RenamePlan> planRename(const Board& board, const RenameHistory& history,
                              const QString& pattern, Progress& progress) {
    if (const Status valid = checkNamePattern(pattern); !valid)
        return valid.error();
    const std::vector<int> numbers = copyNumbersOf(
        board, pattern.contains(u"{section}") ? board.grid.numbering : Numbering::Board);
    const qsizetype digits = digitsOfNumbers(numbers);
    RenamePlanner planner(board, history, pattern);
    QString section;
    progress.start(board.count());
    for (int slot = 0; slot < board.count(); ++slot, progress.advance()) {
        if (progress.isCancelled())
            return Progress::cancelled();
        const TilePtr& tile = board.tiles[slot];
        if (isHeading(tile))
            section = tile->title;
        else if (numbers[slot] > 0)
            planner.add(*tile, QString::number(numbers[slot]).rightJustified(digits, u'0'),
                        section);
    }
    return planner.finish(board);
}

Result<RenamePlan> planRenameUndo(const Board& board, const RenameHistory& history) {
    if (history.empty())
        return Error{QObject::tr("This board has no rename to undo.")};
    RenamePlan plan{.isUndo = true};
    QHash<QString, QString> oldPaths;
    QStringList missing;
    for (const FileMove& move : history.back()) {
        oldPaths.insert(move.to, move.from);
        if (isTaken(move.to))
            plan.moves.push_back({move.to, move.from});
        else
            missing.append(QFileInfo(move.to).fileName());
    }
    FollowerFinder finder;
    for (const TilePtr& tile : board.tiles) {
        if (!hasPicture(tile) || !oldPaths.contains(tile->image))
            continue;
        const QString stem = folderPartOf(tile->image) + QFileInfo(tile->image).completeBaseName();
        const QString old = oldPaths[tile->image];
        for (const QString& path : finder.followersOf(*tile)) {
            if (oldPaths.contains(path) || !path.startsWith(stem) || !isTaken(path))
                continue;
            oldPaths[path] =
                folderPartOf(old) + QFileInfo(old).completeBaseName() + path.mid(stem.size());
            plan.moves.push_back({path, oldPaths[path]});
        }
    }
    if (!missing.isEmpty())
        plan.remarks.append(QObject::tr("These files are missing: %1").arg(shortList(missing)));
    return settled(std::move(plan), board);
}

Board withFilesMoved(Board board, const std::vector<FileMove>& moves) {
    CanonicalPaths canonical;
    QHash<QString, QString> newNames;
    for (const FileMove& move : moves)
        newNames.insert(canonical(move.from), move.to.mid(folderPartOf(move.to).size()));
    const auto follow = [&](QString& path) {
        const auto name = newNames.constFind(canonical(path));
        if (name != newNames.constEnd())
            path = folderPartOf(path) + *name;
    };
    for (TilePtr& tile : board.tiles) {
        if (!hasPicture(tile))
            continue;
        Tile moved = *tile;
        follow(moved.image);
        std::ranges::for_each(moved.companions, follow);
        if (moved != *tile)
            tile = makeTile(std::move(moved));
    }
    for (Picture& removed : board.sources.removed)
        follow(removed.file);
    return board;
}

} // namespace swapgrid
