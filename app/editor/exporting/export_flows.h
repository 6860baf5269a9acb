#pragma once

#include "editor/exporting/export_context.h"
#include "editor/exporting/sheet/sheet_flows.h"

// One function for each export in the File menu. It asks what it needs, does the work with
// progress, and shows any failure or missing pictures. It returns one line for the status bar, or
// nothing if nothing was written.
namespace swapgrid {

QString exportBookFlow(const ExportContext& context);
QString exportCopiesFlow(const ExportContext& context);
QString exportCsvFlow(const ExportContext& context);
QString saveWithPicturesFlow(const ExportContext& context);

} // namespace swapgrid
