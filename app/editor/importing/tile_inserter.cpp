#include "editor/importing/tile_inserter.h"

#include "board/sections.h"
#include "editor/document/scratch_pictures.h"
#include "editor/importing/file_dialogs.h"
#include "editor/importing/interleave_dialog.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/run_task.h"
#include "formats/board_file.h"
#include "formats/lists.h"
#include "import/new_tiles.h"
#include "pictures/formats.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace swapgrid {
namespace {

/// Whether a section is named after one of the board's folders, so that the next folder wants one.
bool hasSectionsForFolders(const Board& board) {
    QSet<QString> names;
    for (const SourceFolder& folder : board.sources.folders)
        names.insert(QFileInfo(folder.path).fileName());
    return std::ranges::any_of(board.tiles, [&names](const TilePtr& tile) {
        return isHeading(tile) && names.contains(tile->title);
    });
}

/// `tiles` are fronts and backs in turn.
void turnBacksOver(std::vector<TilePtr>& tiles) {
    for (size_t back = 1; back < tiles.size(); back += 2) {
        if (tiles[back])
            tiles[back] = changedTile(tiles[back], [](Tile& tile) { rotateTile(tile, 180); });
    }
}

/// Selects those of `tiles` that are on the board, and shows the first.
void selectTiles(const EditorContext& editor, const std::vector<TilePtr>& tiles) {
    QSet<QString> ids;
    for (const TilePtr& tile : tiles) {
        if (tile && !tile->isHeading)
            ids.insert(tile->id);
    }
    std::vector<int> found;
    for (int slot = 0; slot < editor.board().count(); ++slot) {
        if (const TilePtr& tile = editor.board().tiles[slot]; tile && ids.contains(tile->id))
            found.push_back(slot);
    }
    if (found.empty())
        return;
    editor.view().setCurrentIndex(editor.model().index(found.front()));
    editor.view().setSelectedSlots(SlotSet::of(found));
}

} // namespace

void TileInserter::addPictures() {
    const QStringList paths = QFileDialog::getOpenFileNames(
        &m_editor.view(), tr("Add Pictures, Documents or Lists"), lastFolder(),
        tr("Pictures, documents and lists (%1)").arg(inputPatterns()) + QStringLiteral(";;") +
            tr("All files (*)"),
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
    std::optional<ImportOptions> options = askImportOptions(&m_editor.view(), paths);
    if (!options)
        return;
    const Board& board = m_editor.board();
    const bool isFresh = board.count() == 0 || m_editor.document().isUntouchedSample();
    const bool areFolders =
        std::ranges::all_of(paths, [](const QString& path) { return QFileInfo(path).isDir(); });
    options->sections =
        isFresh ? options->sections
                : areFolders && place.slot >= board.count() && hasSectionsForFolders(board);
    const std::optional<Import> imported = readNew(paths, *options);
    if (!imported)
        return;
    addImport(*imported, place);
    if (isFresh)
        m_offers.offerToJoinFolders(*imported);
}

void TileInserter::addFrontsAndBacks() {
    InterleaveDialog dialog(&m_editor.view());
    // After a failure the dialog comes back as it was filled in.
    while (dialog.exec() == QDialog::Accepted) {
        std::optional<ImportOptions> options = askImportOptions(&m_editor.view(), dialog.inputs());
        if (!options)
            return;
        options->sections = false;
        options->interleave = dialog.direction();
        options->restoresRemoved = true; // one sheet left out would mismatch all that follow
        if (std::optional<Import> imported = readNew(dialog.inputs(), *options)) {
            if (dialog.areBacksUpsideDown())
                turnBacksOver(imported->tiles);
            addImport(*imported, m_placer.nextPlace());
            return;
        }
    }
}

void TileInserter::addNew(const QStringList& paths, const ImportOptions& options) {
    if (!askForPasswords(&m_editor.view(), paths))
        return;
    const std::optional<Import> imported = readNew(paths, options);
    if (!imported)
        return;
    if (paths.isEmpty())
        m_editor.offers().withdraw(QStringLiteral("new"));
    const bool wasEmpty = m_editor.board().count() == 0;
    addImport(*imported, {m_editor.board().count()});
    if (!wasEmpty && !imported->tiles.empty())
        selectTiles(m_editor, imported->tiles);
}

void TileInserter::inputsOpened(const ImportReport& report) {
    m_offers.offerAfter(report);
    m_offers.offerToJoinFolders(report);
}

std::optional<Import> TileInserter::readNew(const QStringList& paths,
                                            const ImportOptions& options) {
    const Board empty;
    const Board& board = m_editor.document().isUntouchedSample() ? empty : m_editor.board();
    return runTask(&m_editor.view(), tr("Reading files…"), tr("Nothing was added."),
                   [&](Progress& progress) { return importNew(board, paths, options, progress); });
}

void TileInserter::addImport(const Import& imported, const InsertPlace& place) {
    const bool addsTiles = !imported.tiles.empty();
    if (addsTiles)
        m_placer.leaveSample();
    const Board& board = m_editor.board();
    if (addsTiles || !imported.replacements.empty() ||
        (imported.alreadyThere > 0 && imported.sources != board.sources)) {
        const QString text = tr("Add Files");
        std::map<int, std::vector<TilePtr>> batches;
        if (place.slot >= board.count())
            batches = placesForNewTiles(board, imported.tiles);
        else if (addsTiles)
            batches[place.slot] = imported.tiles;
        Edit edit = replaceEdit(imported.replacements, m_editor.selection());
        edit.steps.push_back(settingStep(&Board::sources, imported.sources));
        m_editor.document().undoStack().beginMacro(text);
        m_editor.perform(text, std::move(edit));
        // From the last to the first, so that no batch moves the place of another.
        while (!batches.empty()) {
            auto batch = batches.extract(std::prev(batches.end()));
            InsertPlace placeOfBatch = place;
            placeOfBatch.slot = batch.key();
            m_placer.add(text, std::move(batch.mapped()), placeOfBatch);
        }
        m_editor.document().undoStack().endMacro();
    }
    m_editor.report(imported.summary());
    m_offers.offerAfter(imported);
    showProblems(&m_editor.view(), imported.problems,
                 addsTiles ? QString() : tr("Nothing was added."));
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
                        [&](Progress&) { return parsePastedText(text, isPictureName); });
    if (!list)
        return;
    m_placer.leaveSample();
    if (m_placer.add(tr("Paste"), std::move(list->tiles), place))
        showProblems(&m_editor.view(), list->problems);
}

} // namespace swapgrid
