#include "editor/importing/import_offers.h"

#include "board/sections.h"
#include "board/sources.h"
#include "editor/importing/tile_inserter.h"
#include "editor/widgets/dialogs.h"
#include "pictures/documents.h"

#include <QFileInfo>

namespace swapgrid {
namespace {

QStringList lockedDocumentsOf(const Board& board, const Progress& progress) {
    QStringList files = pagedFilesOf(board);
    files.removeIf(
        [&](const QString& file) { return progress.isCancelled() || !needsPassword(file); });
    return files;
}

} // namespace

ImportOffers::ImportOffers(EditorContext& editor, TileInserter& inserter)
    : m_editor(editor), m_inserter(inserter) {}

void ImportOffers::offerAfter(const ImportReport& report) {
    OfferBar& bar = m_editor.offers();
    if (const QStringList files = report.documents; !files.isEmpty()) {
        const QString text = files.size() == 1
                                 ? tr("Passed over %1.").arg(QFileInfo(files.first()).fileName())
                                 : tr("Passed over %1 and %Ln other document(s).", nullptr,
                                      static_cast<int>(files.size() - 1))
                                       .arg(QFileInfo(files.first()).fileName());
        bar.offer({"documents", text, tr("Add the Pages"),
                   [this, files] { m_inserter.addNew(files, {}, {.skipsNamedFiles = true}); }});
    }
    const QStringList folders = report.folders;
    const bool group = report.grouped;
    if (report.subfolders > 0) {
        bar.offer({"subfolders", tr("Passed over %Ln subfolder(s).", nullptr, report.subfolders),
                   tr("Add Subfolders"), [this, folders, group] {
                       m_inserter.addNew(folders, {.recursive = true,
                                                   .sort = SortKey::Path,
                                                   .group = group,
                                                   .sections = !m_editor.hasCells()});
                   }});
    }
    if (report.removedEarlier > 0) {
        bar.offer(
            {"removed",
             tr("Skipped %Ln picture(s) that you removed earlier.", nullptr, report.removedEarlier),
             tr("Bring Back"), [this, folders, group] {
                 m_inserter.addNew(folders, {.group = group}, {.restoresRemoved = true});
             }});
    }
    if (report.mixesFolders)
        m_editor.report(report.summary() + u' ' +
                        tr("Names repeat across folders; sorting by folder keeps each together."));
}

void ImportOffers::offerToJoinFolders(const ImportReport& report) {
    if (report.folders.isEmpty() || report.sections < 2)
        return;
    const auto join = [this] {
        Edit edit = removeEdit(m_editor.model(), m_editor.model().headings());
        edit.selection = {};
        m_editor.perform(tr("Join Sections"), std::move(edit));
    };
    m_editor.offers().offer({"join", tr("Each folder is a section, and is sorted by itself."),
                             tr("Join into One Sequence"), join});
}

void ImportOffers::checkSources() {
    m_check.cancel();
    const auto hasPage = [](const TilePtr& tile) { return tile && tile->page > 0; };
    if (m_editor.board().sources.folders.isEmpty() &&
        std::ranges::none_of(m_editor.board().tiles, hasPage))
        return;
    struct Findings {
        QStringList locked;
        int newPictures = 0;
    };
    m_check.start(
        [board = std::make_shared<const Board>(m_editor.board())](Progress& progress) {
            const Result<Import> found = importNew(*board, {}, {.sort = std::nullopt}, progress);
            return Findings{lockedDocumentsOf(*board, progress),
                            found ? found->pictures + found->pages : 0};
        },
        [this, folders = m_editor.board().sources.folders](const Findings& found) {
            // Another board may have been opened meanwhile.
            if (folders != m_editor.board().sources.folders)
                return;
            offerNewPictures(found.newPictures);
            offerToUnlock(found.locked);
        });
}

void ImportOffers::offerNewPictures(int count) {
    if (count > 0) {
        m_editor.offers().offer({"new",
                                 tr("%Ln new picture(s) in the board's folders.", nullptr, count),
                                 tr("Add"), [this] { m_inserter.addNew({}, {}); }});
    }
}

void ImportOffers::offerToUnlock(const QStringList& files) {
    if (files.isEmpty())
        return;
    const auto unlock = [this, files] {
        const bool areAllUnlocked = askForPasswords(&m_editor.view(), files);
        m_editor.view().thumbnails().reloadAll();
        if (!areAllUnlocked)
            checkSources();
    };
    m_editor.offers().offer({"locked",
                             tr("“%1” is locked.").arg(QFileInfo(files.first()).fileName()),
                             tr("Enter Password…"), unlock});
}

} // namespace swapgrid
