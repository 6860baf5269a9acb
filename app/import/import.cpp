#include "import/import.h"

#include "base/files.h"
#include "formats/lists.h"
#include "pictures/decode.h"
#include "pictures/formats.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSet>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <utility>

namespace swapgrid {
namespace {

/// Past this many, problems are only counted.
constexpr int mostNamedProblems = 200;

bool holdsPicture(const QFileInfo& info) {
    QFile file(info.filePath());
    return info.isFile() && file.open(QIODevice::ReadOnly) && startsAsPicture(file.read(16));
}

/// Backups and videos' cover frames are pictures inside, but nobody means them.
bool isLeftover(const QFileInfo& info) {
    const QString suffix = info.suffix().toLower();
    return suffix == u"thm" || suffix == u"bak" || suffix.endsWith(u"_original") ||
           suffix.endsWith(u'~');
}

/// Qt passes over these without a word, and could not open them.
QStringList undecodableNamesIn([[maybe_unused]] const QString& folder) {
    QStringList names;
#ifdef Q_OS_UNIX
    std::error_code error;
    for (std::filesystem::directory_iterator entry(QFile::encodeName(folder).toStdString(), error),
         end;
         !error && entry != end; entry.increment(error)) {
        const auto name = QByteArray::fromStdString(entry->path().filename().native());
        if (!name.isValidUtf8() && !name.startsWith('.'))
            names.append(QString::fromLatin1(name));
    }
#endif
    return names;
}

QString counted(int count, const QString& one, const QString& many) {
    return count == 1 ? one : many.arg(QLocale().toString(count));
}

/// Gathers one import. Pictures wait in a run of their own, which is sorted when a list or the
/// end comes.
class Importer {
public:
    Importer(const ImportOptions& options, Progress& progress)
        : m_options(options), m_progress(progress) {}

    Status add(const QString& path) {
        const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
        if (path.isEmpty() || !info.isReadable())
            m_import.lacksAnInput = true;
        if (path.isEmpty() || !info.exists())
            complain(path, QObject::tr("File not found"));
        else if (info.isDir())
            return addFolder(info.filePath());
        else if (isListName(path) && !holdsPicture(info))
            return addList(info.filePath());
        else
            addFile(info);
        return mayGoOn();
    }

    Result<Import> finish() {
        if (const Status sorted = endRun(); !sorted)
            return sorted.error();
        if (m_options.sort && m_options.sortLists) {
            if (const Status sorted = sort(m_import.tiles, *m_options.sort); !sorted)
                return sorted.error();
        }
        if (m_unnamedProblems > 0)
            m_import.problems.append(QObject::tr("… and %L1 more.").arg(m_unnamedProblems));
        return std::move(m_import);
    }

private:
    [[nodiscard]] Status mayGoOn() const {
        if (m_progress.isCancelled())
            return Progress::cancelled();
        return checkSlotCount(std::ssize(m_import.tiles) + std::ssize(m_run));
    }

    void complain(const QString& problem) {
        if (m_import.problems.size() < mostNamedProblems)
            m_import.problems.append(problem);
        else
            ++m_unnamedProblems;
    }
    void complain(const QString& path, const QString& cause) {
        complain(fileError(path, cause).message);
    }

    static TilePtr pictureTile(const QString& path) {
        return makeTile({.title = titleFromFileName(path), .image = path});
    }

    void addFile(const QFileInfo& info) {
        const Result<QSize> size = pictureSize(info.filePath());
        if (!size)
            complain(info.filePath(), size.error().message);
        if (size || isPictureName(info.fileName()) || holdsPicture(info))
            m_run.push_back(pictureTile(info.filePath()));
        m_progress.advance();
    }

    Status addList(const QString& path) {
        if (const Status sorted = endRun(); !sorted)
            return sorted;
        Result<List> list = readList(path, &m_progress);
        if (!list) {
            complain(list.error().message);
            m_import.lacksAnInput = true;
            return mayGoOn();
        }
        for (const QString& problem : std::as_const(list->problems))
            complain(problem);
        m_progress.start(0);
        QSet<QString> checked;
        for (TilePtr& tile : list->tiles) {
            if (m_progress.isCancelled())
                break;
            if (tile && !tile->image.isEmpty() && !checked.contains(tile->image)) {
                checked.insert(tile->image);
                if (!QFileInfo::exists(tile->image))
                    complain(tile->image, QObject::tr("File not found"));
            }
            m_import.tiles.push_back(std::move(tile));
        }
        return mayGoOn();
    }

    Status addFolder(const QString& root) {
        std::vector<TilePtr> found;
        QStringList folders{root};
        QSet<QString> visited; // links can lead in circles
        while (!folders.isEmpty()) {
            const QDir folder(folders.takeLast());
            if (const QString real = folder.canonicalPath(); !visited.contains(real))
                visited.insert(real);
            else
                continue;
            if (!folder.isReadable())
                complain(folder.path(), QObject::tr("The folder cannot be read"));
            for (const QString& name : undecodableNamesIn(folder.path()))
                complain(folder.filePath(name), QObject::tr("The name is not UTF-8; rename it"));
            QDirIterator entries(folder.path(), QDir::AllEntries | QDir::Hidden | QDir::System |
                                                    QDir::NoDotAndDotDot);
            while (entries.hasNext() && found.size() <= maxSlots && !m_progress.isCancelled())
                classifyEntry(entries.nextFileInfo(), found, folders);
        }
        // The system lists a folder in any order, and ties of a later sort must not depend on it.
        std::ranges::sort(found, {}, &Tile::image);
        if (m_options.sort != SortKey::Name) {
            if (const Status sorted = sort(found, SortKey::Name); !sorted)
                return sorted;
        }
        m_run.insert(m_run.end(), found.begin(), found.end());
        return mayGoOn();
    }

    void classifyEntry(const QFileInfo& entry, std::vector<TilePtr>& pictures,
                       QStringList& folders) {
        m_progress.advance();
        if (entry.isHidden() || entry.fileName().startsWith(u'.')) {
            ++m_import.hidden;
        } else if (entry.isDir() && m_options.recursive) {
            folders.append(entry.filePath());
        } else if (entry.isDir()) {
            ++m_import.subfolders;
        } else if (isPictureName(entry.fileName()) || (!isLeftover(entry) && holdsPicture(entry))) {
            pictures.push_back(pictureTile(entry.filePath()));
            if (!entry.isReadable() || entry.size() == 0) {
                if (const Result<QSize> size = pictureSize(entry.filePath()); !size)
                    complain(entry.filePath(), size.error().message);
            }
        } else {
            ++m_import.nonPictures;
        }
    }

    Status endRun() {
        if (m_options.sort && !m_options.sortLists) {
            if (const Status sorted = sort(m_run, *m_options.sort); !sorted)
                return sorted;
        }
        m_import.tiles.insert(m_import.tiles.end(), m_run.begin(), m_run.end());
        m_run.clear();
        return {};
    }

    Status sort(std::vector<TilePtr>& tiles, SortKey key) {
        if (tiles.empty())
            return {};
        const auto isLoose = [](const TilePtr& tile) { return !tile || !tile->pinned; };
        std::vector<TilePtr> loose;
        std::ranges::copy_if(tiles, std::back_inserter(loose), isLoose);
        const Result<std::vector<int>> order = sortedOrder(loose, key, m_progress);
        if (!order)
            return order.error();
        auto next = order->begin();
        for (TilePtr& tile : tiles) {
            if (isLoose(tile))
                tile = std::move(loose[*next++]);
        }
        m_progress.start(0);
        return {};
    }

    ImportOptions m_options;
    Progress& m_progress;
    Import m_import;
    std::vector<TilePtr> m_run;
    int m_unnamedProblems = 0;
};

bool isPictureTile(const TilePtr& tile) {
    return tile && !tile->image.isEmpty();
}

/// Empty if nothing was.
QString passedOver(const Import& imported) {
    QStringList parts;
    if (imported.hidden > 0) {
        parts.append(
            counted(imported.hidden, QObject::tr("1 hidden file"), QObject::tr("%1 hidden files")));
    }
    if (imported.nonPictures > 0) {
        parts.append(counted(imported.nonPictures, QObject::tr("1 file that is not a picture"),
                             QObject::tr("%1 files that are not pictures")));
    }
    if (imported.subfolders > 0) {
        parts.append(
            counted(imported.subfolders, QObject::tr("1 subfolder"), QObject::tr("%1 subfolders")));
    }
    if (parts.size() < 2)
        return parts.isEmpty() ? QString() : QObject::tr("Passed over %1.").arg(parts.first());
    const QString last = parts.takeLast();
    return QObject::tr("Passed over %1 and %2.").arg(parts.join(QObject::tr(", ")), last);
}

Error nothingToImport(const QStringList& paths, const Import& imported) {
    if (!imported.problems.isEmpty())
        return {imported.problems.join(u'\n')};
    const QString cause =
        (QObject::tr("No pictures found.") + u' ' + passedOver(imported)).trimmed();
    return paths.size() == 1 ? fileError(paths.first(), cause) : Error{cause};
}

} // namespace

QString Import::summary() const {
    const auto pictures = static_cast<int>(std::ranges::count_if(tiles, isPictureTile));
    const auto all = static_cast<int>(std::ssize(tiles) - std::ranges::count(tiles, TilePtr()));
    const QString added =
        pictures == all
            ? counted(all, QObject::tr("Added 1 picture."), QObject::tr("Added %1 pictures."))
            : counted(all, QObject::tr("Added 1 tile."), QObject::tr("Added %1 tiles."));
    return (added + u' ' + passedOver(*this)).trimmed();
}

Result<Import> importInputs(const QStringList& paths, const ImportOptions& options,
                            Progress& progress) {
    progress.start(0);
    Importer importer(options, progress);
    for (const QString& path : paths) {
        if (const Status added = importer.add(path); !added)
            return added.error();
    }
    Result<Import> imported = importer.finish();
    if (!imported)
        return imported;
    if (imported->tiles.empty())
        return nothingToImport(paths, *imported);
    if (paths.size() == 1) {
        const QFileInfo only(QDir::cleanPath(QFileInfo(paths.first()).absoluteFilePath()));
        if (only.isDir())
            imported->title = only.fileName();
        else if (isListName(only.fileName()))
            imported->title = only.completeBaseName();
    }
    return imported;
}

Board boardFrom(Import imported) {
    Board board;
    board.title = std::move(imported.title);
    if (std::ranges::any_of(imported.tiles, isPictureTile))
        board.drag.mode = Mode::Insert;
    board.tiles = std::move(imported.tiles);
    return board;
}

} // namespace swapgrid
