#include "import/shots.h"

#include "board/board.h"
#include "pictures/formats.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace swapgrid {
namespace {

QString lowerSuffixOf(const QString& path) {
    return path.mid(path.lastIndexOf(u'.') + 1).toLower();
}

QString foldedStemOf(const QString& path) {
    return titleFromFileName(path).toCaseFolded();
}

QString foldedNameOf(const QString& path) {
    return path.mid(path.lastIndexOf(u'/') + 1).toCaseFolded();
}

/// Among the pictures of one name, the lowest leads the shot. Other formats are pictures of their
/// own, such as an edit saved as TIFF, and lead only where no camera's file is.
int rankInShot(const QString& path) {
    const QString suffix = lowerSuffixOf(path);
    if (suffix == u"jpg" || suffix == u"jpeg")
        return 0;
    if (suffix == u"heic" || suffix == u"heif" || suffix == u"hif")
        return 1;
    return isRawName(path) ? 2 : 3;
}

} // namespace

bool isCompanionName(const QString& path) {
    static const QStringList suffixes{"aae", "acr", "arp", "dop", "json", "mov", "mp4",
                                      "on1", "pp3", "thm", "txt", "wav",  "xmp"};
    return suffixes.contains(lowerSuffixOf(path));
}

std::vector<Shot> groupShots(const QStringList& pictures, const QStringList& others) {
    QHash<QString, qsizetype> leaderByStem;
    for (qsizetype index = 0; index < pictures.size(); ++index) {
        const QString stem = foldedStemOf(pictures[index]);
        const qsizetype leader = leaderByStem.value(stem, -1);
        if (leader < 0 || rankInShot(pictures[index]) < rankInShot(pictures[leader]))
            leaderByStem.insert(stem, index);
    }
    std::vector<Shot> shots(pictures.size());
    QHash<QString, qsizetype> shotByName;
    for (qsizetype index = 0; index < pictures.size(); ++index) {
        const QString& path = pictures[index];
        const qsizetype shot = isRawName(path) ? leaderByStem.value(foldedStemOf(path)) : index;
        if (!others.isEmpty())
            shotByName.insert(foldedNameOf(path), shot);
        if (shot == index)
            shots[shot].image = path;
        else
            shots[shot].companions.append(path);
    }
    // darktable's sidecar for a second version of IMG_1.NEF is IMG_1_01.NEF.xmp.
    static const QRegularExpression version(QStringLiteral(R"(_\d{2,}(?=\.[^.]+$))"));
    for (const QString& path : others) {
        if (!isCompanionName(path))
            continue;
        QString stem = foldedStemOf(path);
        qsizetype shot = shotByName.value(stem, leaderByStem.value(stem, -1));
        if (shot < 0 && lowerSuffixOf(path) == u"xmp")
            shot = shotByName.value(stem.remove(version), -1);
        if (shot >= 0)
            shots[shot].companions.append(path);
    }
    std::erase_if(shots, [](const Shot& shot) { return shot.image.isEmpty(); });
    return shots;
}

} // namespace swapgrid
