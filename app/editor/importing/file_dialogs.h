#pragma once

#include "import/import.h"

#include <QStringList>

class QWidget;

// What the editor's ways of opening, adding and saving files have in common.
namespace swapgrid {

/// Where file dialogs start.
[[nodiscard]] QString lastFolder();
void rememberFolderOf(const QString& path);
/// A file dialog's patterns for pictures, documents and lists, in both letter cases.
[[nodiscard]] QString inputPatterns();

/// By its suffix, or by beginning as JSON does.
[[nodiscard]] bool isBoardFile(const QString& path);
/// The board that `path` is, or that is the only one in a folder without pictures, as Save with
/// Pictures makes. Otherwise empty.
[[nodiscard]] QString boardAt(const QString& path);
/// The makings of a new board. Nothing, after a cancel or after showing why.
[[nodiscard]] std::optional<Import> importWithProgress(QWidget* parent, const QStringList& paths);
/// Lists the first of the problems, if there are any.
void showProblems(QWidget* parent, const QStringList& problems, const QString& heading = {});

} // namespace swapgrid
