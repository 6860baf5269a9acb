#include "export/book/pdf/layers.h"

#include "export/book/pdf/content_reader.h"
#include "export/book/pdf/page_content.h"

#include <algorithm>
#include <array>

namespace swapgrid {
namespace {

bool paintsSomething(const ContentReader& reader) {
    static constexpr auto painting = std::to_array<std::string_view>(
        {"B", "B*", "Do", "F", "ID", "S", "b", "b*", "f", "f*", "s", "sh"});
    return (reader.textBytes() > 0 && reader.operation() != "BDC") ||
           std::ranges::find(painting, reader.operation()) != painting.end();
}

/// A layer's own print state counts only if one of the document's usage rules applies it.
bool isSwitchedOnForPrint(const PdfObject& layer, const PdfObject& usageRules) {
    const auto appliesIt = [&](const PdfObject& rule) {
        return isNamed(entryOf(rule, "/Event"), "/Print") &&
               listsObject(entryOf(rule, "/OCGs"), layer);
    };
    return isNamed(entryOf(entryOf(entryOf(layer, "/Usage"), "/Print"), "/PrintState"), "/ON") &&
           std::ranges::any_of(itemsOf(usageRules), appliesIt);
}

} // namespace

Layers::Layers(QPDF& pdf) {
    const PdfObject properties = entryOf(pdf.getRoot(), "/OCProperties");
    const PdfObject state = entryOf(properties, "/D");
    const bool startsOff = isNamed(entryOf(state, "/BaseState"), "/OFF");
    for (const PdfObject& layer : itemsOf(entryOf(properties, "/OCGs"))) {
        if (!layer.isIndirect())
            continue; // nothing can refer to it
        m_hasLayers = true;
        if (startsOff ? !listsObject(entryOf(state, "/ON"), layer)
                      : listsObject(entryOf(state, "/OFF"), layer))
            m_switchedOff.insert(layer.getObjGen());
        if (isSwitchedOnForPrint(layer, entryOf(state, "/AS")))
            m_printed.insert(layer.getObjGen());
    }
}

bool Layers::isOnHiddenLayer(const PdfObject& object) const {
    return m_hasLayers && !isShown(entryOf(object, "/OC"));
}

bool Layers::drawsOnHiddenLayer(const PdfObject& page) const {
    if (!m_hasLayers)
        return false;
    std::string instructions;
    for (const PdfObject& stream : oneOrMore(entryOf(page, "/Contents")))
        instructions += instructionsOf(stream) + '\n';
    const PdfObject resources = entryOf(page, "/Resources");
    std::vector<PdfObject> forms;
    bool isFound = drawsHidden(std::move(instructions), resources, forms);
    for (std::set<QPDFObjGen> entered; !isFound && !forms.empty();) {
        const PdfObject form = forms.back();
        forms.pop_back();
        if (!entered.insert(form.getObjGen()).second)
            continue;
        PdfObject own = entryOf(form, "/Resources");
        isFound = drawsHidden(instructionsOf(form), own.isDictionary() ? own : resources, forms);
    }
    return isFound;
}

/// `condition` is a layer, a rule over several (an OCMD), or a rule's expression.
bool Layers::isShown(const PdfObject& condition, int depth) const {
    constexpr int deepest = 8; // an expression can hold itself
    if (depth > deepest)
        return false;
    if (PdfObject expression = entryOf(condition, "/VE"); expression.isArray())
        return isShown(expression, depth + 1);
    const auto shown = [&](const PdfObject& part) { return isShown(part, depth + 1); };
    if (std::vector<PdfObject> parts = itemsOf(condition); !parts.empty()) {
        const PdfObject operation = parts.front();
        parts.erase(parts.begin());
        if (isNamed(operation, "/And"))
            return std::ranges::all_of(parts, shown);
        return std::ranges::any_of(parts, shown) != isNamed(operation, "/Not");
    }
    if (const std::vector<PdfObject> layers = oneOrMore(entryOf(condition, "/OCGs"));
        !layers.empty()) {
        const PdfObject policy = entryOf(condition, "/P");
        const bool countsAll = isNamed(policy, "/AllOn") || isNamed(policy, "/AnyOff");
        const bool isInverted = isNamed(policy, "/AllOff") || isNamed(policy, "/AnyOff");
        return (countsAll ? std::ranges::all_of(layers, shown)
                          : std::ranges::any_of(layers, shown)) != isInverted;
    }
    return !isSwitchedOff(condition) || m_printed.contains(condition.getObjGen());
}

bool Layers::drawsHidden(std::string instructions, const PdfObject& resources,
                         std::vector<PdfObject>& forms) const {
    std::vector<bool> isHidden{false}; // for each level of marked content
    for (ContentReader reader(std::move(instructions)); reader.next();) {
        const std::string_view operation = reader.operation();
        const std::vector<std::string>& names = reader.names();
        if (isHidden.back() && paintsSomething(reader))
            return true;
        if (operation == "BDC" || operation == "BMC") {
            const bool isLayer = names.size() == 2 && names[0] == "/OC";
            isHidden.push_back(
                isHidden.back() ||
                (isLayer && !isShown(entryOf(entryOf(resources, "/Properties"), names[1]))));
        } else if (operation == "EMC" && isHidden.size() > 1) {
            isHidden.pop_back();
        } else if (operation == "Do" && !names.empty()) {
            const PdfObject object = entryOf(entryOf(resources, "/XObject"), names[0]);
            if (isOnHiddenLayer(object))
                return true;
            if (isNamed(entryOf(object, "/Subtype"), "/Form"))
                forms.push_back(object);
        }
    }
    return false;
}

} // namespace swapgrid
