#pragma once

#include "board/board.h"

#include <QColor>
#include <QString>

class QWidget;

// One function for each export in the File menu. It asks what it needs, does the work with
// progress, and shows any failure or missing pictures. It returns one line for the status bar, or
// nothing if nothing was written.
namespace swapgrid {

struct ExportContext {
    QWidget* window = nullptr; ///< also gives the layout direction
    const Board& board;
    QString boardPath = {}; ///< empty until the board is saved
    int columns = 0;        ///< as the view shows them
    QColor background = Qt::white;
    QColor paper = Qt::lightGray; ///< FaceStyle::paper
    QString scratchFolder = {};   ///< where pasted pictures wait for a home
};

QString exportPictureFlow(const ExportContext& context);
QString exportPdfFlow(const ExportContext& context);
QString exportCopiesFlow(const ExportContext& context);
QString exportCsvFlow(const ExportContext& context);
QString saveWithPicturesFlow(const ExportContext& context);

} // namespace swapgrid
