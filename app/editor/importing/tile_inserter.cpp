#include "editor/importing/tile_inserter.h"

#include "editor/document/scratch_pictures.h"
#include "editor/importing/file_dialogs.h"
#include "editor/widgets/run_task.h"
#include "formats/board_file.h"
#include "formats/lists.h"
#include "import/import.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace swapgrid {

void TileInserter::addPictures() {
    const QStringList paths =
        QFileDialog::getOpenFileNames(&m_editor.view(), tr("Add Pictures or Lists"), lastFolder(),
                                      tr("Pictures and lists (%1)").arg(inputPatterns()) +
                                          QStringLiteral(";;") + tr("All files (*)"),
                                      nullptr, QFileDialog::HideNameFilterDetails);
    if (!paths.isEmpty()) {
        rememberFolderOf(paths.front());
        addFiles(paths, m_placer.nextPlace());
    }
}

void TileInserter::addFolder() {
    const QString folder =
        QFileDialog::getExistingDirectory(&m_editor.view(), tr("Add Folder"), lastFolder());
    if (!folder.isEmpty()) {
        rememberFolderOf(folder);
        addFiles({folder}, m_placer.nextPlace());
    }
}

void TileInserter::paste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    take(data ? pastedContentIn(*data) : PastedContent(), m_placer.nextPlace());
}

void TileInserter::take(const PastedContent& offer, const InsertPlace& place) {
    if (const auto* copied = std::get_if<CopiedTiles>(&offer)) {
        auto board =
            runTask(&m_editor.view(), tr("Pasting…"), tr("Nothing was pasted."),
                    [&](Progress& p) { return parseBoard(copied->json, QDir::rootPath(), &p); });
        if (board)
            m_placer.add(tr("Paste"), freshCopies(std::move(board->tiles)), place);
    } else if (const auto* paths = std::get_if<QStringList>(&offer)) {
        addFiles(*paths, place);
    } else if (const auto* picture = std::get_if<QImage>(&offer)) {
        addPictureData(*picture, place);
    } else if (const auto* text = std::get_if<QString>(&offer)) {
        addText(*text, place);
    } else {
        m_editor.report(tr("There are no files, pictures or text to add."));
    }
}

void TileInserter::addFiles(const QStringList& paths, const InsertPlace& place) {
    if (paths.size() == 1 && !boardAt(paths.front()).isEmpty()) {
        Q_EMIT boardOffered(paths.front());
        return;
    }
    std::optional<Import> imported = importWithProgress(&m_editor.view(), paths);
    if (!imported)
        return;
    m_placer.leaveSample();
    const QString summary = imported->summary();
    if (m_placer.add(tr("Add Files"), std::move(imported->tiles), place)) {
        m_editor.report(summary);
        showProblems(&m_editor.view(), imported->problems);
    }
}

void TileInserter::addPictureData(const QImage& picture, const InsertPlace& place) {
    const auto path = runTask(&m_editor.view(), tr("Pasting…"), tr("The picture was not added."),
                              [&](Progress&) { return keepInScratch(picture); });
    if (!path)
        return;
    m_placer.leaveSample();
    m_placer.add(tr("Paste"), {makeTile({.image = *path})}, place);
}

void TileInserter::addText(const QString& text, const InsertPlace& place) {
    auto list = runTask(&m_editor.view(), tr("Pasting…"), tr("Nothing was pasted."),
                        [&](Progress&) { return parsePastedText(text); });
    if (!list)
        return;
    m_placer.leaveSample();
    if (m_placer.add(tr("Paste"), std::move(list->tiles), place))
        showProblems(&m_editor.view(), list->problems);
}

} // namespace swapgrid
