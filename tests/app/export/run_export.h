#pragma once

#include "export/export_job.h"

namespace swapgrid {

/// Prepares and runs an export, as the command line does.
inline Result<ExportReport> runExport(const Board& board, const QString& boardPath,
                                      const ExportRequest& request) {
    ExportJob job(board, boardPath);
    Progress progress;
    const Result<ExportPlan> plan = job.prepare(request, progress);
    return plan ? job.run(*plan, progress) : plan.error();
}

inline ExportRequest copiesRequest(const QString& folder, const ExportOptions::Values& options = {},
                                   const ExportScope& scope = {}) {
    return {ExportOptions(ExportKind::Copies, options), folder, scope};
}

} // namespace swapgrid
