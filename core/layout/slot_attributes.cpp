#include "layout/slot_attributes.h"

namespace swapgrid {

SlotAttributes SlotAttributes::shapesOf(int begin, int end) const {
    SlotAttributes part{.count = end - begin, .sizes = sizes.part(begin, end)};
    auto span = std::ranges::partition_point(spans, [=](const Span& s) { return s.slot < begin; });
    for (; span != spans.end() && span->slot < end; ++span)
        part.spans.push_back({span->slot - begin, span->cells});
    return part;
}

std::vector<SlotAttributes::Span> reorderedSpans(std::vector<SlotAttributes::Span> spans,
                                                 const Reorder& reorder) {
    const std::vector<Reorder::Run> runs =
        spans.empty() ? std::vector<Reorder::Run>() : reorder.runs();
    auto run = runs.begin();
    for (SlotAttributes::Span& span : spans) {
        while (run != runs.end() && run->from + run->count <= span.slot)
            ++run;
        if (run != runs.end() && run->from <= span.slot)
            span.slot += run->to - run->from;
    }
    std::ranges::sort(spans, [](const auto& a, const auto& b) { return a.slot < b.slot; });
    return spans;
}

SlotAttributes reordered(const SlotAttributes& attributes, const Reorder& reorder) {
    SlotAttributes after{attributes.count,
                         reorder.destinationsOf(attributes.pinned),
                         reorder.destinationsOf(attributes.undraggable),
                         reorderedSpans(attributes.spans, reorder),
                         reorder.destinationsOf(attributes.unselectable),
                         reorder.destinationsOf(attributes.headings),
                         reorder.destinationsOf(attributes.folded),
                         attributes.cells,
                         attributes.sizes.reordered(reorder)};
    if (!after.cells.empty())
        reorder.apply(after.cells);
    return after;
}

SlotAttributes withCellChange(SlotAttributes attributes, const CellChange& change) {
    std::vector<SlotAttributes::Span>& spans = attributes.spans;
    std::erase_if(spans,
                  [&](const SlotAttributes::Span& span) { return change.moveOf(span.slot); });
    for (const CellChange::Move& move : change.moves) {
        if (move.to.size() != QSize(1, 1))
            spans.push_back({move.row, move.to.size()});
        if (!attributes.cells.empty())
            attributes.cells[move.row] = move.to.topLeft();
    }
    std::ranges::sort(spans, [](const auto& a, const auto& b) { return a.slot < b.slot; });
    return attributes;
}

} // namespace swapgrid
