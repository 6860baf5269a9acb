#pragma once

#include "board/picture.h"
#include "export/book/pdf/page_content.h"

#include <functional>
#include <map>
#include <unordered_map>

namespace swapgrid {

/// Tells whether a copy of a page would carry content that the export does not show. A page is a
/// window on its content, and a copy takes all of that along: the other half of a split double
/// page, say.
///
/// What a page draws outside its window is hidden content unless a kept page shows it, or it is
/// ordinary overhang: bleed, printer's marks, a picture that runs off the edge or is clipped to a
/// frame. Overhang that a dropped page shows is not ordinary.
///
/// A page that draws nothing outside its window costs nothing. For the first one that does, the
/// whole document is read once, to learn which pages show which content.
class HiddenContent {
public:
    /// `pages` are those of the whole document, and must outlive this.
    explicit HiddenContent(const std::vector<PdfObject>& pages) : m_pages(pages) {}

    /// Pages count from 0.
    bool isCarriedBy(int page, const PageContent& content, const std::function<bool(int)>& isKept);

private:
    struct SharedView {
        ContentView view;
        std::vector<int> pages;
    };

    size_t identityOf(PdfObject stream);
    const std::vector<SharedView>& viewsOf(const PdfObject& stream);

    const std::vector<PdfObject>& m_pages;
    std::map<QPDFObjGen, size_t> m_identities;
    std::unordered_map<size_t, std::vector<SharedView>> m_views; // by identity
};

/// Whether the page is plain white or black outside all of `crops`, which are fractions of the
/// upright page. It draws the page to find out. Safe on any thread.
[[nodiscard]] bool isBlankOutside(const Picture& page, const std::vector<QRectF>& crops);

} // namespace swapgrid
