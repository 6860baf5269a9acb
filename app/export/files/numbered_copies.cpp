#include "export/files/numbered_copies.h"

#include "base/files.h"
#include "export/file_names.h"
#include "export/new_files.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QHash>

#include <algorithm>

namespace swapgrid {
namespace {

constexpr qsizetype fewestDigits = 3;

bool hasFileNamed(const NumberedCopy& copy, const QString& name) {
    return copy.problem.isEmpty() && std::ranges::any_of(copy.files, [&](const FileCopy& file) {
               return file.name.compare(name, Qt::CaseInsensitive) == 0;
           });
}

bool hasPicture(const TilePtr& tile) {
    return tile && !tile->image.isEmpty();
}

void addSidecar(NumberedCopy& copy, const QString& sourceBase, const QString& nameBase) {
    for (const QString& ending : {QStringLiteral(".xmp"), QStringLiteral(".XMP")}) {
        if (QFileInfo(sourceBase + ending).isFile()) {
            copy.files.push_back({sourceBase + ending, nameBase + ending});
            return;
        }
    }
}

NumberedCopy planCopy(const QString& picture, const QString& number) {
    FileName name = safeNameOf(picture);
    name.stem.prepend(number + u'_');
    NumberedCopy copy{{{picture, name.whole()}}, whyUnreadable(picture)};
    if (!copy.problem.isEmpty())
        return copy;
    if (!name.ending.isEmpty())
        addSidecar(copy, picture.left(picture.lastIndexOf(u'.')), name.stem);
    addSidecar(copy, picture, name.whole());
    return copy;
}

Error clashError(const QString& folder, const std::vector<Clash>& clashes) {
    constexpr int mostNamed = 20;
    QStringList lines{QObject::tr("Nothing was copied, because these files are in the way:")};
    for (int i = 0; i < std::min<qsizetype>(std::ssize(clashes), mostNamed); ++i)
        lines.append(clashes[i].name);
    if (std::ssize(clashes) > mostNamed)
        lines.append(QObject::tr("and %L1 more").arg(std::ssize(clashes) - mostNamed));
    return fileError(folder, lines.join(QStringLiteral("\n  ")));
}

} // namespace

Result<CopyPlan> planCopies(const Board& board, Progress& progress) {
    const auto count = std::ranges::count_if(board.tiles, hasPicture);
    if (count == 0)
        return Error{QObject::tr("The board has no pictures.")};
    const qsizetype digits = std::max(fewestDigits, QString::number(count).size());
    CopyPlan plan;
    plan.reserve(count);
    progress.start(count);
    for (const TilePtr& tile : board.tiles) {
        if (progress.isCancelled())
            return Progress::cancelled();
        if (!hasPicture(tile))
            continue;
        const QString number = QString::number(plan.size() + 1).rightJustified(digits, u'0');
        plan.push_back(planCopy(tile->image, number));
        progress.advance();
    }
    return plan;
}

MissingPictures missingFrom(const CopyPlan& plan) {
    MissingPictures missing;
    for (const NumberedCopy& copy : plan) {
        if (!copy.problem.isEmpty())
            missing.push_back({copy.files.front().source, copy.problem});
    }
    return missing;
}

std::vector<Clash> clashesIn(const QString& folder, const CopyPlan& plan) {
    const auto unnumbered = [](const QString& name) {
        return name.section(u'_', 1).toCaseFolded();
    };
    std::vector<Clash> clashes;
    QHash<QString, int> entriesByName; // filled for the first numbered file
    QDirIterator entries(folder, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
    while (entries.hasNext()) {
        const QString name = entries.nextFileInfo().fileName();
        const qsizetype digits = name.indexOf(u'_');
        const int number = name.left(digits).toInt();
        if (digits < fewestDigits || number < 1)
            continue;
        if (number <= std::ssize(plan) && hasFileNamed(plan[number - 1], name)) {
            clashes.push_back({number - 1, name});
            continue;
        }
        if (entriesByName.isEmpty()) {
            for (int entry = 0; entry < std::ssize(plan); ++entry)
                entriesByName.insert(unnumbered(plan[entry].files.front().name), entry);
        }
        if (const int entry = entriesByName.value(unnumbered(name), -1);
            entry >= 0 && entry != number - 1)
            clashes.push_back({entry, name});
    }
    std::ranges::sort(clashes, {}, &Clash::name);
    return clashes;
}

Result<MissingPictures> writeCopies(const CopyPlan& plan, const QString& folder,
                                    Progress& progress) {
    if (const std::vector<Clash> clashes = clashesIn(folder, plan); !clashes.empty())
        return clashError(folder, clashes);
    MissingPictures missing = missingFrom(plan);
    if (missing.size() == plan.size())
        return Error{QObject::tr("None of the board's pictures can be read.")};
    NewFiles made;
    if (const Status ready = made.makeFolder(folder); !ready)
        return ready.error();
    const QDir target(folder);
    progress.start(std::ssize(plan));
    for (const NumberedCopy& copy : plan) {
        progress.advance();
        if (!copy.problem.isEmpty())
            continue;
        for (const FileCopy& file : copy.files) {
            if (const Status done = made.copy(file.source, target.filePath(file.name), progress);
                !done) {
                return done.error();
            }
        }
    }
    made.keep();
    return missing;
}

} // namespace swapgrid
