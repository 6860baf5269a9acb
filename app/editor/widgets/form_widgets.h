#pragma once

#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

// The pieces that the settings panel is made of. Every control gets an accessible name.
namespace swapgrid {

[[nodiscard]] QLabel* makeHeading(const QString& text);
/// A sentence of explanation, quieter than a control's own label.
[[nodiscard]] QLabel* makeNote(const QString& text);
[[nodiscard]] QSpinBox* makeSpinBox(int low, int high, int step, const QString& suffix = {});
[[nodiscard]] QFormLayout* makeForm(QWidget* parent = nullptr);
/// Adds a labelled control, and names it after its label.
void addField(QFormLayout& form, const QString& label, QWidget* control, const QString& help = {});
/// Shows or hides a control with its label. Keep notes out of such a form: with wrapped text in it,
/// Qt 6.4 squashes the rows round a hidden one, and may not show that one again.
void setFieldVisible(QFormLayout& form, QWidget* control, bool visible);
/// Gives a control a value without its signals, and without disturbing what is being typed into it.
void showValue(QSpinBox& box, int value);

/// A heading that shows and hides `content`, and remembers which under `key`.
[[nodiscard]] QWidget* makeFold(const QString& title, const QString& key, QWidget* content);

} // namespace swapgrid
