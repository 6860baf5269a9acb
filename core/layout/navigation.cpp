#include "layout/navigation.h"

#include "layout/layout.h"

namespace swapgrid {

namespace {

using Accepts = std::function<bool(int)>;

/// The first slot accepted from a position in reading order on, going by `direction`; or -1.
int firstAccepted(const Layout& layout, int start, int direction, const Accepts& accepts) {
    for (int position = start; position >= 0 && position < layout.count(); position += direction) {
        const int slot = layout.slotAtPosition(position);
        if (!layout.isHidden(slot) && accepts(slot))
            return slot;
    }
    return -1;
}

/// The first slot accepted in the column of `slot`, from `rows` beyond it on.
int inColumn(const Layout& layout, int slot, int rows, const Accepts& accepts) {
    const QRect cells = layout.cellsOf(slot);
    const int direction = rows < 0 ? -1 : 1;
    const int start =
        std::clamp((rows < 0 ? cells.top() : cells.bottom()) + rows, 0, layout.rowCount() - 1);
    for (int row = start; row >= 0 && row < layout.rowCount(); row += direction) {
        const int found = layout.slotForKeyAt({cells.x(), row});
        if (found >= 0 && found != slot && accepts(found))
            return found;
    }
    // The last row may be too short to reach this column.
    const int last = firstAccepted(layout, layout.count() - 1, -1, accepts);
    return rows > 0 && last >= 0 && layout.cellsOf(last).y() > cells.y() ? last : -1;
}

} // namespace

std::optional<Step> stepOfKey(int key, Qt::LayoutDirection direction) {
    const bool isMirrored = direction == Qt::RightToLeft;
    switch (key) {
    case Qt::Key_Left:
        return isMirrored ? Step::Next : Step::Previous;
    case Qt::Key_Right:
        return isMirrored ? Step::Previous : Step::Next;
    case Qt::Key_Up:
        return Step::Up;
    case Qt::Key_Down:
        return Step::Down;
    case Qt::Key_PageUp:
        return Step::PageUp;
    case Qt::Key_PageDown:
        return Step::PageDown;
    case Qt::Key_Home:
        return Step::First;
    case Qt::Key_End:
        return Step::Last;
    default:
        return std::nullopt;
    }
}

int rowsOfStep(Step step, const Layout& layout, double pageHeight) {
    const int page = std::max(1, static_cast<int>(pageHeight / layout.metrics().rowPitch()));
    switch (step) {
    case Step::Up:
        return -1;
    case Step::Down:
        return 1;
    case Step::PageUp:
        return -page;
    case Step::PageDown:
        return page;
    default:
        return 0;
    }
}

int stepFrom(const Layout& layout, int slot, Step step, double pageHeight, const Accepts& accepts) {
    int found = -1;
    if (step == Step::Last) {
        found = firstAccepted(layout, layout.count() - 1, -1, accepts);
    } else if (step == Step::First || slot < 0 || slot >= layout.count()) {
        found = firstAccepted(layout, 0, 1, accepts);
    } else if (const int rows = rowsOfStep(step, layout, pageHeight); rows != 0) {
        found = inColumn(layout, slot, rows, accepts);
    } else {
        const int direction = step == Step::Next ? 1 : -1;
        found = firstAccepted(layout, layout.positionOf(slot) + direction, direction, accepts);
    }
    return found < 0 ? slot : found;
}

} // namespace swapgrid
