#include "import/importer.h"

#include "base/files.h"
#include "board/sorting.h"
#include "board/sources.h"
#include "formats/lists.h"
#include "import/capture_times.h"
#include "import/folder_scan.h"
#include "pictures/decode.h"
#include "pictures/documents.h"
#include "pictures/formats.h"

#include <QDir>

#include <algorithm>

namespace swapgrid {
namespace {

/// Past this many, problems are only counted.
constexpr int mostNamedProblems = 200;

bool mayHavePages(const QString& path) {
    return isDocumentName(path) || path.endsWith(u".tif", Qt::CaseInsensitive) ||
           path.endsWith(u".tiff", Qt::CaseInsensitive);
}

TilePtr headingTitled(const QString& title) {
    return makeTile({.title = title, .isHeading = true});
}

} // namespace

Importer::Importer(const Board& board, const ImportOptions& options, Progress& progress)
    : m_board(board), m_options(options), m_progress(progress), m_known(board),
      m_slotCount(board.count()) {
    m_import.sources = board.sources;
    for (const auto& [camera, seconds] : options.clocks.asKeyValueRange())
        setClockShift(m_import.sources.clocks, camera, seconds);
}

Status Importer::add(const QString& path) {
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (path.isEmpty() || !info.isReadable())
        m_import.lacksAnInput = true;
    if (path.isEmpty() || !info.exists()) {
        complain(path, QObject::tr("File not found"));
    } else if (info.isDir()) {
        return addFolder({info.filePath(), m_options.recursive, m_options.group});
    } else if (const Shot* shot = m_options.group ? shotAround(info) : nullptr;
               shot && (!isListName(path) || m_takenShots.contains(shot->image))) {
        // A text file is a sidecar only after its picture; named alone, it is a list.
        if (!m_takenShots.contains(shot->image))
            addFile(QFileInfo(*m_takenShots.insert(shot->image)));
    } else if ((isListName(path) || isWorkbookName(path)) && !holdsPicture(info)) {
        return addList(info.filePath());
    } else {
        addFile(info);
    }
    return mayGoOn();
}

Status Importer::addRememberedFolders() {
    m_import.lacksAnInput = true;
    for (const SourceFolder& folder : m_board.sources.folders) {
        if (!QFileInfo(folder.path).isDir()) {
            complain(folder.path, QObject::tr("The board's folder is no longer there"));
            continue;
        }
        m_import.lacksAnInput = false;
        if (const Status added = addFolder({folder.path, m_options.recursive, m_options.group});
            !added)
            return added;
    }
    return {};
}

Status Importer::addFolder(SourceFolder root) {
    // A folder that is remembered is read as it was the first time.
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
        FolderContents contents = scanFolder(folder, m_progress);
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

void Importer::addFolderContents(const FolderContents& contents, bool group, const QString& title) {
    for (const QString& problem : contents.problems)
        complain(problem);
    std::vector<Shot> shots;
    if (group) {
        shots = groupShots(contents.pictures, contents.others);
    } else {
        for (const QString& picture : contents.pictures)
            shots.push_back({picture});
    }
    qsizetype unused = contents.pictures.size() + contents.others.size();
    Part* part = nullptr;
    for (const Shot& shot : shots) {
        unused -= 1 + shot.companions.size();
        if (TilePtr tile = m_progress.isCancelled() ? nullptr : tileOf(shot, true)) {
            part = part ? part : &partFor(title);
            part->tiles.push_back(std::move(tile));
        }
    }
    m_import.hidden += contents.hidden;
    m_import.nonPictures += static_cast<int>(unused);
    for (const QString& document : contents.documents) {
        if (!m_known.knowsFile(document))
            m_import.documents.append(document);
    }
}

const Shot* Importer::shotAround(const QFileInfo& file) {
    if (!isPictureName(file.fileName()) && !isCompanionName(file.fileName()))
        return nullptr;
    if (!m_shotsByFolder.contains(file.path())) {
        const FolderContents contents = scanFolder(file.path(), m_progress);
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

void Importer::addFile(const QFileInfo& info) {
    m_progress.advance();
    const QString path = info.filePath();
    if (!isDocumentName(path)) {
        const Result<QSize> size = pictureSize(Picture{path});
        if (!size)
            complain(path, size.error().message);
        if (!size && !isPictureName(path) && !holdsPicture(info))
            return;
    }
    const Shot* shot = m_options.group ? shotAround(info) : nullptr;
    if (TilePtr tile = tileOf(shot ? *shot : Shot{path}, m_options.skipsNamedFiles))
        partFor(m_pagesByTileId.contains(tile->id) ? tile->title : QString()).tiles.push_back(tile);
}

TilePtr Importer::tileOf(const Shot& shot, bool skipsKnown) {
    const Result<int> count = mayHavePages(shot.image) ? pageCount(shot.image) : 1;
    const bool isDocument = isDocumentName(shot.image) || (count && *count > 1);
    if (!count) {
        complain(shot.image, count.error().message);
        m_import.lacksAnInput = m_import.lacksAnInput || isDocument;
        if (isDocument)
            return nullptr;
    }
    QList<int> pages;
    for (int page = isDocument ? 1 : 0; page <= (isDocument ? *count : 0); ++page) {
        if (!skipsKnown || isNew(shot, page))
            pages.append(page);
    }
    if (pages.isEmpty())
        return nullptr;
    m_slotCount += pages.size();
    TilePtr tile = makeTile({.title = titleFromFileName(shot.image),
                             .image = shot.image,
                             .companions = shot.companions});
    if (isDocument)
        m_pagesByTileId.insert(tile->id, pages);
    return tile;
}

bool Importer::isNew(const Shot& shot, int page) {
    if (m_board.tiles.empty() && m_board.sources.removed.isEmpty())
        return true;
    QList<Picture> pictures{{shot.image, page}};
    for (const QString& companion : shot.companions) {
        if (isRawName(companion))
            pictures.append(Picture{companion});
    }
    bool wasRemoved = false;
    for (const Picture& picture : std::as_const(pictures)) {
        if (const int slot = m_known.slotOf(picture); slot >= 0) {
            ++m_import.alreadyThere;
            if (page == 0)
                addNewCompanions(slot, shot);
            return false;
        }
        wasRemoved = wasRemoved || (m_known.wasRemoved(picture) && !m_options.restoresRemoved);
    }
    m_import.removedEarlier += wasRemoved ? 1 : 0;
    return !wasRemoved;
}

void Importer::addNewCompanions(int slot, const Shot& shot) {
    for (const QString& member : QStringList(shot.image) + shot.companions) {
        if (m_known.knowsFile(member))
            continue;
        if (!m_completedTiles.contains(slot))
            m_completedTiles.insert(slot, *m_board.tiles[slot]);
        if (QStringList& companions = m_completedTiles[slot].companions;
            !companions.contains(member)) {
            companions.append(member);
            ++m_import.companions;
        }
    }
}

Status Importer::addList(const QString& path) {
    const ListOptions options = m_options.lists.value(path, m_options.lists.value({}));
    Result<List> list = readList(path, isPictureName, options, &m_progress);
    if (!list) {
        complain(list.error().message);
        m_import.lacksAnInput = true;
        return mayGoOn();
    }
    m_import.guesses += list->guesses;
    for (const QString& problem : std::as_const(list->problems))
        complain(problem);
    m_progress.start(0);
    const bool keepsOrder = !m_options.sortLists;
    Part* part = &partFor(QFileInfo(path).completeBaseName(), keepsOrder);
    QSet<QString> checked;
    for (TilePtr& tile : list->tiles) {
        if (m_progress.isCancelled())
            break;
        if (tile && m_options.skipsNamedFiles && !tile->isHeading) {
            const bool hasCard = tile->image.isEmpty() && m_known.hasCard(tile->title);
            m_import.alreadyThere += hasCard ? 1 : 0;
            if (hasCard || (!tile->image.isEmpty() && !isNew({tile->image}, tile->page)))
                continue;
        }
        ++m_slotCount;
        if (tile)
            checkListedFiles(*tile, checked);
        if (tile && tile->isHeading)
            part = &m_parts.emplace_back(Part{std::move(tile), keepsOrder, true});
        else
            part->tiles.push_back(std::move(tile));
    }
    return mayGoOn();
}

void Importer::checkListedFiles(const Tile& tile, QSet<QString>& checked) {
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

Importer::Part& Importer::partFor(const QString& title, bool keepsOrder) {
    if (m_options.sections && title.isEmpty())
        return m_parts.front();
    if (m_options.sections)
        return m_parts.emplace_back(Part{headingTitled(title), keepsOrder});
    if (keepsOrder || m_parts.back().keepsOrder)
        m_parts.push_back({nullptr, keepsOrder});
    return m_parts.back();
}

Import Importer::finish() {
    if (m_unnamedProblems > 0)
        m_import.problems.append(QObject::tr("… and %L1 more.").arg(m_unnamedProblems));
    for (const auto& [slot, tile] : m_completedTiles.asKeyValueRange())
        m_import.replacements.emplace_back(slot, makeTile(tile));
    return std::move(m_import);
}

Status Importer::mayGoOn() const {
    if (m_progress.isCancelled())
        return Progress::cancelled();
    return checkSlotCount(m_slotCount);
}

void Importer::complain(const QString& problem) {
    if (m_import.problems.size() >= mostNamedProblems)
        ++m_unnamedProblems;
    else if (!m_import.problems.contains(problem))
        m_import.problems.append(problem);
}

void Importer::complain(const QString& path, const QString& cause) {
    complain(fileError(path, cause).message);
}

} // namespace swapgrid
