#include "export/numbered_copies.h"

#include "board/files.h"
#include "export/file_names.h"
#include "export/new_files.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>

#include <algorithm>

namespace swapgrid {
namespace {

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
    QStringList lines{QObject::tr("Nothing was copied, because these names are taken:")};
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
    const qsizetype digits = std::max<qsizetype>(3, QString::number(count).size());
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
    std::vector<Clash> clashes;
    QDirIterator entries(folder, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
    while (entries.hasNext()) {
        const QString name = entries.nextFileInfo().fileName();
        const int number = name.left(name.indexOf(u'_')).toInt();
        if (number < 1 || number > std::ssize(plan) || !plan[number - 1].problem.isEmpty())
            continue;
        for (const FileCopy& file : plan[number - 1].files) {
            if (file.name.compare(name, Qt::CaseInsensitive) == 0)
                clashes.push_back({number - 1, name});
        }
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
