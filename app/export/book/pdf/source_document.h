#pragma once

#include "export/book/book.h"
#include "export/book/pdf/object_copier.h"
#include "export/book/pdf/source_pdf.h"

#include <QTransform>

#include <set>

namespace swapgrid {

/// Copies pages of one PDF into the target. It must live until the target has been written.
///
/// A page can be used several times. The first uses of all pages make the first *round*, the second
/// uses the second, and so on. Each round has its own annotations and form fields, and all rounds
/// share everything else.
class SourceDocument {
public:
    /// `fontNames` are those that the target's form has given to its default fonts so far.
    SourceDocument(const QString& file, QPDF& target, std::set<std::string>& fontNames);
    ~SourceDocument();
    Q_DISABLE_COPY_MOVE(SourceDocument)

    /// Notes that `target`, the book's page `index`, is to be a copy of `page`.
    void take(const BookPage& page, const PdfObject& target, int index);
    /// Call it once, after every take(), and before any function below.
    void fillPages(const BookPaper& paper, Progress& progress);

    [[nodiscard]] const SourcePdf& original() const { return m_original; }
    [[nodiscard]] QPDF& pdf() { return m_original.pdf(); }
    [[nodiscard]] bool dropsPages() const {
        return m_rounds.front().uses.size() < m_original.pages().size();
    }

    /// Copies an object as the first round sees it.
    PdfObject copy(const PdfObject& object) { return m_copier.copy(object); }
    [[nodiscard]] PdfObject copyOf(const PdfObject& object) const {
        return m_copier.copyOf(object);
    }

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
    /// A default appearance (/DA) with the target's font names.
    [[nodiscard]] PdfObject withTargetFonts(PdfObject appearance) const;

private:
    struct Use {
        PdfObject target;
        int index = 0;
        int rotate = 0;
        QTransform transform = {}; ///< onto the paper
    };

    struct Round {
        std::map<QPDFObjGen, Use> uses;         ///< by source page
        std::map<QPDFObjGen, PdfObject> copies; ///< of the annotations and fields that it keeps
        std::vector<PdfObject> originals;       ///< of those copies
    };

    void keepWithParents(PdfObject object);
    void fillRound(const BookPaper& paper, Progress& progress);
    void fillPage(PdfObject page, const Use& use, const BookPaper& paper);
    PdfObject formOfPage(PdfObject page);

    [[nodiscard]] const Use* useOf(const PdfObject& destination) const;
    [[nodiscard]] const Use* useOfPage(QPDFObjGen page) const;
    [[nodiscard]] bool isDeadLink(const PdfObject& annotation) const;
    std::optional<PdfObject> substitute(PdfObject object);
    void edit(const PdfObject& object, std::map<std::string, PdfObject>& entries);

    SourcePdf m_original;
    QPDF& m_target;
    ObjectCopier m_copier;
    std::map<std::string, std::string> m_fonts;
    std::set<QPDFObjGen> m_perRound; // the pages, annotations and fields of the whole document
    std::map<QPDFObjGen, PdfObject> m_forms; // pages as forms, for fitting to paper
    std::vector<Round> m_rounds;
    size_t m_round = 0; // the one being copied
    int m_firstPageIndex = 0;
};

} // namespace swapgrid
