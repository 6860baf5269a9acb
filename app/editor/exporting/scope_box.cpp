#include "editor/exporting/scope_box.h"

namespace swapgrid {

ScopeBox::ScopeBox(const Board& board, const std::vector<int>& selection, QWidget* parent)
    : QComboBox(parent) {
    constexpr int mostLetters = 60;
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
    offer(tr("Whole board"), {});
    if (!selection.empty())
        offer(tr("Selection (%L1)").arg(selection.size()), {.selection = selection});
    for (const Section& section : sectionsOf(board)) {
        if (section.heading < 0 || board.tiles[section.heading]->excluded)
            continue;
        // Chosen by its slot, because two sections can have one title.
        const QString title = board.tiles[section.heading]->title.left(mostLetters).simplified();
        offer(tr("Section “%1”").arg(title), {.selection = std::vector{section.heading}});
    }
}

void ScopeBox::offer(const QString& text, const ExportScope& scope) {
    m_scopes.push_back(scope);
    addItem(text);
}

} // namespace swapgrid
