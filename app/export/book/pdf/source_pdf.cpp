#include "export/book/pdf/source_pdf.h"

#include "base/files.h"
#include "pictures/documents.h"

#include <qpdf/QPDFExc.hh>
#include <qpdf/QPDFNameTreeObjectHelper.hh>

#include <algorithm>
#include <set>

namespace swapgrid {

SourcePdf::SourcePdf(const QString& file) : m_file(file) {
    open();
    indexPages();
    findNamedDestinations();
    findFields();
}

void SourcePdf::open() {
    // Mapped and closed, so that a book can draw on more documents than may be open at once.
    const uchar* bytes = m_file.open(QIODevice::ReadOnly) ? m_file.map(0, m_file.size()) : nullptr;
    if (!bytes)
        throw PdfFailure(fileError(file(), m_file.errorString()));
    const qint64 size = m_file.size();
    m_file.close();
    m_pdf.setSuppressWarnings(true);
    try {
        m_pdf.processMemoryFile(file().toUtf8().constData(), reinterpret_cast<const char*>(bytes),
                                size, passwordOf(file()).toUtf8().constData());
        m_pdf.pushInheritedAttributesToPage();
        m_pages = m_pdf.getAllPages();
    } catch (const QPDFExc& failure) {
        throw PdfFailure(fileError(file(), QString::fromStdString(failure.getMessageDetail())));
    }
}

void SourcePdf::findNamedDestinations() {
    const PdfObject root = m_pdf.getRoot();
    if (PdfObject tree = entryOf(entryOf(root, "/Names"), "/Dests"); tree.isDictionary())
        m_named = QPDFNameTreeObjectHelper(tree, m_pdf).getAsMap();
    for (const auto& [name, destination] : entriesOf(entryOf(root, "/Dests")))
        m_named.emplace(name.substr(1), destination);
}

void SourcePdf::indexPages() {
    for (PdfObject& page : m_pages) {
        m_indexOfPage.emplace(page.getObjGen(), static_cast<int>(m_indexOfPage.size()));
        std::vector<PdfObject> annotations = itemsOf(entryOf(page, "/Annots"));
        std::erase_if(annotations, [](PdfObject& one) { return !one.isDictionary(); });
        for (PdfObject& annotation : annotations) {
            if (!annotation.isIndirect())
                annotation = m_pdf.makeIndirectObject(annotation);
        }
        if (page.hasKey("/Annots"))
            page.replaceKey("/Annots", PdfObject::newArray(annotations));
    }
}

void SourcePdf::findFields() {
    std::vector<PdfObject> waiting =
        itemsOf(entryOf(entryOf(m_pdf.getRoot(), "/AcroForm"), "/Fields"));
    std::set<QPDFObjGen> seen;
    for (size_t next = 0; next < waiting.size(); ++next) {
        PdfObject field = waiting[next];
        if (!field.isDictionary() || !field.isIndirect() || !seen.insert(field.getObjGen()).second)
            continue;
        m_fields.push_back(field);
        std::ranges::copy(itemsOf(entryOf(field, "/Kids")), std::back_inserter(waiting));
    }
}

bool SourcePdf::isSigned() const {
    return std::ranges::any_of(m_fields, [](const PdfObject& field) {
        return !entryOf(entryOf(field, "/V"), "/ByteRange").isNull();
    });
}

std::vector<PdfObject> SourcePdf::explicitDestination(PdfObject destination) const {
    if (destination.isName() || destination.isString()) {
        const auto named = m_named.find(destination.isName() ? destination.getName().substr(1)
                                                             : destination.getUTF8Value());
        if (named == m_named.end())
            return {};
        destination = named->second;
    }
    return itemsOf(destination.isDictionary() ? entryOf(destination, "/D") : destination);
}

int SourcePdf::pageIndexOf(const PdfObject& destination) const {
    std::vector<PdfObject> items = explicitDestination(destination);
    if (items.empty())
        return -1;
    // Some programs write the page's index in place of the page.
    if (long long index = 0; items.front().getValueAsInt(index))
        return index >= 0 && index < std::ssize(m_pages) ? static_cast<int>(index) : -1;
    const auto page = m_indexOfPage.find(items.front().getObjGen());
    return page == m_indexOfPage.end() ? -1 : page->second;
}

bool isGoTo(const PdfObject& action) {
    return isNamed(entryOf(action, "/S"), "/GoTo");
}

PdfObject destinationOf(const PdfObject& link) {
    const PdfObject action = entryOf(link, "/A");
    return isGoTo(action) ? entryOf(action, "/D") : entryOf(link, "/Dest");
}

} // namespace swapgrid
