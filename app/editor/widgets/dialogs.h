#pragma once

#include <QDialog>
#include <QStringList>

class QSpinBox;

// The small dialogs that many commands share.
namespace swapgrid {

/// Shows `message` as plain text under `heading`, and waits.
void showError(QWidget* window, const QString& heading, const QString& message);

/// Lists the first of the problems, if there are any.
void showProblems(QWidget* parent, const QStringList& problems, const QString& heading = {});

/// A path with one of `endings`, the first unless the user types another; empty after a cancel.
/// The user has agreed to replace any file that is there.
[[nodiscard]] QString askSavePath(QWidget* window, const QString& title, const QString& suggestion,
                                  const QString& filter, const QStringList& endings);

/// Asks for the password of each locked document among `files` until it is right, and unlocks it
/// for this run. Returns false after a cancel.
[[nodiscard]] bool askForPasswords(QWidget* parent, const QStringList& files);

/// Asks for a number or two. It owns the boxes, which can be read for as long as it lives.
class NumbersDialog : public QDialog {
public:
    NumbersDialog(QWidget& parent, const QString& title,
                  std::initializer_list<std::pair<QString, QSpinBox*>> fields);
};

} // namespace swapgrid
