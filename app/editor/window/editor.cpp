#include "editor/window/editor.h"

#include "editor/document/scratch_pictures.h"
#include "editor/importing/file_dialogs.h"
#include "editor/widgets/run_task.h"
#include "editor/window/main_window.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>

namespace swapgrid {
namespace {

/// Opens the last board used, or for a newcomer the sample. Returns whether it opened one.
bool openLastBoard(MainWindow& window) {
    const QString last = BoardFiles::recentFiles().value(0);
    if (QFileInfo(last).isFile())
        return window.files().open({last});
    if (!last.isEmpty())
        window.status().report(QObject::tr("The last board, %1, is not there now.")
                                   .arg(QDir::toNativeSeparators(last)));
    return last.isEmpty() && !hasUsedAFolder() && window.files().openSample();
}

/// Returns whether the work is now in `window`. Left alone, it is offered again next time.
bool offerRecovery(std::unique_ptr<RecoverySlot> slot, MainWindow& window) {
    auto copy =
        runTask(&window, QObject::tr("Reading unsaved work…"),
                QObject::tr("Unsaved work was found, but could not be read. It has been "
                            "set aside, with .damaged added to its name."),
                [&](Progress& progress) {
                    Result<RecoverySlot::Copy> read = slot->read(progress);
                    if (!read && !progress.isCancelled())
                        QFile::rename(slot->path(), slot->path() + QStringLiteral(".damaged"));
                    return read;
                });
    if (!copy)
        return false;
    const QString when =
        QLocale().toString(QFileInfo(slot->path()).lastModified(), QLocale::ShortFormat);
    QMessageBox box(QMessageBox::Question, QObject::tr("Restore Unsaved Work"),
                    QObject::tr("SwapGrid ended on %1 with unsaved changes to “%2”.")
                        .arg(when, nameOfBoard(copy->board, copy->origin)),
                    QMessageBox::NoButton, &window);
    box.setTextFormat(Qt::PlainText);
    QPushButton* restore = box.addButton(QObject::tr("&Restore"), QMessageBox::AcceptRole);
    const QPushButton* discard =
        box.addButton(QObject::tr("&Discard"), QMessageBox::DestructiveRole);
    box.setEscapeButton(box.addButton(QObject::tr("&Later"), QMessageBox::RejectRole));
    box.setDefaultButton(restore);
    box.exec();
    if (box.clickedButton() == discard)
        slot->discard();
    if (box.clickedButton() != restore)
        return false;
    window.document().reset(std::move(copy->board), std::move(copy->origin),
                            Document::State::Unsaved);
    window.recovery().takeOver(std::move(slot));
    window.inserter().boardOpened();
    return true;
}

} // namespace

void openEditor(const QStringList& inputs) {
    std::vector<std::unique_ptr<RecoverySlot>> abandoned = RecoverySlot::abandoned();
    if (!RecoverySlot::anyInUse())
        clearScratch();

    // Each board gets a window. If it fails to open, its empty window is kept for the next board.
    MainWindow* emptyWindow = nullptr;
    const auto openInWindow = [&](const std::function<bool(MainWindow&)>& open) {
        MainWindow* window = emptyWindow ? emptyWindow : MainWindow::openNew();
        emptyWindow = open(*window) ? nullptr : window;
    };
    QStringList restored;
    for (std::unique_ptr<RecoverySlot>& slot : abandoned) {
        openInWindow([&](MainWindow& window) {
            const bool isRestored = offerRecovery(std::move(slot), window);
            if (isRestored)
                restored.append(window.document().origin().path);
            return isRestored;
        });
    }

    QStringList others;
    for (const QString& input : inputs) {
        if (!isBoardFile(input))
            others.append(input);
        else if (!restored.contains(QFileInfo(input).absoluteFilePath()))
            openInWindow([&](MainWindow& window) { return window.files().open({input}); });
    }
    if (!others.isEmpty())
        openInWindow([&](MainWindow& window) { return window.files().open(others); });
    if (inputs.isEmpty() && restored.isEmpty())
        openInWindow(openLastBoard);
}

} // namespace swapgrid
