#include "export/files/adopt_pictures.h"

#include "export/file_names.h"
#include "export/missing_pictures.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QHash>

namespace swapgrid {
namespace {

bool haveSameBytes(const QString& firstPath, const QString& secondPath) {
    QFile first(firstPath);
    QFile second(secondPath);
    if (!QFileInfo(second).isFile() || first.size() != second.size() ||
        !first.open(QIODevice::ReadOnly) || !second.open(QIODevice::ReadOnly)) {
        return false;
    }
    constexpr qint64 chunk = 1 << 20;
    for (qint64 at = 0; at < first.size(); at += chunk) {
        const QByteArray bytes = first.read(chunk);
        if (bytes.isEmpty() || bytes != second.read(chunk))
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
        if (haveSameBytes(path, target))
            return target;
    }
}

} // namespace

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
