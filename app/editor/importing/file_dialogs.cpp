#include "editor/importing/file_dialogs.h"

#include "editor/importing/import_questions.h"
#include "editor/widgets/run_task.h"
#include "formats/lists.h"
#include "pictures/formats.h"

#include <QDir>
#include <QDirIterator>
#include <QSettings>

namespace swapgrid {
namespace {

constexpr const char* lastFolderKey = "lastFolder";

} // namespace

QString lastFolder() {
    return QSettings().value(lastFolderKey, QDir::currentPath()).toString();
}

void rememberFolderOf(const QString& path) {
    QSettings().setValue(lastFolderKey, QFileInfo(path).absolutePath());
}

QString inputPatterns() {
    QStringList patterns;
    for (const QString& suffix :
         pictureSuffixes() + documentSuffixes() + QStringList{"csv", "tsv", "txt"}) {
        const QString pattern = QStringLiteral("*.") + suffix;
        patterns << pattern << pattern.toUpper();
    }
    return patterns.join(u' ');
}

bool isBoardFile(const QString& path) {
    const QFileInfo info(path);
    const QString suffix = info.suffix().toLower();
    if (info.isDir() || isListName(path))
        return false;
    QFile file(path);
    return suffix == u"swapgrid" || suffix == u"json" ||
           (info.isFile() && file.open(QIODevice::ReadOnly) &&
            file.read(64).trimmed().startsWith('{'));
}

QString boardAt(const QString& path) {
    if (!QFileInfo(path).isDir())
        return isBoardFile(path) ? path : QString();
    QStringList boards;
    for (QDirIterator files(path, QDir::Files); files.hasNext();) {
        const QString file = files.next();
        if (isPictureName(file))
            return {};
        if (file.endsWith(u".swapgrid", Qt::CaseInsensitive))
            boards.append(file);
    }
    return boards.size() == 1 ? boards.front() : QString();
}

std::optional<Import> importWithProgress(QWidget* parent, const QStringList& paths) {
    std::optional<ImportOptions> options = askImportOptions(parent, paths);
    if (!options)
        return std::nullopt;
    options->mayBeEmpty = true;
    return runTask(parent, QObject::tr("Reading files…"), QObject::tr("Nothing was added."),
                   [&](Progress& progress) { return importInputs(paths, *options, progress); });
}

void showProblems(QWidget* parent, const QStringList& problems, const QString& heading) {
    constexpr qsizetype mostListed = 12;
    if (problems.isEmpty())
        return;
    QStringList lines = problems.mid(0, mostListed);
    if (problems.size() > mostListed)
        lines.append(QObject::tr("…and %L1 more.").arg(problems.size() - mostListed));
    showError(parent, heading.isEmpty() ? QObject::tr("Not everything could be read.") : heading,
              lines.join(u'\n'));
}

} // namespace swapgrid
