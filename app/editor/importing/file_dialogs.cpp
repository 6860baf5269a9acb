#include "editor/importing/file_dialogs.h"

#include "base/folders.h"
#include "editor/importing/list_dialog.h"
#include "editor/widgets/run_task.h"
#include "formats/lists.h"
#include "pictures/formats.h"

#include <QDir>
#include <QSettings>

namespace swapgrid {
namespace {

constexpr const char* lastFolderKey = "lastFolder";

constexpr const char* groupsShotsKey = "import/groupsShots";

} // namespace

QString lastFolder() {
    return QSettings().value(lastFolderKey, QDir::currentPath()).toString();
}

bool hasUsedAFolder() {
    return QSettings().contains(lastFolderKey);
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
    for (const QFileInfo& entry : filesIn(path)) {
        const QString file = entry.filePath();
        if (isPictureName(file))
            return {};
        if (file.endsWith(u".swapgrid", Qt::CaseInsensitive))
            boards.append(file);
    }
    return boards.size() == 1 ? boards.front() : QString();
}

bool groupsShots() {
    return QSettings().value(groupsShotsKey, true).toBool();
}

void setGroupsShots(bool groups) {
    QSettings().setValue(groupsShotsKey, groups);
}

std::optional<ListOptions> askAboutList(QWidget* parent, const ListInput& input) {
    Result<ListPreview> preview = Progress::cancelled();
    QStringList doubts;
    const bool finished = runInBackground(parent, QObject::tr("Reading files…"), [&](Progress&) {
        preview = previewList(input, isPictureName);
        doubts = preview ? preview->shape.guesses
                         : QStringList(QObject::tr(
                               "The encoding could not be recognised. Choose it below."));
        if (!preview)
            preview = previewList(input, isPictureName, {QStringLiteral("UTF-8")});
    });
    if (!finished)
        return std::nullopt;
    if (!preview || doubts.isEmpty())
        return ListOptions();
    ListDialog dialog(input, *preview, doubts, parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.options()) : std::nullopt;
}

std::optional<ImportOptions> askImportOptions(QWidget* parent, const QStringList& paths) {
    ImportOptions options{.group = groupsShots()};
    int folders = 0;
    for (const QString& path : paths) {
        const QFileInfo input(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
        folders += input.isDir() ? 1 : 0;
        if (input.isFile() && !askForPasswords(parent, {input.filePath()}))
            return std::nullopt;
        if (!input.isFile() || !isListName(path))
            continue;
        const std::optional<ListOptions> list = askAboutList(parent, input.filePath());
        if (!list)
            return std::nullopt;
        options.lists.insert(input.filePath(), *list);
    }
    options.sections = folders > 1;
    return options;
}

std::optional<Import> importWithProgress(QWidget* parent, const QStringList& paths) {
    std::optional<ImportOptions> options = askImportOptions(parent, paths);
    if (!options)
        return std::nullopt;
    return runTask(parent, QObject::tr("Reading files…"), QObject::tr("Nothing was added."),
                   [&](Progress& progress) {
                       return importInputs(paths, *options, progress, {.mayBeEmpty = true});
                   });
}

} // namespace swapgrid
