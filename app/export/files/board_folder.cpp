#include "export/files/board_folder.h"

#include "base/files.h"
#include "export/book/excerpt.h"
#include "export/file_names.h"
#include "export/files/copy_names.h"
#include "export/files/folder_writer.h"
#include "export/new_files.h"
#include "formats/board_file.h"
#include "pictures/documents.h"

#include <QBuffer>
#include <QDir>
#include <QDirIterator>
#include <QFileInfo>

#include <algorithm>
#include <mutex>

namespace swapgrid {
namespace {

/// Plans one copy of each file under "pictures". A picture and its followers share a stem there.
class PictureGatherer {
public:
    PictureGatherer(const QDir& root, const Board& board) : m_root(root) {
        for (const TilePtr& tile : board.tiles) {
            if (hasPicture(tile) && tile->page > 0)
                m_keptPages[tile->image].append(tile->page);
        }
        for (QList<int>& pages : m_keptPages) {
            std::ranges::sort(pages);
            pages.erase(std::ranges::unique(pages).begin(), pages.end());
        }
        // A document of which the board shows every page is copied as it is.
        m_keptPages.removeIf([](const QHash<QString, QList<int>>::iterator& document) {
            const Result<int> count = pageCount(document.key());
            return !whyUnreadable(document.key()).isEmpty() ||
                   (count && document->size() == *count && document->last() == *count);
        });
    }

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
        if (const QList<int> pages = m_keptPages.value(tile.image); !pages.isEmpty())
            tile.page =
                static_cast<int>(std::ranges::lower_bound(pages, tile.page) - pages.begin()) + 1;
        tile.image = m_places.value(tile.image);
        for (QString& companion : tile.companions)
            companion = m_places.value(companion);
        return tile;
    }

    [[nodiscard]] FolderPlan& plan() { return m_plan; }
    /// What cutting the documents down has lost, once the plan has been written.
    [[nodiscard]] const QStringList& remarks() const { return m_remarks; }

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
        PlannedFile file{
            .stem = name, .ending = {}, .source = {path}, .problem = whyUnreadable(path)};
        if (const QList<int> pages = m_keptPages.value(path); !pages.isEmpty()) {
            for (const int page : pages)
                file.treatment += QByteArray::number(page) + ' ';
            file.make = [this, path, pages] { return excerptOf(path, pages); };
        }
        m_plan.files.push_back(file);
        m_places.insert(path, m_root.filePath(name));
    }

    Result<QByteArray> excerptOf(const QString& document, const QList<int>& pages) {
        QBuffer buffer;
        buffer.open(QIODevice::ReadWrite);
        Progress progress;
        const Result<QStringList> remarks = writeExcerpt(document, pages, buffer, progress);
        if (!remarks)
            return remarks.error();
        const std::scoped_lock lock(m_remarksMutex);
        m_remarks += *remarks;
        return buffer.data();
    }

    QDir m_root;
    QHash<QString, QList<int>> m_keptPages; // in order, for the documents that are cut down
    std::mutex m_remarksMutex;
    QStringList m_remarks;
    FollowerFinder m_finder;
    UniqueNames m_names;
    QHash<QString, QString> m_places;
    FolderPlan m_plan{.keepsRecord = false};
};

bool holdsOnlyUnfinishedFiles(const QDir& folder) {
    if (!folder.exists(journalName))
        return false;
    const QSet<QString> unfinished = FolderRecordReader().read(folder.path()).unfinished;
    QDirIterator files(folder.path(), QDir::Files | QDir::System | QDir::NoDotAndDotDot,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        if (!unfinished.contains(folder.relativeFilePath(files.next())))
            return false;
    }
    return true;
}

Result<QString> adoptPicture(const QString& path, const QDir& home, NewFiles& made,
                             const Progress& progress) {
    if (!whyUnreadable(path).isEmpty())
        return path;
    if (const Status ready = made.makeFolder(home.path()); !ready)
        return ready.error();
    const FileName name = safeNameOf(path);
    for (int number = 1;; ++number) {
        const QString target = home.filePath(name.variant(number));
        if (!isTaken(target)) {
            if (const Status copied = made.copy(path, target, progress); !copied)
                return copied.error();
            return target;
        }
        if (QFileInfo(target).isFile() && digestOfFile(path) == digestOfFile(target))
            return target;
    }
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

Result<ExportReport> saveWithPictures(Board board, const QString& folder, Progress& progress) {
    if (const Status usable = checkBoardFolder(folder); !usable)
        return usable.error();
    const QDir root(QDir::cleanPath(QDir(folder).absolutePath()));
    PictureGatherer gatherer(root, board);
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
    board.exports.remove(u"copies");
    board.documents.clear(); // the fingerprints also cover pages that are not copied
    if (!gatherer.plan().files.empty()) {
        gatherer.plan().files.push_back(
            {QStringLiteral("pictures/") + savedPicturesMark, {}, {}, "mark", [] {
                 return Result<QByteArray>(
                     "These pictures are copies that SwapGrid saved with a board.\n");
             }});
    }
    const QByteArray text = boardText(board, root.path());
    gatherer.plan().files.push_back({safeStem(root.dirName()),
                                     QStringLiteral(".swapgrid"),
                                     {},
                                     digestOfText(QString::fromUtf8(text)),
                                     [&text] { return Result<QByteArray>(text); }});
    KnownContents known;
    FolderRecordReader records;
    Result<ExportReport> report =
        writeFolder(gatherer.plan(), root.path(), known, records, progress);
    if (report)
        report->remarks += gatherer.remarks();
    return report;
}

Result<Board> adoptPictures(Board board, const QString& path, const QString& scratchFolder,
                            NewFiles& made, Progress& progress) {
    const QFileInfo file(path);
    const QDir home(QDir::cleanPath(
        file.absoluteDir().filePath(file.completeBaseName() + QStringLiteral("_pictures"))));
    const QString scratch = QDir::cleanPath(QDir(scratchFolder).absolutePath()) + u'/';
    const auto homeless = [&](const QString& image) {
        return image.startsWith(u":/") || (!scratchFolder.isEmpty() && image.startsWith(scratch));
    };
    QHash<QString, QString> adopted;
    progress.start(board.count());
    for (TilePtr& tile : board.tiles) {
        progress.advance();
        if (!tile || !homeless(tile->image))
            continue;
        if (progress.isCancelled())
            return Progress::cancelled();
        if (!adopted.contains(tile->image)) {
            const Result<QString> copy = adoptPicture(tile->image, home, made, progress);
            if (!copy)
                return copy.error();
            adopted.insert(tile->image, *copy);
        }
        Tile moved = *tile;
        moved.image = adopted.value(tile->image);
        tile = makeTile(std::move(moved));
    }
    return board;
}

} // namespace swapgrid
