#include "export/files/copy_names.h"

#include "base/folders.h"
#include "export/file_names.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringTokenizer>

#include <algorithm>

namespace swapgrid {
namespace {

QString valueOfField(QStringView field, const NameFields& fields) {
    if (field == u"n")
        return fields.n;
    if (field == u"name")
        return fields.name;
    const QString text = (field == u"title" ? fields.title : fields.section).simplified();
    if (text.isEmpty())
        return field == u"title" ? fields.name : QString();
    return safeStem(text);
}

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
    // The x in front keeps safeStem() from taking the ending's dot for that of a hidden file.
    return safeStem(u'x' + ending).mid(1);
}

/// Captures the number, and the rest without any numbers that were stacked behind it.
QRegularExpressionMatch numberInFrontOf(const QString& stem) {
    static const QRegularExpression numbered(QStringLiteral(R"(^(\d{3,7})_(?:0\d\d_)*(.+)$)"));
    return numbered.match(stem);
}

} // namespace

std::vector<int> copyNumbersOf(const Board& board, Numbering numbering) {
    std::vector<int> numbers = numbersOf(board);
    int last = 0;
    for (int slot = 0; slot < board.count(); ++slot) {
        const TilePtr& tile = board.tiles[slot];
        if (isHeading(tile) && numbering == Numbering::Section)
            last = 0;
        numbers[slot] = numbers[slot] > 0 && hasPicture(tile) ? ++last : 0;
    }
    return numbers;
}

qsizetype digitsOfNumbers(const std::vector<int>& numbers) {
    const int largest = numbers.empty() ? 0 : *std::ranges::max_element(numbers);
    return std::max<qsizetype>(3, QString::number(largest).size());
}

QString whyNumbersDiffer(const Board& board, const BoardPart& part, Numbering numbering) {
    const auto agree = [&](Numbering way) {
        const std::vector<int> ofCopies = copyNumbersOf(board, way);
        for (size_t slot = 0; slot < part.numbers.size(); ++slot) {
            const int number = ofCopies[part.sourceSlots[slot]];
            if (number > 0 && number != part.numbers[slot])
                return false;
        }
        return true;
    };
    if (!board.grid.numbers || agree(numbering))
        return {};
    if (numbering != board.grid.numbering && agree(board.grid.numbering)) {
        return QObject::tr("The board numbers each section from 1, but copies in one folder are "
                           "numbered straight through. Section folders make them agree.");
    }
    return QObject::tr("The copies' numbers differ from the board's, because cards and empty slots "
                       "take a number only on the board.");
}

Status checkNamePattern(const QString& pattern) {
    static const QRegularExpression field(QStringLiteral(R"(\{(n|name|title|section)\})"));
    static const QRegularExpression braced(QStringLiteral(R"(\{[^{}]*\}?|\})"));
    if (pattern.trimmed().isEmpty())
        return Error{QObject::tr("The name pattern is empty.")};
    if (const auto stray = braced.match(QString(pattern).remove(field)); stray.hasMatch()) {
        return Error{QObject::tr("A name can hold {n}, {name}, {title} and {section}, but not %1.")
                         .arg(stray.captured())};
    }
    if (pattern.contains(u'/') || pattern.contains(u'\\'))
        return Error{QObject::tr("A name cannot hold a slash.")};
    return {};
}

Error nameClash(const QString& name, bool hasNumber) {
    const QString clash = QObject::tr("Two files would be named “%1”.").arg(name);
    return {hasNumber ? clash : clash + u' ' + QObject::tr("Put {n} into the name.")};
}

QString stemFromPattern(QString pattern, const NameFields& fields, const QString& ending) {
    if (pattern.endsWith(ending, Qt::CaseInsensitive))
        pattern.chop(ending.size());
    QString stem;
    for (const QStringView piece : qTokenize(pattern, u'}')) {
        const qsizetype brace = piece.indexOf(u'{');
        stem += piece.left(brace);
        if (brace >= 0)
            stem += valueOfField(piece.mid(brace + 1), fields);
    }
    constexpr int roomForNumber = 16;
    return safeStem(stem.trimmed(), mostStemBytes + roomForNumber);
}

OriginalStems::OriginalStems(const Board& board) {
    QSet<QString> files;
    QHash<std::pair<QString, qsizetype>, QStringList> numbers;
    for (const TilePtr& tile : board.tiles) {
        if (!hasPicture(tile) || files.contains(tile->image))
            continue;
        files.insert(tile->image);
        const QString number = numberInFrontOf(safeNameOf(tile->image).stem).captured(1);
        if (!number.isEmpty())
            numbers[{QFileInfo(tile->image).path(), number.size()}].append(number);
    }
    constexpr qsizetype manyFiles = 500; // we use four digits only from 1,000 pictures on
    for (auto group = numbers.begin(); group != numbers.end(); ++group) {
        group->sort();
        if (group->first().startsWith(u'0') && group->removeDuplicates() == 0 &&
            (group.key().second == 3 || group->size() >= manyFiles))
            m_numbered.insert(group.key());
    }
}

QString OriginalStems::withoutOurNumber(const QString& path) const {
    QString stem = safeNameOf(path).stem;
    if (m_numbered.isEmpty())
        return stem;
    const QRegularExpressionMatch match = numberInFrontOf(stem);
    const bool isOurs = m_numbered.contains({QFileInfo(path).path(), match.capturedLength(1)});
    return isOurs ? match.captured(2) : stem;
}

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
    QStringList names;
    for (const QFileInfo& file : entriesIn(folder).entries) {
        if (file.fileName().endsWith(sidecarEnding, Qt::CaseInsensitive) && file.isFile() &&
            !file.isHidden())
            names.append(file.fileName());
    }
    names.sort();
    for (const QString& name : std::as_const(names)) {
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
