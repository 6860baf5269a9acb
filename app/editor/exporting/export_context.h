#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "board/board.h"
#include "export/missing_pictures.h"

#include <QColor>
#include <QString>

#include <functional>
#include <vector>

class QWidget;

// What the window tells an export, and the steps that the exports share.
namespace swapgrid {

struct ExportContext {
    QWidget* window = nullptr; ///< also gives the layout direction
    const Board& board;
    QString boardPath = {}; ///< empty until the board is saved
    int columns = 0;        ///< as the view shows them
    QColor background = Qt::white;
    QColor paper = Qt::lightGray;    ///< FaceStyle::paper
    QString scratchFolder = {};      ///< where pasted pictures wait for a home
    std::vector<int> selection = {}; ///< the selected slots, in order
};

/// A name for the result, without an ending.
[[nodiscard]] QString suggestedStem(const ExportContext& context);
/// Beside the board; for one without a file, where the last export went.
[[nodiscard]] QString suggestedFolder(const ExportContext& context);
/// A path with one of `endings`; empty after a cancel.
[[nodiscard]] QString askForFile(const ExportContext& context, const QString& title,
                                 const QString& filter, const QStringList& endings);

/// Runs an export to `path`, unless that would replace the board or one of its files, and shows any
/// failure or missing pictures. Returns `done` with the path for its %1, or nothing if it failed.
QString runExport(const ExportContext& context, const QString& path, const QString& done,
                  const std::function<Result<MissingPictures>(Progress&)>& work);
/// Shows `heading` over the first few `lines`, with the rest behind a button, and waits.
void showRemarks(QWidget* window, const QString& title, const QString& heading,
                 const QStringList& lines);

} // namespace swapgrid
