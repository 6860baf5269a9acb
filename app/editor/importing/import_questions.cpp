#include "editor/importing/import_questions.h"

#include "editor/importing/list_dialog.h"
#include "editor/importing/passwords/password_prompt.h"
#include "editor/widgets/run_task.h"
#include "pictures/formats.h"

#include <QDir>
#include <QSettings>

namespace swapgrid {
namespace {

constexpr const char* groupsShotsKey = "import/groupsShots";

/// Nothing after a cancel. A list that cannot be read is left for the import to report.
std::optional<ListOptions> askAboutList(QWidget* parent, const QString& path) {
    Result<ListPreview> preview = Progress::cancelled();
    QStringList doubts;
    const bool finished = runInBackground(parent, QObject::tr("Reading files…"), [&](Progress&) {
        preview = previewList(path, isPictureName);
        doubts = preview ? preview->shape.guesses
                         : QStringList(QObject::tr(
                               "The encoding could not be recognised. Choose it below."));
        if (!preview)
            preview = previewList(path, isPictureName, {QStringLiteral("UTF-8")});
    });
    if (!finished)
        return std::nullopt;
    if (!preview || doubts.isEmpty())
        return ListOptions();
    ListDialog dialog(path, *preview, doubts, parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.options()) : std::nullopt;
}

} // namespace

bool groupsShots() {
    return QSettings().value(groupsShotsKey, true).toBool();
}

void setGroupsShots(bool groups) {
    QSettings().setValue(groupsShotsKey, groups);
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

} // namespace swapgrid
