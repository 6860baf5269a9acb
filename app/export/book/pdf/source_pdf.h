#pragma once

#include "export/book/pdf/pdf_objects.h"

#include <QFile>

#include <map>

namespace swapgrid {

/// A PDF opened for reading: its pages, its form fields, and where its links lead.
class SourcePdf {
public:
    /// Throws a PdfFailure that names the file if it cannot be read.
    explicit SourcePdf(const QString& file);

    [[nodiscard]] QString file() const { return m_file.fileName(); }
    [[nodiscard]] QPDF& pdf() { return m_pdf; }
    /// Each holds its inherited attributes, and its annotations are indirect objects.
    [[nodiscard]] const std::vector<PdfObject>& pages() const { return m_pages; }
    /// Those of every level.
    [[nodiscard]] const std::vector<PdfObject>& fields() const { return m_fields; }
    [[nodiscard]] bool isSigned() const;

    [[nodiscard]] const std::map<std::string, PdfObject>& namedDestinations() const {
        return m_named;
    }
    /// The items of the array that a destination stands for; empty for an unknown name.
    [[nodiscard]] std::vector<PdfObject> explicitDestination(PdfObject destination) const;
    /// The page that a destination leads to, from 0; or -1.
    [[nodiscard]] int pageIndexOf(const PdfObject& destination) const;

private:
    void open();
    void indexPages();
    void findNamedDestinations();
    void findFields();

    QFile m_file;
    QPDF m_pdf;
    std::vector<PdfObject> m_pages;
    std::map<QPDFObjGen, int> m_indexOfPage;
    std::map<std::string, PdfObject> m_named;
    std::vector<PdfObject> m_fields;
};

/// Whether an action goes to a place in its own document.
[[nodiscard]] bool isGoTo(const PdfObject& action);
/// The destination of a link or a bookmark, by name or as an array; null if it has none.
[[nodiscard]] PdfObject destinationOf(const PdfObject& link);

} // namespace swapgrid
