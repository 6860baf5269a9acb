#pragma once

#include "export/book/book.h"
#include "export/book/pdf/object_copier.h"
#include "export/book/pdf/page_geometry.h"
#include "export/book/pdf/source_pdf.h"

#include <set>

namespace swapgrid {

/// Copies pages of one PDF into the target. It must live until the target has been written.
///
/// It works in three phases. take() notes each use of a page. choosePagesToDraw() finds the pages
/// whose copies would carry hidden content, which the caller draws as pictures. fillPages() copies
/// the others, and then the functions below it serve the document's bookmarks, form and names.
///
/// A page can be used several times. The first uses of all pages make the first *round*, the second
/// uses the second, and so on. Each round has its own annotations and form fields, and all rounds
/// share everything else.
class SourceDocument {
public:
    /// `fontNames` are those that the target's form has given to its default fonts so far.
    SourceDocument(SourcePdf& original, QPDF& target, const BookOptions& options,
                   std::set<std::string>& fontNames);
    ~SourceDocument();
    Q_DISABLE_COPY_MOVE(SourceDocument)

    /// Notes that `target`, the book's page `index`, is to be a copy of `page`.
    void take(const BookPage& page, const PdfObject& target, int index);
    /// Returns the indexes in the book of the pages that the caller must draw as pictures.
    std::vector<int> choosePagesToDraw(Progress& progress);
    void fillPages(Progress& progress);

    [[nodiscard]] const SourcePdf& original() const { return m_original; }
    [[nodiscard]] QPDF& pdf() { return m_original.pdf(); }
    /// The source's pages count from 0.
    [[nodiscard]] bool keeps(int page) const { return m_pages.contains(page); }
    [[nodiscard]] std::vector<int> keptPages() const;
    /// Whether the book leaves out any page of the source, or a part of one.
    [[nodiscard]] bool leavesOut() const { return m_leavesOut; }

    /// Copies an object as the first round sees it.
    PdfObject copy(const PdfObject& object) { return m_copier.copy(object); }
    [[nodiscard]] const ObjectCopier& copier() const { return m_copier; }

    /// The book's page that a destination leads to, or -1 if that page is dropped.
    [[nodiscard]] int pageIndexOf(const PdfObject& destination) const;
    /// The book's first page from this source.
    [[nodiscard]] int firstPageIndex() const { return m_firstPageIndex; }
    /// The destination as an array that points into the target; null if its page is dropped.
    [[nodiscard]] PdfObject retargeted(const PdfObject& destination) const;

    /// The target's copies of the top-level form fields, of all rounds.
    [[nodiscard]] std::vector<PdfObject> formFields() const;
    /// The target's copies of a form field, one for each round that has it.
    [[nodiscard]] std::vector<PdfObject> copiesOfField(const PdfObject& field) const;
    /// The names that the form's default fonts have in the target, by their names here.
    [[nodiscard]] const std::map<std::string, std::string>& fontNames() const { return m_fonts; }
    /// A default appearance (/DA) with the target's font names, and its font's size scaled.
    [[nodiscard]] PdfObject withTargetFonts(PdfObject appearance, double scale = 1) const;

private:
    struct Use {
        PdfObject target;
        int index = 0;
        int rotate = 0;
        QRectF crop;
        QRectF box; ///< what it shows of the page
        std::optional<PagePlacement> placement = {};

        [[nodiscard]] bool isCropped() const { return crop != uncropped; }
    };

    struct KeptPage {
        std::vector<Use> uses; ///< by round
        bool isCut = false;    ///< its tiles crop away more than blank paper
        bool isDrawn = false;
        std::optional<ResourceNames> names; ///< if its content has been read
    };

    struct Round {
        std::vector<int> pages;
        std::map<QPDFObjGen, PdfObject> copies; ///< of the annotations and fields that it keeps
        std::vector<PdfObject> originals;       ///< of those copies
    };

    void findHiddenContent(Progress& progress);
    void findCutContent(Progress& progress);

    [[nodiscard]] std::optional<PagePlacement> placementOf(const PdfObject& page,
                                                           const Use& use) const;
    void fillRound(Progress& progress);
    void fillPage(int index, const Use& use);
    PdfObject resourcesOf(int index);
    PdfObject formOfPage(int index);

    [[nodiscard]] std::vector<PdfObject> annotationsOf(int page) const;
    [[nodiscard]] bool shows(const Use& use, const PdfObject& annotation) const;
    [[nodiscard]] bool isDeadLink(const PdfObject& annotation) const;
    void keepWithParents(PdfObject object);
    void addAnnotations(int page, const Use& use);
    void scaleText(const PdfObject& original, PdfObject copy, double scale) const;

    [[nodiscard]] const Use* useOf(const PdfObject& destination) const;
    [[nodiscard]] const Use* useOfPage(int index) const;
    [[nodiscard]] bool isPerRound(const PdfObject& object) const;
    std::optional<PdfObject> substitute(PdfObject object);
    void edit(const PdfObject& object, std::map<std::string, PdfObject>& entries);

    SourcePdf& m_original;
    QPDF& m_target;
    const BookOptions& m_options;
    ObjectCopier m_copier;
    std::map<std::string, std::string> m_fonts;
    std::map<int, KeptPage> m_pages; // by their index in the source
    bool m_leavesOut = false;
    std::set<QPDFObjGen> m_keptInSomeRound;
    std::map<QPDFObjGen, PdfObject> m_forms; // pages as forms, for fitting to paper
    std::vector<Round> m_rounds;
    size_t m_round = 0; // the one being copied, which the copier's rules need to know
    int m_firstPageIndex = 0;
};

} // namespace swapgrid
