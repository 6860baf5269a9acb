#include "editor/importing/tile_inserter.h"

#include "board/sections.h"
#include "editor/document/scratch_pictures.h"
#include "editor/importing/file_dialogs.h"
#include "editor/importing/interleave_dialog.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/run_task.h"
#include "formats/lists.h"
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
        const auto tiles = runTask(&m_editor.view(), tr("Pasting…"), tr("Nothing was pasted."),
                                   [&](Progress& progress) { return copied->read(&progress); });
        if (tiles)
            m_placer.add(tr("Paste"), *tiles, place);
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
    if (m_editor.hasCells() && !m_editor.document().isUntouchedSample())
        options->sections = false;
    if (const std::optional<Import> imported = readNew(paths, *options))
        addImport(*imported, place);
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
        // Include removed pictures too: one sheet left out would mismatch all that follow.
        if (std::optional<Import> imported =
                readNew(dialog.inputs(), *options, {.restoresRemoved = true})) {
            if (dialog.areBacksUpsideDown())
                turnBacksOver(imported->tiles);
            addImport(*imported, m_placer.nextPlace());
            return;
        }
    }
}

void TileInserter::addNew(const QStringList& paths, const ImportOptions& options,
                          const Novelty& novelty) {
    if (!askForPasswords(&m_editor.view(), paths))
        return;
    const bool tookPages = m_documents.takeNewPages();
    const std::optional<Import> imported = readNew(paths, options, novelty);
    if (!imported || (tookPages && imported->tiles.empty() && imported->replacements.empty()))
        return;
    if (paths.isEmpty())
        m_editor.offers().withdraw(QStringLiteral("new"));
    const bool wasEmpty = m_editor.board().count() == 0;
    addImport(*imported, {m_editor.board().count()});
    if (!wasEmpty && !imported->tiles.empty()) {
        const SlotSet added = slotsOf(m_editor.board(), imported->tiles);
        m_editor.view().setSelectedSlots(m_editor.model().tilesAmong(added));
    }
}

void TileInserter::inputsOpened(const ImportReport& report) {
    m_offers.offerAfter(report);
    m_offers.offerToJoinFolders(report);
}

std::optional<Import> TileInserter::readNew(const QStringList& paths, const ImportOptions& options,
                                            const Novelty& novelty) {
    const Board empty;
    const Board& board = m_editor.document().isUntouchedSample() ? empty : m_editor.board();
    return runTask(
        &m_editor.view(), tr("Reading files…"), tr("Nothing was added."),
        [&](Progress& progress) { return importNew(board, paths, options, progress, novelty); });
}

void TileInserter::addImport(const Import& imported, const InsertPlace& place) {
    const bool addsTiles = !imported.tiles.empty();
    if (addsTiles)
        m_placer.leaveSample();
    const Board& board = m_editor.board();
    const bool hadSections = !m_editor.model().headings().isEmpty();
    if (addsTiles || !imported.replacements.empty() ||
        (imported.alreadyThere > 0 && imported.sources != board.sources))
        m_placer.add(tr("Add Files"), imported.tiles, place, importEdit(board, imported, place));
    m_editor.report(imported.summary());
    m_offers.offerAfter(imported);
    if (!hadSections)
        m_offers.offerToJoinFolders(imported);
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

void TileInserter::addText(const QString& text, InsertPlace place) {
    const ListInput input = PastedText{text};
    const std::optional<ListOptions> options = askAboutList(&m_editor.view(), input);
    if (!options)
        return;
    const auto list = runTask(
        &m_editor.view(), tr("Pasting…"), tr("Nothing was pasted."),
        [&](Progress& progress) { return readList(input, isPictureName, *options, &progress); });
    if (!list)
        return;
    m_placer.leaveSample();
    place.tableWidth = list->tableWidth;
    if (m_placer.add(tr("Paste"), list->tiles, place))
        showProblems(&m_editor.view(), list->problems);
}

} // namespace swapgrid
