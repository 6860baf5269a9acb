#include "grid/input/key_input.h"

#include <QApplication>
#include <QKeyEvent>

namespace swapgrid {
namespace {

std::optional<Step> stepOf(int key, bool isMirrored) {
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

bool isDropKey(int key) {
    return key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

bool KeyInput::claims(const QKeyEvent& event) const {
    const int key = event.key();
    if (!m_drag.drag())
        return key == Qt::Key_Space && event.modifiers() == Qt::NoModifier && isTyping();
    return key == Qt::Key_Escape || isDropKey(key) || stepOf(key, false).has_value();
}

bool KeyInput::press(const QKeyEvent& event) {
    if (const Drag* drag = m_drag.drag()) {
        pressWhileDragging(event, *drag);
        return true;
    }
    if (type(event))
        return true;
    if (const std::optional<Step> step = stepOf(event.key(), m_view.isRightToLeft())) {
        const int row = focusAfter(*step);
        if (row >= 0) {
            m_selection.stepTo(row, event.modifiers());
            m_stage.reveal(row, QAbstractItemView::EnsureVisible, 0);
        }
        return true;
    }
    const int current = m_selection.current();
    if (event.key() != Qt::Key_Space || current < 0)
        return false;
    if (event.isAutoRepeat())
        return true;
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        m_selection.pick(current, Qt::ControlModifier);
        return true;
    }
    m_stage.reveal(current, QAbstractItemView::EnsureVisible, 0);
    if (!m_drag.liftByKey(current))
        announce(m_view, current, TileGridView::tr("This cannot be lifted."));
    return true;
}

bool KeyInput::isTyping() const {
    return !m_typed.isEmpty() &&
           m_clock.now() - m_lastTyped <= QApplication::keyboardInputInterval();
}

bool KeyInput::type(const QKeyEvent& event) {
    const QString text = event.text();
    const bool isCommand =
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (text.isEmpty() || !text.front().isPrint() || isCommand || (text == u" " && !isTyping())) {
        if (event.key() != Qt::Key_Shift)
            m_typed.clear();
        return false;
    }
    if (m_view.editTriggers().testFlag(QAbstractItemView::AnyKeyPressed))
        return false;
    m_typed = isTyping() ? m_typed + text : text;
    m_lastTyped = m_clock.now();
    // One letter, however often, goes on to the next title; a longer word may fit this one.
    const bool isOneLetter = m_typed.count(m_typed.front()) == m_typed.size();
    const int row = findTitle(isOneLetter ? m_typed.left(1) : m_typed,
                              m_selection.current() + (isOneLetter ? 1 : 0));
    if (row >= 0) {
        m_selection.stepTo(row, {});
        m_stage.reveal(row, QAbstractItemView::EnsureVisible, 0);
    }
    return true;
}

int KeyInput::findTitle(const QString& start, int from) {
    const int count = m_stage.layout()->count();
    for (int n = 0; n < count; ++n) {
        const int row = (std::max(0, from) + n) % count;
        const QModelIndex index = m_view.model()->index(row, 0, m_view.rootIndex());
        if (index.data().toString().startsWith(start, Qt::CaseInsensitive) &&
            index.flags().testFlag(Qt::ItemIsEnabled)) {
            return row;
        }
    }
    return -1;
}

int KeyInput::focusAfter(Step step) {
    const auto isEnabled = [this](int row) {
        return m_view.model()
            ->index(row, 0, m_view.rootIndex())
            .flags()
            .testFlag(Qt::ItemIsEnabled);
    };
    return stepFrom(*m_stage.layout(), m_selection.current(), step, m_view.viewport()->height(),
                    isEnabled);
}

void KeyInput::pressWhileDragging(const QKeyEvent& event, const Drag& drag) {
    const int key = event.key();
    if (key == Qt::Key_Escape) {
        m_drag.cancel();
    } else if (m_drag.followsPointer()) {
        return;
    } else if (const std::optional<Step> step = stepOf(key, m_view.isRightToLeft())) {
        m_drag.aimAt(targetAfter(*step, drag));
    } else if (isDropKey(key)) {
        if (!event.isAutoRepeat())
            m_drag.drop();
    }
}

int KeyInput::targetAfter(Step step, const Drag& drag) {
    const GridLayout& layout = *m_stage.layout();
    const SlotAttributes& attributes = layout.attributes();
    // A run of several is clamped at the ends of the board, where more steps would move nothing.
    const int ahead = drag.carried().countBelow(drag.grabbed());
    const int behind = drag.carried().size() - 1 - ahead;
    const int first = attributes.pinned.nthAbsent(ahead);
    const int last =
        attributes.pinned.nthAbsent(attributes.count - attributes.pinned.size() - 1 - behind);
    const int target = stepFrom(layout, drag.evaluation().wish, step, m_view.viewport()->height(),
                                [&](int slot) { return attributes.isTarget(slot); });
    // Home would leave a scattered selection as it is, so the end of the board stays the target.
    const int clamped = std::clamp(target, first, last);
    return clamped == drag.grabbed() ? target : clamped;
}

} // namespace swapgrid
