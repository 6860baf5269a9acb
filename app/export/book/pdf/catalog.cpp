#include "export/book/pdf/catalog.h"

#include "base/files.h"
#include "export/book/pdf/source_document.h"

#include <QLocale>

#include <qpdf/QPDFNameTreeObjectHelper.hh>
#include <qpdf/QPDFPageLabelDocumentHelper.hh>

namespace swapgrid {
namespace {

/// The entry `key` of `parent`, which is first set to `empty` if it is not there.
PdfObject ensureEntry(PdfObject parent, const std::string& key, const PdfObject& empty) {
    return parent.hasKey(key) ? parent.getKey(key) : parent.replaceKeyAndGetNew(key, empty);
}

PdfObject ensureDictionary(const PdfObject& parent, const std::string& key) {
    return ensureEntry(parent, key, PdfObject::newDictionary());
}

PdfObject ensureArray(const PdfObject& parent, const std::string& key) {
    return ensureEntry(parent, key, PdfObject::newArray());
}

void addNamed(QPDF& pdf, const std::string& kind, const std::string& name, const PdfObject& value) {
    PdfObject names = ensureDictionary(pdf.getRoot(), "/Names");
    if (!names.hasKey(kind))
        names.replaceKey(kind, QPDFNameTreeObjectHelper::newEmpty(pdf).getObjectHandle());
    QPDFNameTreeObjectHelper tree(names.getKey(kind), pdf);
    tree.insert(firstFreeName(name, [&](const auto& n) { return tree.hasName(n); }), value);
}

PdfObject nameTreeOf(SourceDocument& source, const std::string& kind) {
    return entryOf(entryOf(source.pdf().getRoot(), "/Names"), kind);
}

void mergeNameTree(SourceDocument& source, QPDF& pdf, const std::string& kind) {
    if (PdfObject tree = nameTreeOf(source, kind); tree.isDictionary()) {
        for (const auto& [name, value] : QPDFNameTreeObjectHelper(tree, source.pdf()).getAsMap())
            addNamed(pdf, kind, name, source.copy(value));
    }
}

/// Fields of one name would share one value, so a name that is taken gets a number.
void addFields(const std::vector<PdfObject>& added, PdfObject fields) {
    std::set<std::string> names;
    std::string name;
    for (const PdfObject& field : itemsOf(fields)) {
        if (entryOf(field, "/T").getValueAsUTF8(name))
            names.insert(name);
    }
    for (PdfObject field : added) {
        if (entryOf(field, "/T").getValueAsUTF8(name)) {
            const std::string free =
                firstFreeName(name, [&](const auto& n) { return names.contains(n); });
            names.insert(free);
            if (free != name)
                field.replaceKey("/T", PdfObject::newUnicodeString(free));
        }
        fields.appendItem(field);
    }
}

void mergeForm(SourceDocument& source, QPDF& pdf) {
    const std::vector<PdfObject> fields = source.formFields();
    if (fields.empty())
        return;
    const PdfObject from = entryOf(source.pdf().getRoot(), "/AcroForm");
    PdfObject form = ensureDictionary(pdf.getRoot(), "/AcroForm");
    addFields(fields, ensureArray(form, "/Fields"));
    // The sources' form defaults can differ, so copy each source's defaults into its own fields.
    for (const PdfObject& field : fields) {
        ensureEntry(field, "/DA", source.withTargetFonts(entryOf(from, "/DA")));
        ensureEntry(field, "/Q", source.copy(entryOf(from, "/Q")));
    }
    for (const auto& [name, font] : entriesOf(entryOf(entryOf(from, "/DR"), "/Font"))) {
        ensureDictionary(ensureDictionary(form, "/DR"), "/Font")
            .replaceKey(source.fontNames().at(name), source.copy(font));
    }
    for (const PdfObject& calculated : itemsOf(entryOf(from, "/CO"))) {
        for (const PdfObject& field : source.copiesOfField(calculated))
            ensureArray(form, "/CO").appendItem(field);
    }
    if (bool needs = false; entryOf(from, "/NeedAppearances").getValueAsBool(needs) && needs)
        form.replaceKey("/NeedAppearances", PdfObject::newBool(true));
    mergeNameTree(source, pdf, "/JavaScript");
}

/// Copies the layers and their visibility. Without that, the content of a hidden layer would show.
void mergeLayers(SourceDocument& source, QPDF& pdf) {
    const PdfObject from = entryOf(source.pdf().getRoot(), "/OCProperties");
    const PdfObject state = entryOf(from, "/D");
    for (const PdfObject& original : itemsOf(entryOf(from, "/OCGs"))) {
        PdfObject layer = source.copier().copyOf(original);
        if (layer.isNull())
            continue;
        const PdfObject layers = ensureDictionary(pdf.getRoot(), "/OCProperties");
        const PdfObject defaults = ensureDictionary(layers, "/D");
        ensureArray(layers, "/OCGs").appendItem(layer);
        ensureArray(defaults, "/Order").appendItem(layer);
        if (source.original().layers().isSwitchedOff(original))
            ensureArray(defaults, "/OFF").appendItem(layer);
        // /AS holds usage rules, such as that a layer shows only in print.
        for (const PdfObject& rule : itemsOf(entryOf(state, "/AS"))) {
            if (!listsObject(entryOf(rule, "/OCGs"), original))
                continue;
            ensureArray(defaults, "/AS")
                .appendItem(PdfObject::newDictionary(
                    {{"/Event", source.copy(entryOf(rule, "/Event"))},
                     {"/Category", source.copy(entryOf(rule, "/Category"))},
                     {"/OCGs", layer.wrapInArray()}}));
        }
    }
}

/// The label of each page goes with it. A page from elsewhere gets an empty one.
void copyPageLabels(SourceDocument& source, QPDF& pdf, const Book& book) {
    QPDFPageLabelDocumentHelper labels(source.pdf());
    if (!labels.hasPageLabels())
        return;
    std::vector<PdfObject> ranges;
    std::string lastStyle;
    long long lastNumber = 0;
    for (int index = 0; index < std::ssize(book.pages); ++index) {
        const BookPage& page = book.pages[index];
        PdfObject label = page.format == "pdf"
                              ? labels.getLabelForPage(std::max(1, page.picture.page) - 1)
                              : PdfObject::newNull();
        long long number = 0;
        entryOf(label, "/St").getValueAsInt(number);
        std::string style = entryOf(label, "/S").unparse() + entryOf(label, "/P").unparse();
        if (style != lastStyle || number != lastNumber + 1) {
            ranges.push_back(PdfObject::newInteger(index));
            ranges.push_back(label.isNull() ? PdfObject::newDictionary() : source.copy(label));
        }
        lastStyle = std::move(style);
        lastNumber = number;
    }
    pdf.getRoot().replaceKey("/PageLabels",
                             PdfObject::newDictionary({{"/Nums", PdfObject::newArray(ranges)}}));
}

/// The names of those properties that the source has and only a main source passes on.
QStringList propertiesOf(SourceDocument& source) {
    const PdfObject root = source.pdf().getRoot();
    std::string author;
    entryOf(entryOf(source.pdf().getTrailer(), "/Info"), "/Author").getValueAsUTF8(author);
    QStringList names;
    if (!entryOf(root, "/PageLabels").isNull())
        names.append(QObject::tr("page labels"));
    if (!author.empty())
        names.append(QObject::tr("author"));
    if (isNamed(entryOf(entryOf(root, "/ViewerPreferences"), "/Direction"), "/R2L"))
        names.append(QObject::tr("right-to-left direction"));
    if (!entryOf(root, "/Lang").isNull())
        names.append(QObject::tr("language"));
    if (!entryOf(root, "/OutputIntents").isNull())
        names.append(QObject::tr("output profile"));
    return names;
}

} // namespace

void setPageTree(QPDF& pdf, const std::vector<PdfObject>& pages) {
    PdfObject tree = pdf.getRoot().getKey("/Pages");
    for (PdfObject page : pages) {
        page.replaceKey("/Type", PdfObject::newName("/Page"));
        page.replaceKey("/Parent", tree);
    }
    tree.replaceKey("/Kids", PdfObject::newArray(pages));
    tree.replaceKey("/Count", PdfObject::newInteger(std::ssize(pages)));
}

void setProperties(QPDF& pdf, const Book& book, SourceDocument* main) {
    PdfObject info = PdfObject::newDictionary({{"/Creator", PdfObject::newString("SwapGrid")}});
    if (main) {
        const PdfObject ownInfo = entryOf(main->pdf().getTrailer(), "/Info");
        for (const char* key : {"/Title", "/Author", "/Subject", "/Keywords"})
            info.replaceKey(key, main->copy(entryOf(ownInfo, key)));
        PdfObject root = pdf.getRoot();
        for (const char* key : {"/Lang", "/PageLayout", "/ViewerPreferences", "/OutputIntents"})
            root.replaceKey(key, main->copy(entryOf(main->pdf().getRoot(), key)));
        if (PdfObject preferences = root.getKey("/ViewerPreferences"); preferences.isDictionary())
            preferences.removeKey("/PrintPageRange");
        copyPageLabels(*main, pdf, book);
    }
    std::string title;
    info.getKey("/Title").getValueAsUTF8(title);
    if (title.empty() ? !book.title.isEmpty() : hasOwnTitle(book, main->original().file()))
        info.replaceKey("/Title", PdfObject::newUnicodeString(book.title.toStdString()));
    pdf.getTrailer().replaceKey("/Info", pdf.makeIndirectObject(info));
}

void mergeCatalog(SourceDocument& source, QPDF& pdf) {
    for (const int page : source.keptPages()) {
        for (const auto& [name, original] : source.original().destinationsOn(page))
            addNamed(pdf, "/Dests", name, source.retargeted(original));
    }
    mergeForm(source, pdf);
    mergeLayers(source, pdf);
    // Attachments are copied only if nothing is left out, since they could reveal the dropped
    // pages.
    if (!source.leavesOut())
        mergeNameTree(source, pdf, "/EmbeddedFiles");
}

QStringList lossesOf(SourceDocument& source, bool isMain) {
    QStringList losses;
    const auto note = [&](bool isLost, const QString& sentence) {
        if (isLost)
            losses.append(fileError(source.original().file(), sentence).message);
    };
    const PdfObject root = source.pdf().getRoot();
    note(source.original().isSigned(),
         QObject::tr("Its digital signature holds only for the original, and is not kept."));
    note(!entryOf(root, "/StructTreeRoot").isNull(),
         QObject::tr("Its tags for screen readers are not kept."));
    note(source.pdf().isEncrypted() && source.original().password().isEmpty(),
         QObject::tr("Its restrictions on printing and copying are not kept."));
    note(!entryOf(entryOf(root, "/AcroForm"), "/XFA").isNull(),
         QObject::tr("Its XFA form is not kept; ordinary form fields are."));
    note(source.leavesOut() && !nameTreeOf(source, "/EmbeddedFiles").isNull(),
         QObject::tr("Its attachments are left out, because some of its pages are."));
    if (const QStringList names = isMain ? QStringList() : propertiesOf(source); !names.isEmpty()) {
        note(true, QObject::tr("A book from several sources does not keep its %1.")
                       .arg(QLocale().createSeparatedList(names)));
    }
    return losses;
}

} // namespace swapgrid
