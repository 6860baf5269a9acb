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

ImportOffers::~ImportOffers() {
    m_check->cancel();
    m_pool.waitForDone();
}

void ImportOffers::offerAfter(const ImportReport& report) {
    OfferBar& bar = m_editor.offers();
    if (const QStringList files = report.documents; !files.isEmpty()) {
        const QString text = files.size() == 1
                                 ? tr("Passed over %1.").arg(QFileInfo(files.first()).fileName())
                                 : tr("Passed over %1 and %Ln other document(s).", nullptr,
                                      static_cast<int>(files.size() - 1))
                                       .arg(QFileInfo(files.first()).fileName());
        bar.offer({"documents", text, tr("Add the Pages"),
                   [this, files] { m_inserter.addNew(files, {.skipsNamedFiles = true}); }});
    }
    const QStringList folders = report.folders;
    if (report.subfolders > 0) {
        bar.offer({"subfolders", tr("Passed over %Ln subfolder(s).", nullptr, report.subfolders),
                   tr("Add Subfolders"), [this, folders] {
                       m_inserter.addNew(folders, {.recursive = true,
                                                   .sort = SortKey::Path,
                                                   .sections = !m_editor.hasCells()});
                   }});
    }
    if (report.removedEarlier > 0) {
        bar.offer(
            {"removed",
             tr("Skipped %Ln picture(s) that you removed earlier.", nullptr, report.removedEarlier),
             tr("Bring Back"),
             [this, folders] { m_inserter.addNew(folders, {.restoresRemoved = true}); }});
    }
    if (report.mixesFolders)
        m_editor.report(report.summary() + u' ' +
                        tr("Names repeat across folders; sorting by folder keeps each together."));
}

void ImportOffers::offerToJoinFolders(const ImportReport& report) {
    if (report.folders.size() < 2 || report.sections < 2)
        return;
    const auto join = [this] {
        std::vector<int> headings;
        for (const Section& section : sectionsOf(m_editor.board())) {
            if (section.heading >= 0)
                headings.push_back(section.heading);
        }
        Edit edit = removeEdit(m_editor.model(), SlotSet::of(headings));
        edit.selection = {};
        m_editor.perform(tr("Join Sections"), std::move(edit));
    };
    m_editor.offers().offer({"join", tr("Each folder is a section, and is sorted by itself."),
                             tr("Join into One Sequence"), join});
}

void ImportOffers::checkSources() {
    m_check->cancel();
    m_check = std::make_shared<Progress>();
    const auto hasPage = [](const TilePtr& tile) { return tile && tile->page > 0; };
    if (m_editor.board().sources.folders.isEmpty() &&
        std::ranges::none_of(m_editor.board().tiles, hasPage))
        return;
    m_pool.start(
        [this, board = std::make_shared<const Board>(m_editor.board()), progress = m_check] {
            const QStringList locked = lockedDocumentsOf(*board, *progress);
            const Result<Import> found = importNew(*board, {}, {.sort = std::nullopt}, *progress);
            const int count = found ? found->pictures + found->pages : 0;
            QMetaObject::invokeMethod(
                this, [this, folders = board->sources.folders, progress, locked, count] {
                    // Another board may have been opened meanwhile.
                    if (progress->isCancelled() || folders != m_editor.board().sources.folders)
                        return;
                    offerNewPictures(count);
                    offerToUnlock(locked);
                });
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
        m_editor.view().thumbnails().forget();
        if (!areAllUnlocked)
            checkSources();
    };
    m_editor.offers().offer({"locked",
                             tr("“%1” is locked.").arg(QFileInfo(files.first()).fileName()),
                             tr("Enter Password…"), unlock});
}

} // namespace swapgrid
