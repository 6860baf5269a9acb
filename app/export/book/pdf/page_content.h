#pragma once

#include "export/book/pdf/pdf_objects.h"

#include <QRectF>
#include <QTransform>

#include <set>

// Reads the drawing instructions of a PDF page: which resources they name, and where they draw.
namespace swapgrid {

using ResourceNames = std::set<std::string, std::less<>>;

/// Where a page places a piece of content, and how much of it the page lets through.
struct ContentView {
    QTransform toPage;
    QRectF clip; ///< on the page

    [[nodiscard]] bool shows(QPointF inPiece) const { return clip.contains(toPage.map(inPiece)); }
    bool operator==(const ContentView&) const = default;
};

/// A point that stands for something drawn: a run of text, a shape or a patch of a picture.
struct ContentMark {
    QPointF point; ///< in the piece's own space
    bool startsText = false;
};

/// One use of something that pages can share: a content stream, a form or a picture.
struct ContentPiece {
    PdfObject stream;
    ContentView view;
    bool isOfPageItself = false;          ///< one of the page's /Contents
    std::vector<ContentMark> unseen = {}; ///< what lies outside the view
};

struct PageContent {
    ResourceNames names;
    std::vector<ContentPiece> pieces;
};

/// The stream's decoded content. For a damaged stream, the part before the damage.
[[nodiscard]] std::string instructionsOf(PdfObject stream);

[[nodiscard]] PageContent readPageContent(const PdfObject& page);

/// The /Resources of a form, pattern or Type 3 font, without those that it never names. Many
/// programs give all pages one dictionary, which would carry the pictures of dropped pages along.
/// qpdf's own pruning covers only the fonts and XObjects of pages and forms.
[[nodiscard]] PdfObject usedResourcesOf(const PdfObject& owner);
/// The same for a page whose content has been read.
[[nodiscard]] PdfObject usedResourcesOf(const PdfObject& page, ResourceNames names);

} // namespace swapgrid
