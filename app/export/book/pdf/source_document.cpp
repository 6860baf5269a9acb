#include "export/book/pdf/source_document.h"

#include "base/files.h"
#include "export/book/pdf/page_geometry.h"
#include "export/book/pdf/used_resources.h"

#include <QRegularExpression>

#include <qpdf/QPDFExc.hh>

namespace swapgrid {
namespace {

/// Whether it is the document as a whole or a part of its tags, which lead to all of its pages.
bool spansDocument(const PdfObject& object) {
    std::string type;
    entryOf(object, "/Type").getValueAsName(type);
    return type == "/Catalog" || type == "/Pages" || type == "/Page" || type == "/StructElem" ||
           type == "/StructTreeRoot";
}

bool needsFitting(const PdfObject& page, int rotate, const BookPaper& paper) {
    if (paper.size.isEmpty())
        return false;
    const QSizeF own = rotate % 180 == 0 ? shownSizeOf(page) : shownSizeOf(page).transposed();
    const QSizeF difference = own - paper.size;
    return paper.margin > 0 || std::abs(difference.width()) > 1 ||
           std::abs(difference.height()) > 1;
}

} // namespace

SourceDocument::SourceDocument(const QString& file, QPDF& target, std::set<std::string>& fontNames)
    : m_original(file), m_target(target),
      m_copier(file, target,
               {[this](const PdfObject& object) { return substitute(object); },
                [this](const PdfObject& object, auto& entries) { edit(object, entries); }}) {
    for (const PdfObject& page : m_original.pages()) {
        m_perRound.insert(page.getObjGen());
        for (const PdfObject& annotation : itemsOf(entryOf(page, "/Annots")))
            m_perRound.insert(annotation.getObjGen());
    }
    for (const PdfObject& field : m_original.fields())
        m_perRound.insert(field.getObjGen());
    const PdfObject form = entryOf(pdf().getRoot(), "/AcroForm");
    for (const auto& [name, font] : entriesOf(entryOf(entryOf(form, "/DR"), "/Font"))) {
        m_fonts[name] = firstFreeName(name, [&](const auto& n) { return fontNames.contains(n); });
        fontNames.insert(m_fonts[name]);
    }
}

SourceDocument::~SourceDocument() = default;

void SourceDocument::take(const BookPage& page, const PdfObject& target, int index) {
    const size_t number = std::max(1, page.picture.page);
    if (number > m_original.pages().size())
        throw PdfFailure(fileError(m_original.file(), QObject::tr("No page %1").arg(number)));
    if (m_rounds.empty())
        m_firstPageIndex = index;
    const QPDFObjGen id = m_original.pages()[number - 1].getObjGen();
    const auto round = std::ranges::partition_point(
        m_rounds, [&](const Round& one) { return one.uses.contains(id); });
    (round == m_rounds.end() ? m_rounds.emplace_back() : *round)
        .uses.emplace(id, Use{target, index, page.rotate});
}

void SourceDocument::fillPages(const BookPaper& paper, Progress& progress) {
    for (Round& round : m_rounds) {
        for (auto& [id, use] : round.uses) {
            const PdfObject page = pdf().getObject(id);
            if (needsFitting(page, use.rotate, paper)) {
                use.transform =
                    placeOnPaper(visibleBoxOf(page), rotationOf(page) + use.rotate, paper)
                        .transform;
            }
        }
    }
    try {
        for (m_round = 0; m_round < m_rounds.size(); ++m_round)
            fillRound(paper, progress);
    } catch (const QPDFExc& failure) {
        throw PdfFailure(
            fileError(m_original.file(), QString::fromStdString(failure.getMessageDetail())));
    }
    m_round = 0;
}

void SourceDocument::fillRound(const BookPaper& paper, Progress& progress) {
    Round& round = m_rounds[m_round];
    for (const auto& [id, use] : round.uses) {
        for (const PdfObject& annotation : itemsOf(entryOf(pdf().getObject(id), "/Annots"))) {
            if (!isDeadLink(annotation))
                keepWithParents(annotation);
        }
    }
    if (m_round == 0 && !dropsPages()) {
        for (const PdfObject& field : m_original.fields())
            keepWithParents(field); // also those that no page shows
    }
    for (const PdfObject& original : round.originals)
        m_copier.copyEntries(original, round.copies.at(original.getObjGen()));
    progress.start(std::ssize(round.uses));
    for (const auto& [id, use] : round.uses) {
        stopIfCancelled(progress);
        fillPage(pdf().getObject(id), use, paper);
        progress.advance();
    }
}

/// A widget's parents are its field and that field's groups.
void SourceDocument::keepWithParents(PdfObject object) {
    Round& round = m_rounds[m_round];
    while (object.isDictionary() && object.isIndirect() && !spansDocument(object) &&
           !round.copies.contains(object.getObjGen())) {
        round.copies.emplace(object.getObjGen(),
                             m_target.makeIndirectObject(PdfObject::newDictionary()));
        round.originals.push_back(object);
        m_perRound.insert(object.getObjGen());
        if (isNamed(entryOf(object, "/Subtype"), "/Popup"))
            return;
        object = entryOf(object, "/Parent");
    }
}

void SourceDocument::fillPage(PdfObject page, const Use& use, const BookPaper& paper) {
    const int degrees = (rotationOf(page) + use.rotate) % 360;
    PdfObject target = use.target;
    if (needsFitting(page, use.rotate, paper)) {
        fillPageWith(formOfPage(page), target, placeOnPaper(visibleBoxOf(page), degrees, paper),
                     degrees);
    } else {
        PdfObject rest = page.unsafeShallowCopy();
        // /B and /DPart tie the page to others.
        for (const char* key : {"/Type", "/Parent", "/Annots", "/Rotate", "/B", "/DPart"})
            rest.removeKey(key);
        if (dropsPages() && page.hasKey("/Resources"))
            rest.replaceKey("/Resources", usedResourcesOf(page));
        m_copier.copyEntries(rest, target);
        if (degrees != 0)
            target.replaceKey("/Rotate", PdfObject::newInteger(degrees));
    }
    std::vector<PdfObject> annotations;
    for (const PdfObject& original : itemsOf(entryOf(page, "/Annots"))) {
        PdfObject annotation = m_copier.copy(original);
        if (annotation.isNull())
            continue;
        if (!use.transform.isIdentity())
            transformAnnotation(annotation, use.transform);
        annotations.push_back(annotation);
    }
    if (!annotations.empty())
        target.replaceKey("/Annots", PdfObject::newArray(annotations));
}

/// Scaling the content in place would leave its patterns where they were; a form takes them along.
PdfObject SourceDocument::formOfPage(PdfObject page) {
    if (const auto known = m_forms.find(page.getObjGen()); known != m_forms.end())
        return known->second;
    PdfObject form = m_target.newStream();
    const auto provide = [page, path = m_original.file()](Pipeline* pipeline) mutable {
        try {
            page.pipePageContents(pipeline);
        } catch (const QPDFExc& failure) {
            throw PdfFailure(fileError(path, QString::fromStdString(failure.getMessageDetail())));
        }
    };
    form.replaceStreamData(provide, PdfObject::newNull(), PdfObject::newNull());
    PdfObject entries = form.getDict();
    entries.replaceKey("/Type", PdfObject::newName("/XObject"));
    entries.replaceKey("/Subtype", PdfObject::newName("/Form"));
    entries.replaceKey("/BBox", pdfRectangle(visibleBoxOf(page)));
    entries.replaceKey("/Group", copy(entryOf(page, "/Group")));
    entries.replaceKey("/Resources",
                       copy(dropsPages() ? usedResourcesOf(page) : entryOf(page, "/Resources")));
    m_forms.emplace(page.getObjGen(), form);
    return form;
}

const SourceDocument::Use* SourceDocument::useOf(const PdfObject& destination) const {
    const int index = m_original.pageIndexOf(destination);
    return index < 0 ? nullptr : useOfPage(m_original.pages()[index].getObjGen());
}

const SourceDocument::Use* SourceDocument::useOfPage(QPDFObjGen page) const {
    for (const Round* round : {&m_rounds[m_round], &m_rounds.front()}) {
        if (const auto use = round->uses.find(page); use != round->uses.end())
            return &use->second;
    }
    return nullptr;
}

int SourceDocument::pageIndexOf(const PdfObject& destination) const {
    const Use* use = useOf(destination);
    return use ? use->index : -1;
}

PdfObject SourceDocument::retargeted(const PdfObject& destination) const {
    std::vector<PdfObject> items = m_original.explicitDestination(destination);
    const Use* use = useOf(destination);
    if (!use)
        return PdfObject::newNull();
    for (PdfObject& item : items)
        item = item.isScalar() && !item.isNull() ? item.shallowCopy() : PdfObject::newNull();
    items.front() = use->target;
    if (!use->transform.isIdentity())
        transformDestination(items, use->transform);
    return PdfObject::newArray(items);
}

bool SourceDocument::isDeadLink(const PdfObject& annotation) const {
    PdfObject destination = destinationOf(annotation);
    return isNamed(entryOf(annotation, "/Subtype"), "/Link") && !destination.isNull() &&
           pageIndexOf(destination) < 0;
}

std::optional<PdfObject> SourceDocument::substitute(PdfObject object) {
    if (object.isIndirect() && m_perRound.contains(object.getObjGen())) {
        if (const Use* use = useOfPage(object.getObjGen()))
            return use->target;
        const std::map<QPDFObjGen, PdfObject>& copies = m_rounds[m_round].copies;
        const auto kept = copies.find(object.getObjGen());
        return kept == copies.end() ? PdfObject::newNull() : kept->second;
    }
    if (!object.isDictionary())
        return std::nullopt;
    const bool isSignature = object.hasKey("/ByteRange");
    if (isSignature || spansDocument(object) ||
        (isGoTo(object) && pageIndexOf(entryOf(object, "/D")) < 0))
        return PdfObject::newNull();
    return std::nullopt;
}

void SourceDocument::edit(const PdfObject& object, std::map<std::string, PdfObject>& entries) {
    for (const char* tag : {"/StructParent", "/StructParents"})
        entries.erase(tag);
    if (isGoTo(object)) {
        entries["/D"] = retargeted(entryOf(object, "/D"));
        entries.erase("/SD");
    }
    if (entries.contains("/Dest") && entries.contains("/Rect"))
        entries["/Dest"] = retargeted(entries["/Dest"]);
    if (entries.contains("/DA"))
        entries["/DA"] = withTargetFonts(entries["/DA"]);
    if (entries.contains("/Kids") && m_perRound.contains(object.getObjGen())) {
        std::vector<PdfObject> kids = itemsOf(entries["/Kids"]);
        std::erase_if(kids, [this](const PdfObject& kid) {
            return !m_rounds[m_round].copies.contains(kid.getObjGen());
        });
        entries["/Kids"] = PdfObject::newArray(kids);
    }
    if (dropsPages()) {
        entries.erase("/PieceInfo"); // a drawing program can keep its whole file there
        if (entries.contains(
                "/DR")) // a field needs only fonts, of what may be all pages' resources
            entries["/DR"] =
                PdfObject::newDictionary({{"/Font", entryOf(entries["/DR"], "/Font")}});
        if (entries.contains("/Resources") && object.isIndirect())
            entries["/Resources"] = usedResourcesOf(object);
    }
}

std::vector<PdfObject> SourceDocument::formFields() const {
    std::vector<PdfObject> fields;
    for (const Round& round : m_rounds) {
        for (const PdfObject& original : round.originals) {
            const bool isField =
                !entryOf(original, "/FT").isNull() || !entryOf(original, "/Kids").isNull();
            if (isField && entryOf(original, "/Parent").isNull())
                fields.push_back(round.copies.at(original.getObjGen()));
        }
    }
    return fields;
}

std::vector<PdfObject> SourceDocument::copiesOfField(const PdfObject& field) const {
    std::vector<PdfObject> copies;
    for (const Round& round : m_rounds) {
        if (const auto kept = round.copies.find(field.getObjGen()); kept != round.copies.end())
            copies.push_back(kept->second);
    }
    return copies;
}

PdfObject SourceDocument::withTargetFonts(PdfObject appearance) const {
    static const QRegularExpression fontOperator(QStringLiteral(R"((/\S+)\s+\S+\s+Tf)"));
    if (!appearance.isString())
        return PdfObject::newNull();
    std::string text = appearance.getStringValue();
    const QRegularExpressionMatch match = fontOperator.match(QString::fromLatin1(text.c_str()));
    if (const auto font = m_fonts.find(match.captured(1).toStdString()); font != m_fonts.end())
        text.replace(match.capturedStart(1), match.capturedLength(1), font->second);
    return PdfObject::newString(text);
}

} // namespace swapgrid
