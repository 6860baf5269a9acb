#include "base/folders.h"

#include <QDir>
#include <QSet>

#include <filesystem>

namespace swapgrid {

FolderEntries entriesIn(const QString& folder) {
    const QDir parent(folder);
    const QString prefix = parent.path().endsWith(u'/') ? parent.path() : parent.path() + u'/';
    FolderEntries found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(parent.filesystemPath(), error), end;
         !error && entry != end; entry.increment(error)) {
        const std::u8string letters = entry->path().filename().u8string();
        const QByteArrayView name(reinterpret_cast<const char*>(letters.data()),
                                  std::ssize(letters));
        if (name.isValidUtf8())
            found.entries.append(QFileInfo(prefix + QString::fromUtf8(name)));
        else
            found.undecodableNames.append(QString::fromLatin1(name));
    }
    return found;
}

QFileInfoList filesIn(const QString& folder) {
    QFileInfoList files = entriesIn(folder).entries;
    files.removeIf([](const QFileInfo& entry) { return entry.isHidden() || !entry.isFile(); });
    return files;
}

QFileInfoList filesUnder(const QString& folder, LinkedFolders linked, const Progress& progress) {
    QFileInfoList files;
    QSet<QString> entered;
    for (QFileInfoList waiting{QFileInfo(folder)}; !waiting.isEmpty() && !progress.isCancelled();) {
        const QFileInfo next = waiting.takeFirst();
        if (entered.contains(next.canonicalFilePath()))
            continue;
        entered.insert(next.canonicalFilePath());
        for (const QFileInfo& entry : entriesIn(next.filePath()).entries) {
            if (entry.isHidden())
                continue;
            if (entry.isDir() && (linked == LinkedFolders::Enter || !entry.isSymLink()))
                waiting.append(entry);
            else if (entry.isFile())
                files.append(entry);
        }
    }
    return files;
}

} // namespace swapgrid
