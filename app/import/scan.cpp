#include "import/stages.h"

#include "base/files.h"
#include "board/sections.h"
#include "board/sorting.h"
#include "board/sources.h"
#include "formats/lists.h"
#include "import/folder_contents.h"
#include "import/shots.h"
#include "pictures/decode.h"
#include "pictures/documents.h"

#include <QDir>
#include <QSet>

#include <algorithm>
#include <numeric>

namespace swapgrid {
namespace {

/// Past this many, problems are only counted.
constexpr int mostNamedProblems = 200;

/// Turns each input into batches. It remembers what it has seen, so that a folder or a shot that is
/// reached twice comes in once.
class Scanner {
public:
    Scanner(const ImportOptions& options, Import& imported, Progress& progress)
        : m_options(options), m_import(imported), m_progress(progress) {}

    Status add(const QString& path);
    [[nodiscard]] std::vector<Batch> finish();

private:
    Status addFolder(SourceFolder root);
    void addFolderContents(const FolderContents& contents, bool group, const QString& title);
    void addFile(const Shot& shot, FileKind kind);
    Status addList(const QString& path);
    void checkListedFiles(const Tile& tile, QSet<QString>& checked);
    /// The shot of several files that `file` belongs to, or null. It lists the file's folder.
    const Shot* shotAround(const QFileInfo& file);
    /// Nothing for a document that cannot be read.
    std::optional<FoundItem> itemOf(const Shot& shot, FileKind kind);

    void complain(const QString& problem);
    void complain(const QString& path, const QString& cause);
    [[nodiscard]] Status mayGoOn() const {
        return m_progress.isCancelled() ? Progress::cancelled() : checkSlotCount(m_slotCount);
    }

    const ImportOptions& m_options;
    Import& m_import;
    Progress& m_progress;
    std::vector<Batch> m_batches;
    qsizetype m_slotCount = 0;
    int m_unnamedProblems = 0;
    QHash<QString, QHash<QString, Shot>> m_shotsByFolder;
    QSet<QString> m_takenShots;
    QHash<QString, bool> m_visitedFolders; ///< by canonical path: whether their subfolders were too
    QSet<QString> m_sectionTitles;
};

Status Scanner::add(const QString& path) {
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (path.isEmpty() || !info.isReadable())
        m_import.lacksAnInput = true;
    if (path.isEmpty() || !info.exists()) {
        complain(path, QObject::tr("File not found"));
        return mayGoOn();
    }
    if (info.isDir())
        return addFolder({info.filePath(), m_options.recursive, m_options.group});

    const Shot* shot = m_options.group ? shotAround(info) : nullptr;
    if (shot && m_takenShots.contains(shot->image))
        return {};
    // A text file is a sidecar only after its picture; named alone, it is a list.
    if (shot && !isListName(path)) {
        m_takenShots.insert(shot->image);
        addFile(*shot, kindOfFile(shot->image));
        return mayGoOn();
    }
    const FileKind kind = kindOfFile(info.filePath());
    if (kind == FileKind::Other && (isListName(path) || isWorkbookName(path)))
        return addList(info.filePath());
    addFile({info.filePath()}, kind);
    return mayGoOn();
}

std::vector<Batch> Scanner::finish() {
    if (m_unnamedProblems > 0)
        m_import.problems.append(QObject::tr("… and %L1 more.").arg(m_unnamedProblems));
    return std::move(m_batches);
}

Status Scanner::addFolder(SourceFolder root) {
    // A folder that the board remembers keeps the options of its first import.
    rememberFolder(m_import.sources, root);
    root = *std::ranges::find(m_import.sources.folders, root.path, &SourceFolder::path);
    m_import.folders.append(root.path);
    const QString rootName = QFileInfo(root.path).fileName();
    QStringList waiting{root.path};
    while (!waiting.isEmpty() && mayGoOn()) {
        const QString folder = waiting.takeLast();
        // Links can lead in circles, and one input can lie within another.
        const QString real = QFileInfo(folder).canonicalFilePath();
        const bool isNewFolder = !m_visitedFolders.contains(real);
        if (!isNewFolder && (m_visitedFolders.value(real) || !root.recursive))
            continue;
        m_visitedFolders.insert(real, root.recursive);
        FolderContents contents = listFolder(folder, m_progress);
        if (m_options.sort != SortKey::Name)
            sortNaturally(contents.pictures, titleFromFileName);
        QString title = folder == root.path ? rootName : QDir(root.path).relativeFilePath(folder);
        if (m_sectionTitles.contains(title))
            title = folder.section(u'/', -2 - title.count(u'/'));
        m_sectionTitles.insert(title);
        if (isNewFolder)
            addFolderContents(contents, root.grouped, title);
        if (root.recursive) {
            sortNaturally(contents.subfolders, [](const QString& path) { return path; });
            std::ranges::reverse_copy(contents.subfolders, std::back_inserter(waiting));
        } else {
            m_import.subfolders += static_cast<int>(contents.subfolders.size());
        }
    }
    return mayGoOn();
}

void Scanner::addFolderContents(const FolderContents& contents, bool group, const QString& title) {
    for (const QString& problem : contents.problems)
        complain(problem);
    std::vector<Shot> shots;
    if (group) {
        shots = groupShots(contents.pictures, contents.others);
    } else {
        for (const QString& picture : contents.pictures)
            shots.push_back({picture});
    }
    Batch& batch = m_batches.emplace_back(Batch{Batch::Origin::Folder, title});
    qsizetype unused = contents.pictures.size() + contents.others.size();
    for (const Shot& shot : shots) {
        if (m_progress.isCancelled())
            return;
        unused -= 1 + shot.companions.size();
        const FileKind kind = contents.pagedKinds.value(shot.image, FileKind::Picture);
        if (std::optional<FoundItem> item = itemOf(shot, kind))
            batch.items.push_back(std::move(*item));
    }
    m_import.hidden += contents.hidden;
    m_import.nonPictures += static_cast<int>(unused);
    m_import.documents += contents.documents;
}

const Shot* Scanner::shotAround(const QFileInfo& file) {
    if (!isPictureName(file.fileName()) && !isCompanionName(file.fileName()))
        return nullptr;
    if (!m_shotsByFolder.contains(file.path())) {
        const FolderContents contents = listFolder(file.path(), m_progress);
        QHash<QString, Shot>& byMember = m_shotsByFolder[file.path()];
        for (const Shot& shot : groupShots(contents.pictures, contents.others)) {
            for (const QString& member : QStringList(shot.image) + shot.companions)
                byMember.insert(member, shot);
        }
    }
    const QHash<QString, Shot>& byMember = m_shotsByFolder[file.path()];
    const auto shot = byMember.constFind(file.filePath());
    return shot == byMember.cend() || shot->companions.isEmpty() ? nullptr : &*shot;
}

void Scanner::addFile(const Shot& shot, FileKind kind) {
    m_progress.advance();
    if (!isDocument(kind)) {
        // A file of no known kind may still be one that Qt's plugins read.
        const Result<QSize> size = pictureSize(Picture{shot.image});
        if (!size)
            complain(shot.image, size.error().message);
        if (!size && kind == FileKind::Other)
            return;
    }
    if (const std::optional<FoundItem> item = itemOf(shot, kind)) {
        const QString title = item->pages.isEmpty() ? QString() : item->tile->title;
        m_batches.push_back({Batch::Origin::NamedFile, title, nullptr, {*item}});
    }
}

std::optional<FoundItem> Scanner::itemOf(const Shot& shot, FileKind kind) {
    const Result<int> count = kind == FileKind::Picture ? 1 : pageCount(shot.image);
    if (!count)
        complain(shot.image, count.error().message);
    if (!count && isDocument(kind)) {
        m_import.lacksAnInput = true;
        return std::nullopt;
    }
    FoundItem item{makeTile({.title = titleFromFileName(shot.image),
                             .image = shot.image,
                             .companions = shot.companions})};
    if (count && (isDocument(kind) || *count > 1)) {
        item.pages.resize(*count);
        std::iota(item.pages.begin(), item.pages.end(), 1);
    }
    m_slotCount += std::max<qsizetype>(1, item.pages.size());
    return item;
}

Status Scanner::addList(const QString& path) {
    const ListOptions options = m_options.lists.value(path, m_options.lists.value({}));
    Result<List> list = readList(path, isPictureName, options, &m_progress);
    if (!list) {
        complain(list.error().message);
        m_import.lacksAnInput = true;
        return mayGoOn();
    }
    m_import.guesses += list->guesses;
    m_import.tableWidth = list->tableWidth;
    for (const QString& problem : std::as_const(list->problems))
        complain(problem);
    m_progress.start(0);
    m_batches.push_back({Batch::Origin::List, QFileInfo(path).completeBaseName()});
    m_slotCount += std::ssize(list->tiles);
    QSet<QString> checked;
    for (TilePtr& tile : list->tiles) {
        if (m_progress.isCancelled())
            break;
        if (tile)
            checkListedFiles(*tile, checked);
        if (isHeading(tile))
            m_batches.push_back({Batch::Origin::List, {}, std::move(tile)});
        else
            m_batches.back().items.push_back({std::move(tile)});
    }
    return mayGoOn();
}

void Scanner::checkListedFiles(const Tile& tile, QSet<QString>& checked) {
    if (tile.image.isEmpty())
        return;
    for (const QString& file : QStringList(tile.image) + tile.companions) {
        if (checked.contains(file))
            continue;
        checked.insert(file);
        if (!QFileInfo::exists(file))
            complain(file, QObject::tr("File not found"));
        else if (const Result<int> pages = isDocumentName(file) ? pageCount(file) : 1; !pages)
            complain(file, pages.error().message);
    }
}

void Scanner::complain(const QString& problem) {
    if (m_import.problems.size() >= mostNamedProblems)
        ++m_unnamedProblems;
    else if (!m_import.problems.contains(problem))
        m_import.problems.append(problem);
}

void Scanner::complain(const QString& path, const QString& cause) {
    complain(fileError(path, cause).message);
}

} // namespace

Result<std::vector<Batch>> scanInputs(const QStringList& paths, const ImportOptions& options,
                                      Import& imported, Progress& progress) {
    Scanner scanner(options, imported, progress);
    for (const QString& path : paths) {
        if (const Status added = scanner.add(path); !added)
            return added.error();
    }
    return scanner.finish();
}

} // namespace swapgrid
