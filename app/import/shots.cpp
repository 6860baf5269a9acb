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

/// What the files of one shot have in common. A Pixel phone names its pair PXL_1.RAW-01.COVER.jpg
/// and PXL_1.RAW-02.ORIGINAL.dng.
QString foldedStemOf(const QString& path) {
    static const QRegularExpression pixelRole(QStringLiteral(R"((?<=\.raw)-\d\d\..*$)"));
    QString stem = titleFromFileName(path).toCaseFolded();
    return stem.contains(u".raw-") ? stem.remove(pixelRole) : stem;
}

QString foldedNameOf(const QString& path) {
    return path.mid(path.lastIndexOf(u'/') + 1).toCaseFolded();
}

/// Among pictures with the same stem, the one of lowest rank is shown. Other formats, such as an
/// edit saved as TIFF, get tiles of their own, and take the companions only if there is no camera
/// file.
int rankInShot(const QString& path) {
    const QString suffix = lowerSuffixOf(path);
    if (suffix == u"jpg" || suffix == u"jpeg")
        return 0;
    if (suffix == u"heic" || suffix == u"heif" || suffix == u"hif")
        return 1;
    return isRawName(path) ? 2 : 3;
}

/// Google Takeout cuts the names of its sidecars to this many characters, before ".json".
constexpr qsizetype takeoutNameLength = 46;

/// The name of the file that a sidecar from Google Takeout describes, given the sidecar's stem.
/// That of IMG_1(2).JPG is IMG_1.JPG.supplemental-metadata(2).json, or any shorter start of that.
QString takeoutOwnerOf(QString stem) {
    static const QRegularExpression repeat(QStringLiteral(R"(\(\d+\)$)"));
    const QString number = repeat.match(stem).captured();
    stem.chop(number.size());
    if (const qsizetype dot = stem.lastIndexOf(u'.');
        dot > 0 && QStringView(u".supplemental-metadata").startsWith(stem.mid(dot)))
        stem.truncate(dot);
    const qsizetype suffix = stem.lastIndexOf(u'.');
    return suffix < 0 ? stem : stem.insert(suffix, number);
}

/// Finds the shot that a video or a sidecar belongs to; -1 is none. Names are case-folded.
struct ShotIndex {
    QHash<QString, qsizetype> byStem;
    QHash<QString, qsizetype> byName;

    void addName(const QString& path, qsizetype shot) {
        const QString name = foldedNameOf(path);
        byName.insert(name, shot);
        byName.insert(name.left(takeoutNameLength), shot);
    }

    [[nodiscard]] qsizetype ownerOf(const QString& path) const {
        // darktable's sidecar for a second version of IMG_1.NEF is IMG_1_01.NEF.xmp.
        static const QRegularExpression version(QStringLiteral(R"(_\d{2,}(?=\.[^.]+$))"));
        QString stem = titleFromFileName(path).toCaseFolded();
        if (const qsizetype shot = byName.value(stem, byStem.value(foldedStemOf(path), -1));
            shot >= 0)
            return shot;
        const QString suffix = lowerSuffixOf(path);
        if (suffix == u"xmp")
            return byName.value(stem.remove(version), -1);
        if (suffix == u"json")
            return byName.value(takeoutOwnerOf(stem), -1);
        // The video of the motion photo PXL_3.MP.jpg is PXL_3.MP.
        return byStem.value(foldedNameOf(path), -1);
    }
};

} // namespace

bool isCompanionName(const QString& path) {
    static const QStringList suffixes{"aae", "acr", "arp", "dop", "json", "mov", "mp",
                                      "mp4", "on1", "pp3", "thm", "txt",  "wav", "xmp"};
    return suffixes.contains(lowerSuffixOf(path));
}

std::vector<Shot> groupShots(const QStringList& pictures, const QStringList& others) {
    ShotIndex known;
    for (qsizetype index = 0; index < pictures.size(); ++index) {
        const QString stem = foldedStemOf(pictures[index]);
        const qsizetype leader = known.byStem.value(stem, -1);
        if (leader < 0 || rankInShot(pictures[index]) < rankInShot(pictures[leader]))
            known.byStem.insert(stem, index);
    }
    std::vector<Shot> shots(pictures.size());
    for (qsizetype index = 0; index < pictures.size(); ++index) {
        const QString& path = pictures[index];
        const qsizetype shot = isRawName(path) ? known.byStem.value(foldedStemOf(path)) : index;
        if (!others.isEmpty())
            known.addName(path, shot);
        if (shot == index)
            shots[shot].image = path;
        else
            shots[shot].companions.append(path);
    }
    // A video can have a sidecar of its own, whose name sorts after the video's.
    for (const QString& path : others) {
        if (const qsizetype shot = isCompanionName(path) ? known.ownerOf(path) : -1; shot >= 0) {
            shots[shot].companions.append(path);
            known.addName(path, shot);
        }
    }
    std::erase_if(shots, [](const Shot& shot) { return shot.image.isEmpty(); });
    return shots;
}

} // namespace swapgrid
