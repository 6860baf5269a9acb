#include "editor/importing/tile_inserter.h"

#include "editor/commands/card_dialog.h"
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

TileInserter::TileInserter(Document& document, BoardView& view)
    : m_document(document), m_view(view) {
    // The program that dropped waits until the event returns, so the work comes after it.
    connect(&view, &BoardView::received, this, [this](const QMimeData& data, int slot) {
        if (isTaskRunning())
            return;
        QMetaObject::invokeMethod(
            this, [this, offer = pastedContentIn(data), slot] { take(offer, slot); },
            Qt::QueuedConnection);
    });
}

int TileInserter::slotForNewTiles() const {
    const SlotSet selection = m_view.selectedSlots();
    if (selection.isEmpty())
        return m_document.board().count();
    const int first = selection.nth(0);
    return m_document.board().tiles[first] ? selection.ranges().back().end : first;
}

void TileInserter::addCard() {
    const QStringList colors = CardDialog::swatches();
    CardDialog dialog(tr("Add Card"), QString(), colors[m_document.board().count() % colors.size()],
                      &m_view);
    if (dialog.exec() == QDialog::Accepted) {
        insert(tr("Add Card"), {makeTile({.title = dialog.title(), .color = dialog.color()})},
               slotForNewTiles());
    }
}

void TileInserter::addEmptySlot() {
    insert(tr("Add Empty Slot"), {TilePtr()}, slotForNewTiles(), Gaps::Keep);
}

void TileInserter::addPictures() {
    const QStringList paths =
        QFileDialog::getOpenFileNames(&m_view, tr("Add Pictures or Lists"), lastFolder(),
                                      tr("Pictures and lists (%1)").arg(inputPatterns()) +
                                          QStringLiteral(";;") + tr("All files (*)"),
                                      nullptr, QFileDialog::HideNameFilterDetails);
    if (!paths.isEmpty()) {
        rememberFolderOf(paths.front());
        addFiles(paths, slotForNewTiles());
    }
}

void TileInserter::addFolder() {
    const QString folder =
        QFileDialog::getExistingDirectory(&m_view, tr("Add Folder"), lastFolder());
    if (!folder.isEmpty()) {
        rememberFolderOf(folder);
        addFiles({folder}, slotForNewTiles());
    }
}

void TileInserter::duplicate() {
    const SlotSet selection = m_view.selectedSlots();
    if (!selection.isEmpty()) {
        insert(tr("Duplicate"), freshCopies(tilesIn(m_document.board(), selection.toVector())),
               selection.ranges().back().end, Gaps::Keep);
    }
}

void TileInserter::paste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    take(data ? pastedContentIn(*data) : PastedContent(), slotForNewTiles());
}

void TileInserter::take(const PastedContent& offer, int slot) {
    if (const auto* copied = std::get_if<CopiedTiles>(&offer)) {
        auto board = runTask(&m_view, tr("Pasting…"), tr("Nothing was pasted."), [&](Progress& p) {
            return parseBoard(copied->json, QDir::rootPath(), &p);
        });
        if (board)
            insert(tr("Paste"), freshCopies(std::move(board->tiles)), slot);
    } else if (const auto* paths = std::get_if<QStringList>(&offer)) {
        addFiles(*paths, slot);
    } else if (const auto* picture = std::get_if<QImage>(&offer)) {
        addPictureData(*picture, slot);
    } else if (const auto* text = std::get_if<QString>(&offer)) {
        addText(*text, slot);
    } else {
        Q_EMIT reported(tr("There are no files, pictures or text to add."));
    }
}

void TileInserter::addFiles(const QStringList& paths, int slot) {
    if (paths.size() == 1 && !boardAt(paths.front()).isEmpty()) {
        Q_EMIT boardOffered(paths.front());
        return;
    }
    std::optional<Import> imported = importWithProgress(&m_view, paths);
    if (!imported)
        return;
    const QString summary = imported->summary();
    if (insert(tr("Add Files"), std::move(imported->tiles), slot)) {
        Q_EMIT reported(summary);
        showProblems(&m_view, imported->problems);
    }
}

void TileInserter::addPictureData(const QImage& picture, int slot) {
    const auto path = runTask(&m_view, tr("Pasting…"), tr("The picture was not added."),
                              [&](Progress&) { return keepInScratch(picture); });
    if (path)
        insert(tr("Paste"), {makeTile({.image = *path})}, slot);
}

void TileInserter::addText(const QString& text, int slot) {
    auto list = runTask(&m_view, tr("Pasting…"), tr("Nothing was pasted."),
                        [&](Progress&) { return parsePastedText(text); });
    if (list && insert(tr("Paste"), std::move(list->tiles), slot))
        showProblems(&m_view, list->problems);
}

bool TileInserter::insert(const QString& text, std::vector<TilePtr> tiles, int slot, Gaps gaps) {
    const Board& board = m_document.board();
    const bool startsPictureBoard =
        board.count() == 0 && std::ranges::any_of(tiles, [](const TilePtr& tile) {
            return tile && !tile->image.isEmpty();
        });
    Result<Edit> edit = insertEdit(m_document.model(), slot, std::move(tiles), gaps);
    if (!edit) {
        showError(&m_view, tr("Nothing was added."), edit.error().message);
        return false;
    }
    // A batch added at the end is easy to find. If it were selected, the next drag would carry all
    // of it, and the next sort would leave the rest of the board out.
    const bool wasNothingSelected = m_view.selectedSlots().isEmpty();
    if (wasNothingSelected && slot >= board.count() && edit->selection.size() > 1)
        edit->selection = {};
    m_view.perform(text, std::move(*edit));
    if (startsPictureBoard)
        m_document.setDragOptions(DragOptionsChange{.mode = Mode::Insert}.appliedTo(board.drag));
    return true;
}

} // namespace swapgrid
