#include "editor/document/edit_steps.h"

namespace swapgrid {
namespace {

/// A Reorder keeps the board's pins alive. The steps share one set of them as long as no pin moves,
/// but a drag between sections shifts pins, and each later step would hold a set of its own. So on
/// such a board a step is kept as a list of the tiles that it moves, if that is shorter.
std::optional<Permutation> asShortList(const Reorder& reorder, const SlotAttributes& attributes) {
    const SlotSet& pinned = attributes.pinned;
    if (attributes.headings.isEmpty() || pinned.isEmpty() ||
        reorder.destinationsOf(pinned) != pinned)
        return std::nullopt;
    Permutation list;
    for (const Reorder::Run& run : reorder.runs()) {
        if (list.from.size() + run.count > pinned.ranges().size())
            return std::nullopt;
        for (int n = 0; n < run.count; ++n) {
            list.from.push_back(run.from + n);
            list.to.push_back(run.to + n);
        }
    }
    return list;
}

/// Applies one step and gives its inverse.
struct StepRunner {
    BoardModel& model;

    EditStep operator()(const Reorder& reorder) const {
        model.reorder(reorder);
        if (std::optional<Permutation> list = asShortList(reorder.inverted(), *model.attributes()))
            return std::move(*list);
        return reorder.inverted();
    }
    EditStep operator()(Permutation& permutation) const {
        model.permute(permutation.from, permutation.to);
        return Permutation{std::move(permutation.to), std::move(permutation.from)};
    }
    EditStep operator()(Append& append) const {
        const TakeLast inverse{static_cast<int>(append.tiles.size())};
        model.append(std::move(append.tiles));
        return inverse;
    }
    EditStep operator()(const TakeLast& take) const { return Append{model.takeLast(take.count)}; }
    EditStep operator()(BoardModel::Replacements& replacements) const {
        model.exchange(replacements);
        return std::move(replacements);
    }
    EditStep operator()(SettingSwap& setting) const {
        model.changeSettings(setting.swap);
        return std::move(setting);
    }
};

} // namespace

void applyAndInvert(std::vector<EditStep>& steps, BoardModel& model) {
    for (EditStep& step : steps)
        step = std::visit(StepRunner{model}, step);
    std::ranges::reverse(steps);
}

} // namespace swapgrid
