#include "board/document_edits.h"

#include <QObject>
#include <QSet>

#include <algorithm>
#include <limits>
#include <numeric>

namespace swapgrid {
namespace {

/// Updates the board for one changed document, in three steps: renumber the tiles, remove those
/// whose pages have gone, and insert the new pages.
class PageTaker {
public:
    PageTaker(EditSequence& edits, TakenPages& taken, QString file, const DocumentPrint& now)
        : m_edits(edits), m_taken(taken), m_file(std::move(file)), m_now(now),
          m_newPages(matchPages(board().documents.value(m_file).pages, now.pages)) {}

    Status take(std::vector<TilePtr>& added) {
        Sources sources = renumberedSources();
        DocumentPrints documents = board().documents;
        documents.insert(m_file, m_now);
        const SlotSet gone = renumberTiles();
        m_taken.gone += gone.size();
        if (!gone.isEmpty())
            m_edits.add(removeEdit(m_edits.result(), gone));
        m_edits.add({{settingStep(&Board::sources, std::move(sources)),
                      settingStep(&Board::documents, std::move(documents))},
                     {}});
        return insertNewPages(added);
    }

private:
    [[nodiscard]] const Board& board() const { return m_edits.result().board(); }

    /// A page beyond the old page count was added to the board after the document changed, so its
    /// number is right already.
    [[nodiscard]] int newNumberOf(int page) const {
        return page <= std::ssize(m_newPages) ? m_newPages[page - 1] : page;
    }

    Sources renumberedSources() {
        Sources sources = board().sources;
        bool hasLostTrack = false;
        for (Picture& picture : sources.removed) {
            if (picture.file != m_file || picture.page == 0)
                continue;
            picture.page = newNumberOf(picture.page);
            if (picture.page == 0)
                picture.file.clear();
            hasLostTrack = hasLostTrack || picture.page == 0;
        }
        sources.removed.removeAll(Picture());
        const auto kept = std::ranges::count_if(m_newPages, [](int page) { return page > 0; });
        m_taken.mayRestoreRemoved |= hasLostTrack && kept < m_now.pages.size();
        return sources;
    }

    /// Returns the slots of the pages that have gone.
    SlotSet renumberTiles() {
        Replacements renumbered;
        std::vector<int> gone;
        for (int slot = 0; slot < board().count(); ++slot) {
            const TilePtr& old = board().tiles[slot];
            if (!old || old->image != m_file || old->page == 0)
                continue;
            const int page = newNumberOf(old->page);
            if (page == 0)
                gone.push_back(slot);
            else if (page != old->page)
                renumbered.emplace_back(slot, withPageNumber(old, page));
        }
        m_edits.add(replaceEdit(std::move(renumbered), {}));
        return SlotSet::of(gone);
    }

    /// After the nearest earlier page on the board; or else before the nearest later one.
    [[nodiscard]] int slotForNewPage(int page) const {
        std::pair best(std::numeric_limits<int>::max(), board().count());
        for (int slot = 0; slot < board().count(); ++slot) {
            const TilePtr& tile = board().tiles[slot];
            if (tile && tile->image == m_file) {
                best = std::min(best, tile->page < page ? std::pair(-tile->page, slot + 1)
                                                        : std::pair(tile->page, slot));
            }
        }
        return best.second;
    }

    Status insertNewPages(std::vector<TilePtr>& added) {
        QSet<int> known(m_newPages.begin(), m_newPages.end());
        for (const TilePtr& tile : board().tiles) {
            if (tile && tile->image == m_file)
                known.insert(tile->page);
        }
        for (int page = 1; page <= m_now.pages.size(); ++page) {
            std::vector<TilePtr> run;
            for (; page <= m_now.pages.size() && !known.contains(page); ++page)
                run.push_back(
                    makeTile({.title = titleOfPage(m_file, page), .image = m_file, .page = page}));
            if (run.empty())
                continue;
            added.insert(added.end(), run.begin(), run.end());
            const InsertPlace place{slotForNewPage(run.front()->page), Gaps::Keep};
            Result<Edit> edit = insertEdit(m_edits.result(), std::move(run), place);
            if (!edit)
                return edit.error();
            m_edits.add(std::move(*edit));
        }
        return {};
    }

    EditSequence& m_edits;
    TakenPages& m_taken;
    QString m_file;
    const DocumentPrint& m_now;
    std::vector<int> m_newPages;
};

} // namespace

TilePtr withPageNumber(const TilePtr& tile, int page) {
    return changedTile(tile, [page](Tile& copy) {
        if (copy.title == titleOfPage(copy.image, copy.page))
            copy.title = titleOfPage(copy.image, page);
        copy.page = page;
    });
}

std::vector<int> matchPages(const QByteArrayList& before, const QByteArrayList& after) {
    QHash<QByteArray, QList<int>> unpaired;
    for (int page = 1; page <= after.size(); ++page) {
        if (after[page - 1] != unknownPageDigest)
            unpaired[after[page - 1]].append(page);
    }
    std::vector<int> pages;
    std::vector<bool> isPaired(after.size() + 2);
    int last = 0;
    for (const QByteArray& digest : before) {
        // Among identical pages, such as blank ones, prefer the first after the previous match.
        QList<int>& equal = unpaired[digest];
        const qsizetype next = std::ranges::upper_bound(equal, last) - equal.begin();
        pages.push_back(equal.isEmpty() ? 0 : equal.takeAt(next % equal.size()));
        last = pages.back() > 0 ? pages.back() : last;
        isPaired[pages.back()] = true;
    }
    isPaired.back() = true;
    for (auto first = pages.begin(); (first = std::find(first, pages.end(), 0)) != pages.end();) {
        const auto end = std::find_if(first, pages.end(), [](int page) { return page > 0; });
        const int start = first == pages.begin() ? 1 : *(first - 1) + 1;
        const auto room = isPaired.begin() + start;
        if (std::find(room, isPaired.end(), true) - room == end - first)
            std::iota(first, end, start);
        first = end;
    }
    return pages;
}

QString TakenPages::summary() const {
    QStringList sentences{QObject::tr("The board now follows the changed document.")};
    if (added > 0)
        sentences.append(QObject::tr("Added %Ln new page(s).", nullptr, added));
    if (gone > 0)
        sentences.append(QObject::tr("Removed %Ln page(s) that it no longer has.", nullptr, gone));
    if (mayRestoreRemoved)
        sentences.append(QObject::tr("A page that you removed earlier may be among the new ones."));
    return sentences.join(u' ');
}

Result<TakenPages> takePagesEdit(const Board& board, const DocumentPrints& changed) {
    EditSequence edits(board);
    TakenPages taken;
    std::vector<TilePtr> added;
    for (const auto& [file, now] : changed.asKeyValueRange()) {
        if (const Status done = PageTaker(edits, taken, file, now).take(added); !done)
            return done.error();
    }
    const SlotSet selection = slotsOf(edits.result().board(), added);
    taken.added = static_cast<int>(added.size());
    taken.edit = edits.take();
    taken.edit.selection = selection;
    taken.edit.current = selection.isEmpty() ? -1 : selection.toVector().front();
    return taken;
}

} // namespace swapgrid
