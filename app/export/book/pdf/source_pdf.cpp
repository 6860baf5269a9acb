#include "export/book/pdf/source_pdf.h"

#include "base/files.h"
#include "pictures/documents.h"

#include <QCache>
#include <QFile>

#include <qpdf/InputSource.hh>
#include <qpdf/QPDFExc.hh>
#include <qpdf/QPDFNameTreeObjectHelper.hh>
#include <qpdf/QUtil.hh>

#include <algorithm>

namespace swapgrid {
namespace {

/// Reads a file in cached blocks. It is open only during a read, so that a book can draw on more
/// documents than may be open at once. It is not mapped, because a mapped file that another program
/// shortens kills the process.
class BlockSource : public InputSource {
public:
    explicit BlockSource(const QString& path) : m_file(path), m_name(path.toStdString()) {
        if (!m_file.open(QIODevice::ReadOnly))
            throw PdfFailure(fileError(path, m_file.errorString()));
        m_size = m_file.size();
        m_file.close();
    }

    [[nodiscard]] const std::string& getName() const override { return m_name; }
    qpdf_offset_t tell() override { return m_at; }
    void rewind() override { m_at = 0; }
    void unreadCh(char /*byte*/) override { m_at = std::max<qint64>(0, m_at - 1); }

    void seek(qpdf_offset_t offset, int whence) override {
        const qint64 origin = whence == SEEK_END ? m_size : m_at;
        const qint64 bounded = std::min<qint64>(offset, m_size); // a damaged file names any offset
        m_at = std::clamp<qint64>(whence == SEEK_SET ? bounded : origin + bounded, 0, m_size);
    }

    size_t read(char* into, size_t length) override {
        last_offset = m_at;
        const auto wanted = static_cast<qint64>(std::min<size_t>(length, m_size - m_at));
        qint64 done = wanted > blockSize ? readFile(m_at, into, wanted) : 0;
        while (done < wanted) {
            const QByteArray& block = blockAt((m_at + done) / blockSize);
            const qint64 start = (m_at + done) % blockSize;
            const qint64 count = std::min(wanted - done, block.size() - start);
            if (count <= 0)
                break;
            std::copy_n(block.constData() + start, count, into + done);
            done += count;
        }
        m_at += done;
        return done;
    }

    qpdf_offset_t findAndSkipNextEOL() override {
        const auto isLineEnd = [](char byte) { return byte == '\r' || byte == '\n'; };
        char byte = 0;
        while (!isLineEnd(byte)) {
            if (read(&byte, 1) == 0)
                return m_at;
        }
        const qint64 lineEnd = m_at - 1;
        while (isLineEnd(byte)) {
            if (read(&byte, 1) == 0)
                return lineEnd;
        }
        --m_at;
        return lineEnd;
    }

private:
    static constexpr qint64 blockSize = 16 << 10;

    qint64 readFile(qint64 start, char* into, qint64 length) {
        const bool isThere =
            m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) && m_file.seek(start);
        const qint64 count = isThere ? m_file.read(into, length) : 0;
        m_file.close();
        return std::max<qint64>(0, count);
    }

    const QByteArray& blockAt(qint64 index) {
        if (const QByteArray* known = m_blocks.object(index))
            return *known;
        auto block = std::make_unique<QByteArray>(blockSize, Qt::Uninitialized);
        block->truncate(readFile(index * blockSize, block->data(), blockSize));
        m_blocks.insert(index, block.release());
        return *m_blocks.object(index);
    }

    QFile m_file;
    std::string m_name;
    qint64 m_size = 0;
    qint64 m_at = 0;
    QCache<qint64, QByteArray> m_blocks{16};
};

} // namespace

SourcePdf::SourcePdf(QString file) : m_file(std::move(file)) {
    try {
        open();
        m_pdf->pushInheritedAttributesToPage();
        m_pages = m_pdf->getAllPages();
        indexPages();
        findNamedDestinations();
        findFields();
        m_layers = Layers(*m_pdf);
        std::set<QPDFObjGen> seen;
        m_outline = outlineUnder(entryOf(m_pdf->getRoot(), "/Outlines"), 0, seen);
    } catch (const QPDFExc& failure) {
        throw PdfFailure(fileError(m_file, QString::fromStdString(failure.getMessageDetail())));
    }
}

void SourcePdf::open() {
    if (opensWith({}))
        return;
    m_password = passwordOf(m_file);
    // Older kinds of encryption take the password in an 8-bit encoding.
    const auto opens = [this](const std::string& spelling) { return opensWith(spelling); };
    if (!std::ranges::any_of(QUtil::possible_repaired_encodings(m_password.toStdString()), opens))
        throw PdfFailure(fileError(m_file, QObject::tr("Needs a password")));
    // QPDFWriter::copyEncryptionParameters() relies on this entry, which a file may leave out.
    m_pdf->getTrailer()
        .getKey("/Encrypt")
        .replaceKey("/Length", PdfObject::newInteger(8 * std::ssize(m_pdf->getEncryptionKey())));
}

bool SourcePdf::opensWith(const std::string& password) {
    m_pdf = std::make_unique<QPDF>();
    m_pdf->setSuppressWarnings(true);
    try {
        m_pdf->processInputSource(std::make_shared<BlockSource>(m_file), password.c_str());
    } catch (const QPDFExc& failure) {
        if (failure.getErrorCode() != qpdf_e_password)
            throw;
        return false;
    }
    return true;
}

void SourcePdf::findNamedDestinations() {
    const PdfObject root = m_pdf->getRoot();
    if (PdfObject tree = entryOf(entryOf(root, "/Names"), "/Dests"); tree.isDictionary())
        m_named = QPDFNameTreeObjectHelper(tree, *m_pdf).getAsMap();
    for (const auto& [name, destination] : entriesOf(entryOf(root, "/Dests")))
        m_named.emplace(name.substr(1), destination);
    for (const auto& [name, destination] : m_named)
        m_namedByPage[pageIndexOf(destination)].emplace(name, destination);
}

void SourcePdf::indexPages() {
    for (PdfObject& page : m_pages) {
        m_indexOfPage.emplace(page.getObjGen(), static_cast<int>(m_indexOfPage.size()));
        std::vector<PdfObject> annotations = itemsOf(entryOf(page, "/Annots"));
        std::erase_if(annotations, [](PdfObject& one) { return !one.isDictionary(); });
        for (PdfObject& annotation : annotations) {
            if (!annotation.isIndirect())
                annotation = m_pdf->makeIndirectObject(annotation);
            m_annotationsAndFields.insert(annotation.getObjGen());
        }
        if (page.hasKey("/Annots"))
            page.replaceKey("/Annots", PdfObject::newArray(annotations));
    }
}

void SourcePdf::findFields() {
    std::vector<PdfObject> waiting =
        itemsOf(entryOf(entryOf(m_pdf->getRoot(), "/AcroForm"), "/Fields"));
    std::set<QPDFObjGen> seen;
    for (size_t next = 0; next < waiting.size(); ++next) {
        PdfObject field = waiting[next];
        if (!field.isDictionary() || !field.isIndirect() || !seen.insert(field.getObjGen()).second)
            continue;
        m_fields.push_back(field);
        m_annotationsAndFields.insert(field.getObjGen());
        m_isSigned = m_isSigned || !entryOf(entryOf(field, "/V"), "/ByteRange").isNull();
        std::ranges::copy(itemsOf(entryOf(field, "/Kids")), std::back_inserter(waiting));
    }
}

std::vector<OutlineItem> SourcePdf::outlineUnder(const PdfObject& parent, int depth,
                                                 std::set<QPDFObjGen>& seen) const {
    constexpr int deepest = 100;
    std::vector<OutlineItem> items;
    for (PdfObject item = entryOf(parent, "/First");
         depth < deepest && item.isDictionary() && seen.insert(item.getObjGen()).second;
         item = entryOf(item, "/Next")) {
        PdfObject destination = destinationOf(item);
        items.push_back({item, !destination.isNull(), pageIndexOf(destination),
                         outlineUnder(item, depth + 1, seen)});
    }
    return items;
}

int SourcePdf::indexOfPage(const PdfObject& object) const {
    const auto page = m_indexOfPage.find(object.getObjGen());
    return page == m_indexOfPage.end() ? -1 : page->second;
}

std::map<std::string, PdfObject> SourcePdf::destinationsOn(int page) const {
    const auto named = m_namedByPage.find(page);
    return named == m_namedByPage.end() ? std::map<std::string, PdfObject>() : named->second;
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
    return indexOfPage(items.front());
}

bool isGoTo(const PdfObject& action) {
    return isNamed(entryOf(action, "/S"), "/GoTo");
}

PdfObject destinationOf(const PdfObject& link) {
    const PdfObject action = entryOf(link, "/A");
    return isGoTo(action) ? entryOf(action, "/D") : entryOf(link, "/Dest");
}

} // namespace swapgrid
