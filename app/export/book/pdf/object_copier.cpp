#include "export/book/pdf/object_copier.h"

#include "base/files.h"

namespace swapgrid {

ObjectCopier::ObjectCopier(QString file, QPDF& target, Rules rules)
    : m_file(std::move(file)), m_target(target), m_rules(std::move(rules)) {}

PdfObject ObjectCopier::copy(const PdfObject& object) {
    PdfObject copied = reference(object);
    fillWaiting();
    return copied;
}

void ObjectCopier::copyEntries(const PdfObject& from, const PdfObject& to) {
    fill(from, to);
    fillWaiting();
}

PdfObject ObjectCopier::copyOf(const PdfObject& object) const {
    const auto known = m_copies.find(object.getObjGen());
    return known == m_copies.end() ? PdfObject::newNull() : known->second;
}

PdfObject ObjectCopier::reference(PdfObject object) {
    if (object.isIndirect() && object.getOwningQPDF() == &m_target)
        return object;
    if (object.isNull())
        return PdfObject::newNull();
    if (object.isScalar())
        return object.isIndirect() || object.getOwningQPDF() ? object.shallowCopy() : object;
    if (const std::optional<PdfObject> other = m_rules.substitute(object))
        return *other;
    if (PdfObject known = copyOf(object); !known.isNull())
        return known;
    PdfObject copied = object.isArray() ? PdfObject::newArray() : PdfObject::newDictionary();
    if (!object.isIndirect()) {
        fill(object, copied);
        return copied;
    }
    copied = object.isStream() ? newStreamLike(object) : m_target.makeIndirectObject(copied);
    m_copies.emplace(object.getObjGen(), copied);
    m_waiting.emplace_back(object, copied);
    return copied;
}

PdfObject ObjectCopier::newStreamLike(PdfObject stream) {
    PdfObject copied = m_target.newStream();
    const auto provide = [stream, file = m_file](Pipeline* pipeline) mutable {
        if (!stream.pipeStreamData(pipeline, nullptr, 0, qpdf_dl_none))
            throw PdfFailure(fileError(file, QObject::tr("Damaged or cut off")));
    };
    copied.replaceStreamData(provide, PdfObject::newNull(), PdfObject::newNull());
    copied.setFilterOnWrite(entryOf(stream, "/Filter").isNull());
    m_streams.emplace_back(stream, copied);
    return copied;
}

void ObjectCopier::fill(PdfObject from, PdfObject to) {
    if (from.isArray()) {
        for (const PdfObject& item : itemsOf(from))
            to.appendItem(reference(item));
        return;
    }
    std::map<std::string, PdfObject> entries = entriesOf(from.isStream() ? from.getDict() : from);
    if (from.isStream()) {
        entries.erase("/Length"); // decrypting changes it
        to = to.getDict();
    }
    m_rules.edit(from, entries);
    for (const auto& [key, value] : entries)
        to.replaceKey(key, reference(value));
}

void ObjectCopier::fillWaiting() {
    for (; !m_waiting.empty(); m_waiting.pop_front())
        fill(m_waiting.front().first, m_waiting.front().second);
}

} // namespace swapgrid
