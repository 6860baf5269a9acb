#pragma once

#include "formats/trace_file.h"

#include <QByteArray>
#include <QList>
#include <QStringList>

// What `swapgrid replay`, `swapgrid compare` and the editor's panel say about a trace.
namespace swapgrid {

struct ReplayReport {
    Board board; ///< in its final order
    QByteArray
        json; ///< {"order": […], "changes": […]}, with "cells" for a cell board, and a line break
};

Result<ReplayReport> replayTrace(Trace trace);

/// A heading, then a row for each strategy and guard. Positions count from 1, as the tiles' numbers
/// do.
[[nodiscard]] QList<QStringList> comparisonTable(const std::vector<ComparisonRow>& rows);
/// The same in aligned columns.
[[nodiscard]] QString comparisonText(const std::vector<ComparisonRow>& rows);

/// Appends a JSON list of the tiles' ids, with null for an empty slot.
void appendIds(QByteArray& out, const std::vector<TilePtr>& tiles);

/// Appends a JSON object of the tiles' [column, row, width, height] by their ids.
void appendCells(QByteArray& out, const std::vector<TilePtr>& tiles);

} // namespace swapgrid
