#include "export/files/followers.h"

#include "export/file_names.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace swapgrid {
namespace {

constexpr QLatin1StringView sidecarEnding(".xmp");

QString followerEnding(const QString& picture, const QString& follower) {
    constexpr int mostBytes = 32;
    const QString stem = QFileInfo(picture).completeBaseName();
    const QString name = QFileInfo(follower).fileName();
    const QString ending = name.mid(stem.size());
    if (!name.startsWith(stem, Qt::CaseInsensitive) || ending.toUtf8().size() > mostBytes) {
        const FileName own = safeNameOf(follower);
        return u'_' + safeStem(own.stem, mostBytes / 2) + own.ending;
    }
    // The letter keeps a leading dot from counting as that of a hidden file.
    return safeStem(u'x' + ending).mid(1);
}

} // namespace

QStringList FollowerFinder::followersOf(const Tile& tile) {
    QStringList followers = tile.companions;
    for (const QString& path : QStringList{tile.image} + tile.companions) {
        const QFileInfo file(path);
        const Sidecars& sidecars = sidecarsIn(file.path());
        followers += sidecars.value(file.completeBaseName()) + sidecars.value(file.fileName());
    }
    followers.removeDuplicates();
    followers.removeAll(tile.image);
    return followers;
}

const FollowerFinder::Sidecars& FollowerFinder::sidecarsIn(const QString& folder) {
    if (const auto known = m_folders.constFind(folder); known != m_folders.constEnd())
        return *known;
    static const QRegularExpression version(QStringLiteral(R"(_\d{2,4}(?=\.[^.]+$))"));
    Sidecars& sidecars = m_folders[folder];
    const QDir listed(folder);
    for (const QString& name : listed.entryList({u'*' + sidecarEnding}, QDir::Files, QDir::Name)) {
        const QString owner = name.chopped(sidecarEnding.size());
        sidecars[owner].append(listed.filePath(name));
        // x_01.nef.xmp belongs to x.nef only if there is no x_01.nef.
        if (owner.contains(version) && !listed.exists(owner))
            sidecars[QString(owner).remove(version)].append(listed.filePath(name));
    }
    return sidecars;
}

QStringList followerEndings(const QString& picture, const QString& ending,
                            const QStringList& followers) {
    QSet<QString> taken{foldedName(ending)};
    QStringList endings;
    for (const QString& follower : followers) {
        const FileName wanted{{}, followerEnding(picture, follower)};
        int number = 1;
        while (taken.contains(foldedName(wanted.variant(number))))
            ++number;
        endings.append(wanted.variant(number));
        taken.insert(foldedName(endings.last()));
    }
    return endings;
}

} // namespace swapgrid
