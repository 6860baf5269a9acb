#pragma once

#include "cli/export_job.h"

// `swapgrid export` for pages and for numbered copies.
namespace swapgrid {

[[nodiscard]] QList<ExportOption> bookAndCopyOptions();
/// For Product::Pages or Product::Cbz.
[[nodiscard]] ExportWriter readBookOptions(Arguments& arguments, const ExportRequest& request);
[[nodiscard]] ExportWriter readCopyOptions(Arguments& arguments, const ExportRequest& request);

} // namespace swapgrid
