#include "export/book/pdf/source_document.h"

#include "base/files.h"
#include "pictures/in_parallel.h"

#include <QRegularExpression>

#include <qpdf/QPDFExc.hh>

namespace swapgrid {
namespace {

/// Whether the object is the catalog, a page, or part of the page tree or the structure tree.
/// Copying one of these would pull in every page.
bool spansDocument(const PdfObject& object) {
    std::string type;
    entryOf(object, "/Type").getValueAsName(type);
    return type == "/Catalog" || type == "/Pages" || type == "/Page" || type == "/StructElem" ||
           type == "/StructTreeRoot";
}

/// Whether the annotation touches `box`. A pop-up note counts where its parent is. An annotation
/// with no size is always kept, since other fields may depend on it.
bool isAnnotationIn(const QRectF& box, const PdfObject& annotation) {
    if (isNamed(entryOf(annotation, "/Subtype"), "/Popup")) {
        const QRectF parent = rectangleOf(entryOf(entryOf(annotation, "/Parent"), "/Rect"));
        return parent.isEmpty() || box.intersects(parent);
    }
    const QRectF rect = rectangleOf(entryOf(annotation, "/Rect"));
    return rect.isEmpty() || box.intersects(rect);
}

/// The point that an /XYZ destination names.
std::optional<QPointF> pointOfDestination(std::vector<PdfObject> items) {
    if (items.size() < 4 || !isNamed(items[1], "/XYZ") || !items[2].isNumber() ||
        !items[3].isNumber())
        return std::nullopt;
    return QPointF(items[2].getNumericValue(), items[3].getNumericValue());
}

} // namespace

SourceDocument::SourceDocument(SourcePdf& original, QPDF& target, const BookOptions& options,
                               std::set<std::string>& fontNames)
    : m_original(original), m_target(target), m_options(options),
      m_copier(original.file(), target,
               {[this](const PdfObject& object) { return substitute(object); },
                [this](const PdfObject& object, auto& entries) { edit(object, entries); }}) {
    const PdfObject form = entryOf(pdf().getRoot(), "/AcroForm");
    for (const auto& [name, font] : entriesOf(entryOf(entryOf(form, "/DR"), "/Font"))) {
        m_fonts[name] = firstFreeName(name, [&](const auto& n) { return fontNames.contains(n); });
        fontNames.insert(m_fonts[name]);
    }
}

SourceDocument::~SourceDocument() = default;

void SourceDocument::take(const BookPage& page, const PdfObject& target, int index) {
    const int number = std::max(1, page.picture.page);
    if (number > std::ssize(m_original.pages()))
        throw PdfFailure(fileError(m_original.file(), QObject::tr("No page %1").arg(number)));
    if (m_pages.empty())
        m_firstPageIndex = index;
    std::vector<Use>& uses = m_pages[number - 1].uses;
    uses.push_back({target, index, page.rotate, page.crop,
                    croppedBoxOf(m_original.pages()[number - 1], page.crop)});
    if (m_rounds.size() < uses.size())
        m_rounds.emplace_back();
    m_rounds[uses.size() - 1].pages.push_back(number - 1);
}

std::vector<int> SourceDocument::choosePagesToDraw(Progress& progress) {
    m_leavesOut = m_pages.size() < m_original.pages().size();
    if (!m_options.keepHidden) {
        findCutContent(progress);
        findHiddenContent(progress);
    }
    std::vector<int> drawn;
    for (const auto& [index, page] : m_pages) {
        const auto isShown = [&](const PdfObject& annotation) {
            return std::ranges::any_of(page.uses,
                                       [&](const Use& use) { return shows(use, annotation); });
        };
        m_leavesOut =
            m_leavesOut || page.isDrawn || !std::ranges::all_of(annotationsOf(index), isShown);
        for (const Use& use : page.uses) {
            if (page.isDrawn)
                drawn.push_back(use.index);
        }
    }
    return drawn;
}

/// Marks the pages that must be drawn. What lies outside a page's window is looked at only if it
/// has a crop box or the book leaves something out; otherwise the book shows all that the source
/// shows.
void SourceDocument::findHiddenContent(Progress& progress) {
    const auto isKept = [this](int page) { return keeps(page) && !m_pages.at(page).isCut; };
    progress.start(std::ssize(m_pages));
    for (auto& [index, page] : m_pages) {
        stopIfCancelled(progress);
        const PdfObject& original = m_original.pages()[index];
        if (page.isCut || m_original.layers().drawsOnHiddenLayer(original)) {
            page.isDrawn = true;
        } else if (m_leavesOut || visibleBoxOf(original) != mediaBoxOf(original)) {
            PageContent content = readPageContent(original);
            page.isDrawn = m_original.hiddenContent().isCarriedBy(index, content, isKept);
            page.names = std::move(content.names);
        }
        progress.advance();
    }
}

void SourceDocument::findCutContent(Progress& progress) {
    std::vector<std::pair<int, std::vector<QRectF>>> cut;
    for (const auto& [index, page] : m_pages) {
        std::vector<QRectF> crops;
        std::ranges::transform(page.uses, std::back_inserter(crops), &Use::crop);
        if (std::ranges::all_of(page.uses, &Use::isCropped))
            cut.emplace_back(index, std::move(crops));
    }
    if (cut.empty())
        return;
    const auto look = [&](qsizetype at) {
        return isBlankOutside({m_original.file(), cut[at].first + 1}, cut[at].second);
    };
    const auto note = [&](qsizetype at, bool isBlank) {
        m_pages[cut[at].first].isCut = !isBlank;
        m_leavesOut = m_leavesOut || !isBlank;
        return Status();
    };
    if (const Status done = makeInParallel(std::ssize(cut), progress, look, note); !done)
        throw PdfFailure(done.error());
}

void SourceDocument::fillPages(Progress& progress) {
    for (auto& [index, page] : m_pages) {
        for (Use& use : page.uses)
            use.placement = placementOf(m_original.pages()[index], use);
    }
    for (m_round = 0; m_round < m_rounds.size(); ++m_round)
        fillRound(progress);
    m_round = 0;
}

/// Nothing for a page that stays as it is.
std::optional<PagePlacement> SourceDocument::placementOf(const PdfObject& page,
                                                         const Use& use) const {
    const BookPaper& paper = m_options.paper;
    if (paper.size.isEmpty())
        return std::nullopt;
    PagePlacement placement = placeOnPaper(use.box, rotationOf(page) + use.rotate, paper);
    const QSizeF difference = use.box.size() * userUnitOf(page) - placement.page;
    if (paper.margin <= 0 && std::abs(difference.width()) <= 1 &&
        std::abs(difference.height()) <= 1)
        return std::nullopt;
    if (use.isCropped())
        placement.clip = placement.transform.mapRect(use.box);
    return placement;
}

void SourceDocument::fillRound(Progress& progress) {
    Round& round = m_rounds[m_round];
    std::erase_if(round.pages, [this](int page) { return m_pages[page].isDrawn; });
    for (const int page : round.pages) {
        for (const PdfObject& annotation : annotationsOf(page)) {
            if (shows(m_pages[page].uses[m_round], annotation) && !isDeadLink(annotation))
                keepWithParents(annotation);
        }
    }
    if (m_round == 0 && !m_leavesOut) {
        for (const PdfObject& field : m_original.fields())
            keepWithParents(field); // also those that no page shows
    }
    for (const PdfObject& original : round.originals)
        m_copier.copyEntries(original, round.copies.at(original.getObjGen()));
    progress.start(std::ssize(round.pages));
    for (const int page : round.pages) {
        stopIfCancelled(progress);
        fillPage(page, m_pages[page].uses[m_round]);
        addAnnotations(page, m_pages[page].uses[m_round]);
        progress.advance();
    }
}

std::vector<PdfObject> SourceDocument::annotationsOf(int page) const {
    return itemsOf(entryOf(m_original.pages()[page], "/Annots"));
}

bool SourceDocument::shows(const Use& use, const PdfObject& annotation) const {
    if (!m_options.keepHidden && m_original.layers().isOnHiddenLayer(annotation))
        return false;
    return (m_options.keepHidden && !use.isCropped()) || isAnnotationIn(use.box, annotation);
}

/// A widget's parents are its field and that field's groups.
void SourceDocument::keepWithParents(PdfObject object) {
    Round& round = m_rounds[m_round];
    while (object.isDictionary() && object.isIndirect() && !spansDocument(object) &&
           !round.copies.contains(object.getObjGen())) {
        round.copies.emplace(object.getObjGen(),
                             m_target.makeIndirectObject(PdfObject::newDictionary()));
        round.originals.push_back(object);
        m_keptInSomeRound.insert(object.getObjGen());
        if (isNamed(entryOf(object, "/Subtype"), "/Popup"))
            return;
        object = entryOf(object, "/Parent");
    }
}

void SourceDocument::fillPage(int index, const Use& use) {
    PdfObject page = m_original.pages()[index];
    const int degrees = (rotationOf(page) + use.rotate) % 360;
    PdfObject target = use.target;
    if (use.placement) {
        fillPageWith(formOfPage(index), target, *use.placement, degrees);
        return;
    }
    PdfObject rest = page.unsafeShallowCopy();
    // /B and /DPart tie the page to others, and /Thumb can show it as it was before a crop.
    for (const char* key : {"/Type", "/Parent", "/Annots", "/Rotate", "/B", "/DPart", "/Thumb"})
        rest.removeKey(key);
    if (page.hasKey("/Resources"))
        rest.replaceKey("/Resources", resourcesOf(index));
    m_copier.copyEntries(rest, target);
    if (degrees != 0)
        target.replaceKey("/Rotate", PdfObject::newInteger(degrees));
    if (use.isCropped()) {
        for (const char* key : {"/CropBox", "/BleedBox", "/TrimBox", "/ArtBox"})
            target.removeKey(key);
        target.replaceKey("/MediaBox", pdfRectangle(use.box));
    }
}

PdfObject SourceDocument::resourcesOf(int index) {
    const PdfObject& page = m_original.pages()[index];
    if (!m_leavesOut)
        return entryOf(page, "/Resources");
    const std::optional<ResourceNames>& names = m_pages[index].names;
    return usedResourcesOf(page, names ? *names : readPageContent(page).names);
}

void SourceDocument::addAnnotations(int page, const Use& use) {
    std::vector<PdfObject> annotations;
    for (const PdfObject& original : annotationsOf(page)) {
        PdfObject annotation = m_copier.copy(original);
        if (annotation.isNull() || !shows(use, original))
            continue;
        if (use.placement) {
            transformAnnotation(annotation, use.placement->transform);
            scaleText(original, annotation, use.placement->transform.m11());
        }
        annotations.push_back(annotation);
    }
    if (PdfObject target = use.target; !annotations.empty())
        target.replaceKey("/Annots", PdfObject::newArray(annotations));
}

/// Scales the font size in the default appearance, since a viewer redraws a field's text from that.
void SourceDocument::scaleText(const PdfObject& original, PdfObject copy, double scale) const {
    constexpr int deepest = 100;
    const bool isWidget = isNamed(entryOf(original, "/Subtype"), "/Widget");
    PdfObject owner = original;
    for (int up = 0; isWidget && up < deepest && entryOf(owner, "/DA").isNull(); ++up) {
        PdfObject parent = entryOf(owner, "/Parent");
        owner = parent.isNull() ? entryOf(m_original.pdf().getRoot(), "/AcroForm") : parent;
    }
    const PdfObject appearance = withTargetFonts(entryOf(owner, "/DA"), scale);
    copy.replaceKey("/DA", appearance);
    PdfObject field = entryOf(copy, "/Parent");
    if (isWidget && !copy.hasKey("/T") && field.isDictionary())
        field.replaceKey("/DA", appearance);
}

/// The page as a form XObject, for scaling. Scaling the content in place would leave its patterns
/// where they were, but a form takes them along.
PdfObject SourceDocument::formOfPage(int index) {
    PdfObject page = m_original.pages()[index];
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
    entries.replaceKey("/Resources", copy(resourcesOf(index)));
    m_forms.emplace(page.getObjGen(), form);
    return form;
}

std::vector<int> SourceDocument::keptPages() const {
    std::vector<int> pages;
    pages.reserve(m_pages.size());
    for (const auto& [index, page] : m_pages)
        pages.push_back(index);
    return pages;
}

/// The use that a destination leads to. For a split page, that is the part that holds the
/// destination's point, or else the first.
const SourceDocument::Use* SourceDocument::useOf(const PdfObject& destination) const {
    const int page = m_original.pageIndexOf(destination);
    const Use* use = useOfPage(page);
    if (!use || !use->isCropped())
        return use;
    const std::vector<Use>& uses = m_pages.at(page).uses;
    const auto point = pointOfDestination(m_original.explicitDestination(destination));
    const auto holder = std::ranges::find_if(
        uses, [&point](const Use& one) { return point && one.box.contains(*point); });
    return holder == uses.end() ? &uses.front() : &*holder;
}

const SourceDocument::Use* SourceDocument::useOfPage(int index) const {
    const auto page = m_pages.find(index);
    if (page == m_pages.end())
        return nullptr;
    return &page->second.uses[m_round < page->second.uses.size() ? m_round : 0];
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
    if (m_pages.at(m_original.pageIndexOf(destination)).isDrawn)
        return PdfObject::newArray(std::vector{use->target, PdfObject::newName("/Fit")});
    for (PdfObject& item : items)
        item = item.isScalar() && !item.isNull() ? item.shallowCopy() : PdfObject::newNull();
    items.front() = use->target;
    if (use->placement)
        transformDestination(items, use->placement->transform);
    return PdfObject::newArray(items);
}

bool SourceDocument::isDeadLink(const PdfObject& annotation) const {
    PdfObject destination = destinationOf(annotation);
    return isNamed(entryOf(annotation, "/Subtype"), "/Link") && !destination.isNull() &&
           pageIndexOf(destination) < 0;
}

bool SourceDocument::isPerRound(const PdfObject& object) const {
    return m_original.isAnnotationOrField(object) || m_keptInSomeRound.contains(object.getObjGen());
}

std::optional<PdfObject> SourceDocument::substitute(PdfObject object) {
    if (const int page = m_original.indexOfPage(object); page >= 0)
        return keeps(page) ? useOfPage(page)->target : PdfObject::newNull();
    if (isPerRound(object)) {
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
    if (entries.contains("/Kids") && isPerRound(object)) {
        std::vector<PdfObject> kids = itemsOf(entries["/Kids"]);
        std::erase_if(kids, [this](const PdfObject& kid) {
            return !m_rounds[m_round].copies.contains(kid.getObjGen());
        });
        entries["/Kids"] = PdfObject::newArray(kids);
    }
    // A placed photo's XMP can hold its location, and a page's a preview of the document.
    if (m_leavesOut || !m_options.keepLocation)
        entries.erase("/Metadata");
    if (m_leavesOut) {
        entries.erase("/PieceInfo"); // a drawing program can keep its whole file there
        // Keep only the fonts in /DR. A field needs no more, and /DR may list every page's
        // resources.
        if (entries.contains("/DR"))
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

PdfObject SourceDocument::withTargetFonts(PdfObject appearance, double scale) const {
    static const QRegularExpression fontOperator(QStringLiteral(R"((/\S+)\s+(\S+)\s+Tf)"));
    if (!appearance.isString())
        return PdfObject::newNull();
    QString text = QString::fromLatin1(appearance.getStringValue().c_str());
    const QRegularExpressionMatch match = fontOperator.match(text);
    if (match.hasMatch() && scale != 1) {
        text.replace(match.capturedStart(2), match.capturedLength(2),
                     QString::number(match.captured(2).toDouble() * scale, 'f', 2));
    }
    if (const auto font = m_fonts.find(match.captured(1).toStdString()); font != m_fonts.end()) {
        text.replace(match.capturedStart(1), match.capturedLength(1),
                     QString::fromStdString(font->second));
    }
    return PdfObject::newString(text.toLatin1().toStdString());
}

} // namespace swapgrid
