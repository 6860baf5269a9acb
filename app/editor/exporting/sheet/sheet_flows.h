#pragma once

#include "editor/exporting/export_context.h"

// The exports of the board as it is seen. They behave as those in export_flows.h do.
namespace swapgrid {

QString exportPictureFlow(const ExportContext& context);
QString exportPdfFlow(const ExportContext& context);

} // namespace swapgrid
