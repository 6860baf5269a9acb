#pragma once

#include "editor/exporting/export_dialog.h"

// One function for each export in the File menu. It asks what it needs, runs the job with progress,
// and shows any failure or remarks. It returns one line for the status bar, or nothing if nothing
// was written.

namespace swapgrid {

QString exportPictureFlow(const ExportContext& context);
QString exportPdfFlow(const ExportContext& context);
QString exportBookFlow(const ExportContext& context);
QString exportCopiesFlow(const ExportContext& context);
QString exportCsvFlow(const ExportContext& context);
QString saveWithPicturesFlow(const ExportContext& context);
/// Prints a contact sheet.
QString printFlow(const ExportContext& context);

} // namespace swapgrid
