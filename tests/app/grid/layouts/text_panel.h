#pragma once

#include <QBoxLayout>
#include <QLabel>

namespace swapgrid::rig {

/// A widget whose height follows from its width, because its text wraps.
inline QWidget* panelOf(const QString& text) {
    auto* panel = new QWidget;
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    (new QVBoxLayout(panel))->addWidget(label);
    return panel;
}

} // namespace swapgrid::rig
