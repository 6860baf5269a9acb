#pragma once

#include "cli/export_job.h"

#include <QPageSize>

#include <optional>

// `swapgrid export` for the board as it is seen: one picture, or a contact sheet.
namespace swapgrid {

[[nodiscard]] QList<ExportOption> sheetOptions();
/// Reads sheetOptions(), for Product::Image or Product::Pdf.
[[nodiscard]] ExportWriter readSheetOptions(Arguments& arguments, const ExportRequest& request);
/// The value of --paper, if it is given.
[[nodiscard]] std::optional<QPageSize::PageSizeId> readPaper(Arguments& arguments);

} // namespace swapgrid
