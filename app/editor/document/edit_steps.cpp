#include "editor/document/edit_steps.h"

namespace swapgrid {
namespace {

/// Applies one step and gives its inverse.
struct StepRunner {
    BoardModel& model;

    EditStep operator()(const Reorder& reorder) const {
        model.reorder(reorder);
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
