#pragma once

#include "export/book/pdf/hidden_content.h"
#include "export/book/pdf/layers.h"

#include <map>
#include <memory>
#include <set>

namespace swapgrid {

/// A bookmark of a source PDF.
struct OutlineItem {
    PdfObject entries;
    bool hasDestination = false;
    int page = -1; ///< that it leads to, from 0
    std::vector<OutlineItem> children = {};
};

/// A PDF opened for reading: its pages, its form fields, and where its links lead. All that takes a
/// pass over the document is done once here, so that copying one page costs only that page.
class SourcePdf {
public:
    /// Throws a PdfFailure that names the file if it cannot be read.
    explicit SourcePdf(QString file);
    Q_DISABLE_COPY_MOVE(SourcePdf)

    [[nodiscard]] const QString& file() const { return m_file; }
    [[nodiscard]] QPDF& pdf() { return *m_pdf; }
    /// Empty if it opens without one.
    [[nodiscard]] const QString& password() const { return m_password; }
    /// Each holds its inherited attributes, and its annotations are indirect objects.
    [[nodiscard]] const std::vector<PdfObject>& pages() const { return m_pages; }
    /// The index of a page, or -1 for any other object.
    [[nodiscard]] int indexOfPage(const PdfObject& object) const;
    /// The form fields at every level of the field tree.
    [[nodiscard]] const std::vector<PdfObject>& fields() const { return m_fields; }
    [[nodiscard]] bool isAnnotationOrField(const PdfObject& object) const {
        return m_annotationsAndFields.contains(object.getObjGen());
    }
    [[nodiscard]] bool isSigned() const { return m_isSigned; }
    [[nodiscard]] const std::vector<OutlineItem>& outline() const { return m_outline; }
    [[nodiscard]] const Layers& layers() const { return m_layers; }
    [[nodiscard]] HiddenContent& hiddenContent() { return m_hiddenContent; }

    /// The named destinations that lead to a page.
    [[nodiscard]] std::map<std::string, PdfObject> destinationsOn(int page) const;
    /// The items of the array that a destination stands for; empty for an unknown name.
    [[nodiscard]] std::vector<PdfObject> explicitDestination(PdfObject destination) const;
    /// The page that a destination leads to, from 0; or -1.
    [[nodiscard]] int pageIndexOf(const PdfObject& destination) const;

private:
    void open();
    bool opensWith(const std::string& password);
    void indexPages();
    void findNamedDestinations();
    void findFields();
    std::vector<OutlineItem> outlineUnder(const PdfObject& parent, int depth,
                                          std::set<QPDFObjGen>& seen) const;

    QString m_file;
    QString m_password;
    std::unique_ptr<QPDF> m_pdf;
    std::vector<PdfObject> m_pages;
    std::map<QPDFObjGen, int> m_indexOfPage;
    std::map<std::string, PdfObject> m_named;
    std::map<int, std::map<std::string, PdfObject>> m_namedByPage;
    std::vector<PdfObject> m_fields;
    std::set<QPDFObjGen> m_annotationsAndFields;
    bool m_isSigned = false;
    std::vector<OutlineItem> m_outline;
    Layers m_layers;
    HiddenContent m_hiddenContent{m_pages};
};

/// Whether an action goes to a place in its own document.
[[nodiscard]] bool isGoTo(const PdfObject& action);
/// The destination of a link or a bookmark, by name or as an array; null if it has none.
[[nodiscard]] PdfObject destinationOf(const PdfObject& link);

} // namespace swapgrid
