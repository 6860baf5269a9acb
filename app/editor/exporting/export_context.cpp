#include "editor/exporting/export_context.h"

#include "board/sources.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/run_task.h"
#include "export/file_names.h"

#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

namespace swapgrid {
namespace {

constexpr QLatin1StringView lastExportFolderKey("export/folder");

} // namespace

QString suggestedStem(const ExportContext& context) {
    if (!context.boardPath.isEmpty())
        return QFileInfo(context.boardPath).completeBaseName();
    const QString title = context.board.title.simplified();
    return title.isEmpty() ? QObject::tr("Board") : safeStem(title);
}

QString suggestedFolder(const ExportContext& context) {
    if (!context.boardPath.isEmpty() && !context.boardPath.startsWith(u':'))
        return QFileInfo(context.boardPath).absolutePath();
    for (const QString& folder :
         {QSettings().value(lastExportFolderKey).toString(),
          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

QString askForFile(const ExportContext& context, const QString& title, const QString& filter,
                   const QStringList& endings) {
    const QDir folder(suggestedFolder(context));
    const FileName name{suggestedStem(context), u'.' + endings.first()};
    // A board of a document's pages is often named after that document.
    QString suggestion = folder.filePath(name.whole());
    for (int number = 2; !checkNotAnInput(suggestion, context.board, {context.boardPath}); ++number)
        suggestion = folder.filePath(name.variant(number));
    return askSavePath(context.window, title, suggestion, filter, endings);
}

void showRemarks(QWidget* window, const QString& title, const QString& heading,
                 const QStringList& lines) {
    constexpr int mostShown = 6;
    QMessageBox box(QMessageBox::Warning, title, heading, QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    box.setText(box.text() + QStringLiteral("\n\n") + lines.mid(0, mostShown).join(u'\n'));
    if (lines.size() > mostShown) {
        box.setText(box.text() + QStringLiteral("\n…"));
        box.setDetailedText(lines.join(u'\n'));
    }
    box.exec();
}

QString runExport(const ExportContext& context, const QString& path, const QString& done,
                  const std::function<Result<MissingPictures>(Progress&)>& work) {
    const QFileInfo file(path);
    const auto guardedWork = [&](Progress& progress) -> Result<MissingPictures> {
        const Status spared = checkNotAnInput(path, context.board, {context.boardPath});
        return spared ? work(progress) : spared.error();
    };
    const std::optional<MissingPictures> missing =
        runTask(context.window, QObject::tr("Exporting “%1”…").arg(file.fileName()),
                QObject::tr("The export failed, and nothing was written."), guardedWork);
    if (!missing)
        return {};
    QSettings().setValue(lastExportFolderKey, file.absolutePath());
    if (const QStringList lines = describe(*missing); !lines.isEmpty()) {
        showRemarks(context.window, QObject::tr("Missing Pictures"),
                    QObject::tr("The export is done, but it lacks %Ln picture(s):", nullptr,
                                static_cast<int>(lines.size())),
                    lines);
    }
    return done.arg(QDir::toNativeSeparators(path));
}

} // namespace swapgrid
