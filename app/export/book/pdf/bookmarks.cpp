#include "export/book/pdf/bookmarks.h"

#include "export/book/pdf/source_document.h"

#include <algorithm>

namespace swapgrid {
namespace {

/// A stable sort: bookmarks to one page keep their order.
void sortByPage(Bookmarks& bookmarks) {
    std::multimap<int, Bookmark> sorted;
    for (Bookmark& bookmark : bookmarks) {
        const int page = bookmark.page;
        sorted.emplace(page, std::move(bookmark));
    }
    bookmarks.clear();
    for (auto& [page, bookmark] : sorted)
        bookmarks.push_back(std::move(bookmark));
}

class BookmarkReader {
public:
    explicit BookmarkReader(SourceDocument& source) : m_source(source) {}

    Bookmarks keptOf(const std::vector<OutlineItem>& items) {
        Bookmarks kept;
        bool isInPageOrder = true;
        int lastPage = 0;
        for (const OutlineItem& item : items) {
            if (item.page >= 0)
                isInPageOrder = std::exchange(lastPage, item.page) <= item.page && isInPageOrder;
            Bookmarks children = item.children.empty() ? Bookmarks() : keptOf(item.children);
            if (item.hasDestination && !m_source.keeps(item.page))
                std::ranges::move(children, std::back_inserter(kept));
            else
                append(item.entries, std::move(children), kept);
        }
        // Sort only bookmarks that were in page order. Any other order, as in an index, is
        // deliberate.
        if (isInPageOrder)
            sortByPage(kept);
        return kept;
    }

private:
    void append(const PdfObject& item, Bookmarks children, Bookmarks& kept) {
        PdfObject destination = destinationOf(item);
        const bool isOnlyAGroup = destination.isNull() && entryOf(item, "/A").isNull();
        if (isOnlyAGroup && children.empty() && m_source.leavesOut())
            return;
        Bookmark bookmark{PdfObject::newDictionary(), m_source.pageIndexOf(destination)};
        for (const char* key : {"/Title", "/C", "/F"})
            bookmark.entries.replaceKey(key, m_source.copy(entryOf(item, key)));
        if (destination.isNull()) {
            bookmark.entries.replaceKey("/A", m_source.copy(entryOf(item, "/A")));
            bookmark.page = kept.empty() ? m_source.firstPageIndex() : kept.back().page;
            if (!children.empty())
                bookmark.page = children.front().page;
        } else {
            bookmark.entries.replaceKey("/Dest", m_source.retargeted(destination));
        }
        long long count = 0;
        bookmark.isOpen = entryOf(item, "/Count").getValueAsInt(count) && count > 0;
        bookmark.children = std::move(children);
        kept.push_back(std::move(bookmark));
    }

    SourceDocument& m_source;
};

/// Returns how many bookmarks show under `parent` when it is open.
int linkBookmarks(QPDF& pdf, PdfObject parent, const Bookmarks& children) {
    int shown = 0;
    PdfObject previous = PdfObject::newNull();
    for (const Bookmark& child : children) {
        PdfObject item = pdf.makeIndirectObject(child.entries);
        item.replaceKey("/Parent", parent);
        item.replaceKey("/Prev", previous);
        if (previous.isNull())
            parent.replaceKey("/First", item);
        else
            previous.replaceKey("/Next", item);
        const int below = linkBookmarks(pdf, item, child.children);
        if (below > 0)
            item.replaceKey("/Count", PdfObject::newInteger(child.isOpen ? below : -below));
        shown += 1 + (child.isOpen ? below : 0);
        previous = item;
    }
    parent.replaceKey("/Last", previous);
    return shown;
}

Bookmark chapterBookmark(const Chapter& chapter, const std::vector<PdfObject>& pages) {
    const std::vector destination{pages[chapter.firstPage], PdfObject::newName("/Fit")};
    return {PdfObject::newDictionary(
                {{"/Title", PdfObject::newUnicodeString(chapter.title.simplified().toStdString())},
                 {"/Dest", PdfObject::newArray(destination)}}),
            chapter.firstPage, true};
}

} // namespace

Bookmarks readBookmarks(SourceDocument& source) {
    return BookmarkReader(source).keptOf(source.original().outline());
}

void writeBookmarks(QPDF& pdf, std::vector<Bookmarks> ofSources,
                    const std::vector<Chapter>& chapters, const std::vector<PdfObject>& pages) {
    Bookmarks all;
    for (Bookmarks& ofSource : ofSources)
        std::ranges::move(ofSource, std::back_inserter(all));
    if (ofSources.size() > 1)
        sortByPage(all);

    Bookmarks ofChapters;
    for (const Chapter& chapter : chapters)
        ofChapters.push_back(chapterBookmark(chapter, pages));
    Bookmarks top;
    for (Bookmark& bookmark : all) {
        const auto after = std::ranges::upper_bound(ofChapters, bookmark.page, {}, &Bookmark::page);
        (after == ofChapters.begin() ? top : std::prev(after)->children)
            .push_back(std::move(bookmark));
    }
    std::ranges::move(ofChapters, std::back_inserter(top));
    if (top.empty())
        return;
    PdfObject outlines = pdf.makeIndirectObject(PdfObject::parse("<< /Type /Outlines >>"));
    outlines.replaceKey("/Count", PdfObject::newInteger(linkBookmarks(pdf, outlines, top)));
    pdf.getRoot().replaceKey("/Outlines", outlines);
}

} // namespace swapgrid
