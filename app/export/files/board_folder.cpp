#include "export/files/board_folder.h"

#include "base/files.h"
#include "export/file_names.h"
#include "export/files/folder_writer.h"
#include "export/files/followers.h"
#include "export/new_files.h"
#include "formats/board_file.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>

namespace swapgrid {
namespace {

/// Plans one copy of each file under "pictures". A picture and its followers share a stem there.
class PictureGatherer {
public:
    explicit PictureGatherer(const QDir& root) : m_root(root) {}

    /// The tile, pointing at the copies.
    Tile gather(Tile tile) {
        QStringList followers = m_finder.followersOf(tile);
        followers.removeIf([this](const QString& path) { return m_places.contains(path); });
        if (m_places.contains(tile.image)) {
            for (const QString& path : std::as_const(followers))
                add(path, m_names.take(safeNameOf(path)));
        } else {
            addFamily(tile.image, followers);
        }
        tile.image = m_places.value(tile.image);
        for (QString& companion : tile.companions)
            companion = m_places.value(companion);
        return tile;
    }

    [[nodiscard]] FolderPlan& plan() { return m_plan; }

private:
    void addFamily(const QString& picture, const QStringList& followers) {
        const FileName name = safeNameOf(picture);
        const QStringList endings = followerEndings(picture, name.ending, followers);
        const QString stem = m_names.takeStem(name, endings);
        add(picture, stem + name.ending);
        for (qsizetype i = 0; i < followers.size(); ++i)
            add(followers[i], stem + endings[i]);
    }

    void add(const QString& path, const QString& fileName) {
        const QString name = QStringLiteral("pictures/") + fileName;
        m_plan.files.push_back(
            {name, {path}, recipeOf(stateOfSource({path})), {}, whyUnreadable(path)});
        m_plan.inputs.append(path);
        m_places.insert(path, m_root.filePath(name));
    }

    QDir m_root;
    FollowerFinder m_finder;
    UniqueNames m_names;
    QHash<QString, QString> m_places;
    FolderPlan m_plan{.keepsRecord = false};
};

bool holdsOnlyUnfinishedFiles(const QDir& folder) {
    if (!folder.exists(journalName))
        return false;
    const QSet<QString> unfinished = readFolderRecord(folder.path()).unfinished;
    QDirIterator files(folder.path(), QDir::Files | QDir::System | QDir::NoDotAndDotDot,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        if (!unfinished.contains(folder.relativeFilePath(files.next())))
            return false;
    }
    return true;
}

} // namespace

Status checkBoardFolder(const QString& folder) {
    if (!isTaken(folder))
        return {};
    if (!QFileInfo(folder).isDir())
        return fileError(folder, QObject::tr("It is not a folder."));
    const QDir root(QDir(folder).absolutePath());
    if (!root.isEmpty(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot) &&
        !holdsOnlyUnfinishedFiles(root))
        return fileError(folder, QObject::tr("The folder is not empty. Choose a new name."));
    return {};
}

Result<MissingPictures> saveWithPictures(Board board, const QString& folder, Progress& progress) {
    if (const Status usable = checkBoardFolder(folder); !usable)
        return usable.error();
    const QDir root(QDir::cleanPath(QDir(folder).absolutePath()));
    PictureGatherer gatherer(root);
    progress.start(board.count());
    for (TilePtr& tile : board.tiles) {
        if (progress.isCancelled())
            return Progress::cancelled();
        if (hasPicture(tile))
            tile = makeTile(gatherer.gather(*tile));
        progress.advance();
    }
    // The sender's folders mean nothing where the board is going.
    board.sources = {.clocks = board.sources.clocks};
    const QByteArray text = boardText(board, root.path());
    gatherer.plan().files.push_back(
        {safeStem(root.dirName()) + QStringLiteral(".swapgrid"), {}, recipeOf(text), [&text] {
             return Result<QByteArray>(text);
         }});
    const Result<ExportReport> report =
        writeFolder(std::move(gatherer.plan()), root.path(), IfMissing::Fail, progress);
    return report ? Result<MissingPictures>(report->missing) : report.error();
}

} // namespace swapgrid
