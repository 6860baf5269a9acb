#include "grid/input/key_input.h"

#include "grid/accessibility/announcements.h"

#include <QApplication>
#include <QKeyEvent>

namespace swapgrid {
namespace {

bool isArrowKey(int key) {
    return key >= Qt::Key_Left && key <= Qt::Key_Down;
}

bool isDropKey(int key) {
    return key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

bool KeyInput::claims(const QKeyEvent& event) const {
    const int key = event.key();
    if (!m_drag.drag() && !m_resize.isActive())
        return beginsResize(event) ||
               (key == Qt::Key_Space && event.modifiers() == Qt::NoModifier && isTyping());
    return key == Qt::Key_Escape || isDropKey(key) ||
           m_scene.camera.viewpoint().stepOfKey(key).has_value();
}

bool KeyInput::press(const QKeyEvent& event) {
    if (const Drag* drag = m_drag.drag()) {
        pressWhileDragging(event, *drag);
        return true;
    }
    if (m_resize.isActive() ||
        (beginsResize(event) && m_resize.beginByKey(m_selection.current()))) {
        pressWhileResizing(event);
        return true;
    }
    if (type(event))
        return true;
    if (const std::optional<Step> step = m_scene.camera.viewpoint().stepOfKey(event.key())) {
        const int row = focusAfter(*step);
        if (row >= 0) {
            m_selection.stepTo(row, event.modifiers());
            m_scene.scrolling.reveal(row, QAbstractItemView::EnsureVisible, 0);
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
    m_scene.scrolling.reveal(current, QAbstractItemView::EnsureVisible, 0);
    const bool isPin =
        m_drag.isEnabled() && m_scene.layout.committed()->attributes().pinned.contains(current);
    // A pin and a refusal announce their own reasons.
    if (!m_drag.liftByKey(current) && !isPin && m_drag.refusal().isEmpty())
        announce(m_view, current, TileGridView::tr("This tile cannot be moved."));
    return true;
}

bool KeyInput::isTyping() const {
    return m_lastTyped && m_clock.now() - *m_lastTyped <= QApplication::keyboardInputInterval();
}

bool KeyInput::type(const QKeyEvent& event) {
    const QString text = event.text();
    const bool isCommand =
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (text.isEmpty() || !text.front().isPrint() || isCommand || (text == u" " && !isTyping())) {
        if (event.key() != Qt::Key_Shift)
            m_lastTyped.reset();
        return false;
    }
    if (m_view.editTriggers().testFlag(QAbstractItemView::AnyKeyPressed))
        return false;
    m_view.keyboardSearch(text);
    // A subclass may search by itself, and a space then still belongs to the typing.
    m_lastTyped = m_clock.now();
    return true;
}

void KeyInput::search(const QString& text) {
    if (text.isEmpty()) {
        m_lastTyped.reset();
        return;
    }
    m_typed = isTyping() ? m_typed + text : text;
    m_lastTyped = m_clock.now();
    // Repeating one letter steps through the titles that begin with it. A longer word may still
    // match the current title.
    const bool isOneLetter = m_typed.count(m_typed.front()) == m_typed.size();
    const int row = findTitle(isOneLetter ? m_typed.left(1) : m_typed,
                              m_selection.current() + (isOneLetter ? 1 : 0));
    if (row >= 0) {
        m_selection.stepTo(row, {});
        m_scene.scrolling.reveal(row, QAbstractItemView::EnsureVisible, 0);
    }
}

int KeyInput::findTitle(const QString& start, int from) {
    const int count = m_scene.layout.committed()->count();
    for (int n = 0; n < count; ++n) {
        const int row = (std::max(0, from) + n) % count;
        const QModelIndex index =
            m_view.model()->index(row, m_view.modelColumn(), m_view.rootIndex());
        if (index.data().toString().startsWith(start, Qt::CaseInsensitive) &&
            index.flags().testFlag(Qt::ItemIsEnabled) && !m_scene.layout.shown().isHidden(row)) {
            return row;
        }
    }
    return -1;
}

int KeyInput::focusAfter(Step step) {
    const auto isEnabled = [this](int row) {
        return m_view.model()
            ->index(row, m_view.modelColumn(), m_view.rootIndex())
            .flags()
            .testFlag(Qt::ItemIsEnabled);
    };
    return stepFrom(*m_scene.layout.committed(), m_selection.current(), step,
                    m_scene.camera.pageSize().height(), isEnabled);
}

void KeyInput::pressWhileDragging(const QKeyEvent& event, const Drag& drag) {
    const int key = event.key();
    if (key == Qt::Key_Escape) {
        m_drag.cancel();
    } else if (m_drag.followsPointer()) {
        return;
    } else if (const std::optional<Step> step = m_scene.camera.viewpoint().stepOfKey(key)) {
        m_drag.aimAt(drag.targetAfter(*step, m_scene.camera.pageSize().height()));
    } else if (isDropKey(key)) {
        if (!event.isAutoRepeat())
            m_drag.drop();
    }
}

bool KeyInput::beginsResize(const QKeyEvent& event) const {
    return isArrowKey(event.key()) &&
           (event.modifiers() & ~Qt::KeypadModifier) == Qt::AltModifier &&
           m_resize.edgesOf(m_selection.current());
}

void KeyInput::pressWhileResizing(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) {
        m_resize.cancel();
    } else if (m_resize.followsPointer()) {
        return;
    } else if (isDropKey(event.key())) {
        m_resize.finish();
    } else if (isArrowKey(event.key())) {
        const Step step = *m_scene.camera.viewpoint().stepOfKey(event.key());
        const int by = step == Step::Next || step == Step::Down ? 1 : -1;
        m_resize.stepBy(step == Step::Up || step == Step::Down ? QPoint(0, by) : QPoint(by, 0));
    }
}

bool KeyInput::release(const QKeyEvent& event) {
    if (event.key() != Qt::Key_Alt || !m_resize.isActive() || m_resize.followsPointer())
        return false;
    m_resize.finish();
    return true;
}

} // namespace swapgrid
