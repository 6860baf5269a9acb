#include "grid/navigation.h"

namespace swapgrid {
namespace {

using Accepts = std::function<bool(int)>;

/// The first slot accepted from `start` on, going by `direction`; -1 if none is.
int firstAccepted(const GridLayout& layout, int start, int direction, const Accepts& accepts) {
    for (int slot = start; slot >= 0 && slot < layout.count(); slot += direction) {
        if (accepts(slot))
            return slot;
    }
    return -1;
}

/// The first slot accepted in the column of `slot`, from `rows` beyond it on.
int inColumn(const GridLayout& layout, int slot, int rows, const Accepts& accepts) {
    const QRect cells = layout.cellsOf(slot);
    const int direction = rows < 0 ? -1 : 1;
    const int start =
        std::clamp((rows < 0 ? cells.top() : cells.bottom()) + rows, 0, layout.rowCount() - 1);
    for (int row = start; row >= 0 && row < layout.rowCount(); row += direction) {
        for (const int found : layout.slotsIn({cells.x(), row, 1, 1})) {
            if (found != slot && accepts(found))
                return found;
        }
    }
    // The last row may be too short to reach this column.
    const int last = firstAccepted(layout, layout.count() - 1, -1, accepts);
    return rows > 0 && last >= 0 && layout.cellsOf(last).y() > cells.y() ? last : -1;
}

int stepOrNothing(const GridLayout& layout, int slot, Step step, int page, const Accepts& accepts) {
    switch (step) {
    case Step::Previous:
        return firstAccepted(layout, slot - 1, -1, accepts);
    case Step::Next:
        return firstAccepted(layout, slot + 1, 1, accepts);
    case Step::Up:
        return inColumn(layout, slot, -1, accepts);
    case Step::Down:
        return inColumn(layout, slot, 1, accepts);
    case Step::PageUp:
        return inColumn(layout, slot, -page, accepts);
    case Step::PageDown:
        return inColumn(layout, slot, page, accepts);
    case Step::Last:
        return firstAccepted(layout, layout.count() - 1, -1, accepts);
    case Step::First:
        break;
    }
    return firstAccepted(layout, 0, 1, accepts);
}

} // namespace

int stepFrom(const GridLayout& layout, int slot, Step step, double pageHeight,
             const std::function<bool(int)>& accepts) {
    const bool isNowhere = slot < 0 || slot >= layout.count();
    const int page = std::max(1, static_cast<int>(pageHeight / layout.metrics().rowPitch()));
    const int found = stepOrNothing(
        layout, slot, isNowhere && step != Step::Last ? Step::First : step, page, accepts);
    return found < 0 ? slot : found;
}

} // namespace swapgrid
