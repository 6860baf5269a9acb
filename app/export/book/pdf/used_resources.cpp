#include "export/book/pdf/used_resources.h"

#include <set>

namespace swapgrid {
namespace {

class NameCollector : public PdfObject::TokenFilter {
public:
    void handleToken(const QPDFTokenizer::Token& token) override {
        if (token.getType() == QPDFTokenizer::tt_name)
            names.insert(token.getValue());
    }

    /// The default colour spaces apply without being named.
    std::set<std::string> names{"/DefaultGray", "/DefaultRGB", "/DefaultCMYK"};
};

void collectNames(PdfObject owner, NameCollector& collector) {
    if (owner.isStream())
        owner.filterAsContents(&collector);
    else if (!entryOf(owner, "/Contents").isNull())
        owner.filterPageContents(&collector);
    for (auto& [glyph, drawing] : entriesOf(entryOf(owner, "/CharProcs"))) {
        if (drawing.isStream())
            drawing.filterAsContents(&collector);
    }
}

/// An old form or Type 3 font has no resources of its own, and names those of its user.
bool borrowsResources(const PdfObject& object) {
    const PdfObject kind = entryOf(object, "/Subtype");
    return (isNamed(kind, "/Form") || isNamed(kind, "/Type3")) &&
           entryOf(object, "/Resources").isNull();
}

std::set<std::string> namesUsedBy(const PdfObject& owner) {
    const PdfObject resources = entryOf(owner, "/Resources");
    NameCollector collector;
    collectNames(owner, collector);
    std::set<std::string> followed;
    while (followed.size() < collector.names.size()) {
        for (const std::string& name : std::set(collector.names)) {
            if (!followed.insert(name).second)
                continue;
            for (const char* kind : {"/XObject", "/Font"}) {
                const PdfObject used = entryOf(entryOf(resources, kind), name);
                if (borrowsResources(used))
                    collectNames(used, collector);
            }
        }
    }
    return followed;
}

} // namespace

PdfObject usedResourcesOf(const PdfObject& owner) {
    const std::set<std::string> names = namesUsedBy(owner);
    PdfObject used = PdfObject::newDictionary();
    for (auto& [kind, all] : entriesOf(entryOf(owner, "/Resources"))) {
        if (!all.isDictionary()) {
            used.replaceKey(kind, all);
            continue;
        }
        PdfObject kept = used.replaceKeyAndGetNew(kind, PdfObject::newDictionary());
        for (const std::string& name : names) {
            if (all.hasKey(name))
                kept.replaceKey(name, all.getKey(name));
        }
    }
    return used;
}

} // namespace swapgrid
