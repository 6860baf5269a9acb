#pragma once

#include "export/sheet/export_layout.h"

#include <vector>

namespace swapgrid {

/// The height that a PDF adds to the foot of each row, so that all the text below its pictures is
/// shown. Everything under a row moves down by what the row gains.
class GrownRows {
public:
    /// No row grows.
    GrownRows() = default;
    /// No tile is made taller than `tallest` for the sake of its own text.
    GrownRows(const ExportLayout& sheet, const FaceStyle& style, double tallest);

    [[nodiscard]] bool hasGrown() const { return !m_steps.empty(); }
    /// Maps a y on the sheet to where it lies once the rows have grown.
    [[nodiscard]] double map(double y) const;
    [[nodiscard]] QRectF map(const QRectF& rect) const;
    /// The slots, in order, whose text does not fit their tiles even after the rows have grown.
    [[nodiscard]] const std::vector<int>& overflowing() const { return m_overflowing; }

private:
    struct Step {
        double foot = 0;  ///< of a row, on the sheet
        double added = 0; ///< to that row and all above it
    };

    std::vector<Step> m_steps; // from the top down
    std::vector<int> m_overflowing;
};

} // namespace swapgrid
