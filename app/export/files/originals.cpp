#include "export/files/originals.h"

#include "base/files.h"
#include "base/folders.h"
#include "board/sources.h"
#include "export/file_survey.h"
#include "pictures/documents.h"
#include "pictures/in_parallel.h"

#include <QCryptographicHash>
#include <QDateTime>

#include <algorithm>

namespace swapgrid {
namespace {

QByteArray contentOfFile(const QString& path) {
    const QByteArray digest = digestOfFile(path);
    return digest.isEmpty() ? QByteArray() : contentDigest(QFileInfo(path).size(), digest);
}

/// Every picture that the board has or remembers having had.
QList<Picture> picturesKnownTo(const Board& board) {
    QList<Picture> pictures = board.sources.removed;
    for (const TilePtr& tile : board.tiles) {
        if (!hasPicture(tile))
            continue;
        pictures.append(tile->picture());
        for (const QString& companion : tile->companions)
            pictures.append(Picture{companion});
    }
    for (const QString& document : pagedFilesOf(board)) {
        const Result<int> count = pageCount(document);
        for (int page = 1; count && page <= *count; ++page)
            pictures.append(Picture{document, page});
    }
    return pictures;
}

} // namespace

QByteArray contentDigest(qint64 size, const QByteArray& digest) {
    return QByteArray::number(size) + ':' + digest;
}

bool isCutOffCopyOf(const QString& part, const QString& whole) {
    QFile shorter(part);
    QFile longer(whole);
    if (shorter.size() >= longer.size() || !shorter.open(QIODevice::ReadOnly) ||
        !longer.open(QIODevice::ReadOnly))
        return false;
    constexpr qint64 chunk = 1 << 20;
    while (!shorter.atEnd()) {
        const QByteArray bytes = shorter.read(chunk);
        if (bytes.isEmpty() || bytes != longer.read(bytes.size()))
            return false;
    }
    return true;
}

Originals::Originals(const FolderPlan& plan, const FolderRecord& record, KnownContents& known)
    : m_plan(plan), m_known(known) {
    for (const WrittenFile& file : record.files) {
        if (!file.stamp.isEmpty() && !file.content.isEmpty())
            m_known.insert(file.stamp, file.content);
    }
}

/// Photo tools turn a picture and keep its size and modified time. They cannot keep the time of the
/// last change, and for disks that lack that time, the first bytes hold the orientation.
QByteArray Originals::stampOf(const QString& path) {
    if (const auto known = m_stamps.constFind(path); known != m_stamps.constEnd())
        return *known;
    constexpr int headBytes = 4096;
    const QFileInfo info(path);
    QFile file(path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return m_stamps[path];
    QCryptographicHash stamp(QCryptographicHash::Md5);
    stamp.addData(path.toUtf8());
    for (const qint64 number : {info.size(), info.lastModified().toMSecsSinceEpoch(),
                                info.metadataChangeTime().toMSecsSinceEpoch()})
        stamp.addData(QByteArray::number(number) + ' ');
    stamp.addData(file.read(headBytes));
    return m_stamps[path] = stamp.result().toHex();
}

QByteArray Originals::contentOf(const QString& path) {
    const QByteArray stamp = stampOf(path);
    if (stamp.isEmpty())
        return {};
    QByteArray& content = m_known[stamp];
    if (content.isEmpty())
        content = contentOfFile(path);
    return content;
}

void Originals::readAll(const QSet<QString>& paths, Progress& progress) {
    QSet<QString> unread;
    for (const QString& path : paths) {
        if (const QByteArray stamp = stampOf(path); !stamp.isEmpty() && !m_known.contains(stamp))
            unread.insert(path);
    }
    const QHash<QString, QByteArray> contents = readInParallel(unread, contentOfFile, progress);
    for (const auto& [path, content] : contents.asKeyValueRange())
        m_known.insert(stampOf(path), content);
}

QString Originals::whyWorseThanCopy(const Picture& original, const WrittenFile& copy,
                                    const QString& copyPath) {
    const QByteArray content = contentOf(original.file);
    if (content.isEmpty())
        return QObject::tr("It cannot be read");
    if (content == copy.content)
        return {};
    if (QFileInfo(original.file).size() == 0)
        return QObject::tr("The file is empty");
    if (isCutOffCopyOf(original.file, copyPath))
        return QObject::tr("The file is cut off");
    // A file that no decoder reads, such as a sidecar or a video, cannot be checked for damage.
    const Status decodes = checkDecodes(original);
    return !decodes && checkDecodes({copyPath}) ? decodes.error().message : QString();
}

bool Originals::canMakeAgain(const WrittenFile& copy, const QString& copyPath) {
    listCandidates();
    const auto named = m_candidateByOrigin.constFind(copy.origin);
    if (named != m_candidateByOrigin.constEnd() && !QFileInfo(named->file).isSymLink() &&
        whyWorseThanCopy(*named, copy, copyPath).isEmpty())
        return true;
    // The original has moved, or is reached through a link. A copy cannot stand in for it.
    const qint64 size = copy.content.left(copy.content.indexOf(':')).toLongLong();
    return std::ranges::any_of(m_candidatesBySize.values(size), [&](const QString& path) {
        return contentOf(path) == copy.content &&
               !m_exported.contains(QFileInfo(path).canonicalFilePath());
    });
}

void Originals::listCandidates() {
    if (std::exchange(m_hasCandidates, true))
        return;
    QHash<QString, bool> folders; // and whether to look into their subfolders
    if (!m_plan.boardPath.isEmpty())
        folders.insert(QFileInfo(m_plan.boardPath).absolutePath(), false);
    for (const Picture& picture : picturesKnownTo(*m_plan.board)) {
        m_candidateByOrigin.insert(originDigest(picture), picture);
        folders.insert(picture.file.left(picture.file.lastIndexOf(u'/')), false);
    }
    for (const SourceFolder& folder : m_plan.board->sources.folders)
        folders.insert(folder.path, folder.recursive);
    for (const auto& [folder, isRecursive] : folders.asKeyValueRange()) {
        for (const QFileInfo& file :
             isRecursive ? filesUnder(folder, LinkedFolders::Skip, {}) : filesIn(folder)) {
            m_candidateByOrigin.insert(originDigest({file.filePath()}), {file.filePath()});
            m_candidatesBySize.insert(file.size(), file.filePath());
        }
    }
}

} // namespace swapgrid
