#include "editor/commands/board_files.h"

#include "board/sources.h"
#include "editor/commands/new_board_dialog.h"
#include "editor/document/scratch_pictures.h"
#include "editor/document/starting_points.h"
#include "editor/importing/file_dialogs.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/run_task.h"
#include "export/file_names.h"
#include "export/files/board_folder.h"
#include "export/files/rename_journal.h"
#include "formats/board_file.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace swapgrid {
namespace {

constexpr const char* recentFilesKey = "recentFiles";

void rememberRecent(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    QStringList recent = BoardFiles::recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(recentFilesKey, recent.mid(0, mostRecent));
    rememberFolderOf(path);
}

} // namespace

QStringList BoardFiles::recentFiles() {
    return QSettings().value(recentFilesKey).toStringList();
}

void BoardFiles::clearRecentFiles() {
    QSettings().remove(recentFilesKey);
}

bool BoardFiles::mayDiscard() {
    if (!m_document.isModified())
        return true;
    QMessageBox box(QMessageBox::Question, QGuiApplication::applicationDisplayName(),
                    tr("Save the changes to “%1”?").arg(m_document.name()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void BoardFiles::startNew() {
    const StartChoice choice = askStart(m_window, recentFiles());
    if (const auto* path = std::get_if<QString>(&choice))
        open({*path});
    else if (const auto* start = std::get_if<StartingPoint>(&choice); start && mayDiscard())
        m_document.reset(startingBoard(*start), {}, Document::State::Clean);
}

bool BoardFiles::openSample() {
    if (!mayDiscard())
        return false;
    m_document.reset(sampleBoard(), {}, Document::State::Sample);
    return true;
}

void BoardFiles::askOpen() {
    const QString filters =
        QStringList{tr("Boards, pictures and lists (%1)").arg("*.swapgrid " + inputPatterns()),
                    tr("Boards (*.swapgrid)"), tr("All files (*)")}
            .join(u";;");
    const QStringList paths = QFileDialog::getOpenFileNames(
        &m_window, tr("Open"), lastFolder(), filters, nullptr, QFileDialog::HideNameFilterDetails);
    if (!paths.isEmpty())
        open(paths);
}

void BoardFiles::askOpenFolder() {
    const QString folder =
        QFileDialog::getExistingDirectory(&m_window, tr("Open Folder"), lastFolder());
    if (!folder.isEmpty())
        open({folder});
}

bool BoardFiles::open(const QStringList& paths) {
    if (!mayDiscard())
        return false;
    const QString board = paths.size() == 1 ? boardAt(paths.front()) : QString();
    return board.isEmpty() ? openInputs(paths) : openBoard(board);
}

bool BoardFiles::openBoard(const QString& path) {
    // Take the stamp before reading, so that a change during the read is noticed later.
    Origin origin{QFileInfo(path).absoluteFilePath(), stampOf(path)};
    QStringList notes;
    auto board =
        runTask(&m_window, tr("Opening the board…"), tr("The board was not opened."),
                [&](Progress& progress) { return readBoardAfterRename(path, progress, notes); });
    if (!board)
        return false;
    rememberRecent(origin.path);
    m_document.reset(std::move(*board), std::move(origin), Document::State::Clean);
    Q_EMIT reported(notes.join(u' '));
    Q_EMIT boardOpened();
    return true;
}

bool BoardFiles::openInputs(const QStringList& paths) {
    std::optional<Import> imported = importWithProgress(&m_window, paths);
    if (!imported)
        return false;
    const ImportReport report = static_cast<const ImportReport&>(*imported);
    rememberFolderOf(paths.front());
    // The new board counts as unmodified, since importing the same files would make it again.
    m_document.reset(boardFrom(std::move(*imported)), {}, Document::State::Clean);
    Q_EMIT reported(report.summary());
    Q_EMIT inputsOpened(report);
    showProblems(&m_window, report.problems);
    return true;
}

bool BoardFiles::save() {
    const Origin origin = m_document.origin();
    if (origin.path.isEmpty())
        return saveAs();
    const FileStamp now = stampOf(origin.path);
    if (!now.exists() || now == origin.stamp)
        return saveTo(origin.path);

    QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(),
                    tr("“%1” has changed on disk since it was opened. Replacing it loses those "
                       "changes.")
                        .arg(QDir::toNativeSeparators(origin.path)),
                    QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* replace = box.addButton(tr("&Replace"), QMessageBox::DestructiveRole);
    QPushButton* elsewhere = box.addButton(tr("Save &As…"), QMessageBox::AcceptRole);
    box.setDefaultButton(elsewhere);
    box.exec();
    if (box.clickedButton() == replace)
        return saveTo(origin.path);
    return box.clickedButton() == elsewhere && saveAs();
}

bool BoardFiles::saveAs() {
    QString suggestion = m_document.origin().path;
    if (suggestion.isEmpty())
        suggestion =
            QDir(lastFolder()).filePath(safeStem(m_document.name()) + QStringLiteral(".swapgrid"));
    const QString path = askSavePath(&m_window, tr("Save As"), suggestion,
                                     tr("Boards (*.swapgrid)"), {"swapgrid", "json"});
    return !path.isEmpty() && saveTo(path);
}

bool BoardFiles::saveTo(const QString& path) {
    const auto write = [&](Progress& progress) -> Result<Board> {
        if (const Status allowed = checkNotAnInput(path, m_document.board()); !allowed)
            return allowed.error();
        NewFiles pictures;
        Result<Board> board =
            adoptPictures(m_document.board(), path, scratchFolder(), pictures, progress);
        if (!board)
            return board;
        if (const Status written = writeBoard(*board, path, &progress); !written)
            return written.error();
        pictures.keep();
        return board;
    };
    const auto saved =
        runTask(&m_window, tr("Saving the board…"),
                tr("The board was not saved. Any earlier file is as it was."), write);
    if (!saved)
        return false;
    m_document.markSaved(*saved, {QFileInfo(path).absoluteFilePath(), stampOf(path)});
    rememberRecent(m_document.origin().path);
    Q_EMIT reported(tr("Saved %1").arg(QDir::toNativeSeparators(m_document.origin().path)));
    return true;
}

} // namespace swapgrid
