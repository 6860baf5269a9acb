#include "editor/window/editor.h"

#include "editor/document/scratch_pictures.h"
#include "editor/importing/file_dialogs.h"
#include "editor/widgets/run_task.h"
#include "editor/window/main_window.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>

namespace swapgrid {
namespace {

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

    // A window is used for the next thing unless it has been given a board.
    MainWindow* spare = nullptr;
    const auto fill = [&](const std::function<bool(MainWindow&)>& give) {
        MainWindow* window = spare ? spare : MainWindow::openNew();
        spare = give(*window) ? nullptr : window;
        return spare == nullptr;
    };
    QStringList restored;
    for (std::unique_ptr<RecoverySlot>& slot : abandoned) {
        fill([&](MainWindow& window) {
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
            fill([&](MainWindow& window) { return window.files().open({input}); });
    }
    if (!others.isEmpty())
        fill([&](MainWindow& window) { return window.files().open(others); });
    if (inputs.isEmpty() && restored.isEmpty())
        fill([](MainWindow& window) { return window.files().openSample(); });
}

} // namespace swapgrid
