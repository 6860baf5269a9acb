#pragma once

#include "export/missing_pictures.h"
#include "export/sheet/picture_queue.h"

#include <set>

class QPainter;

namespace swapgrid {

/// Paints the parts of a sheet wherever a picture or a page puts them, and records missing pictures
/// and cut text. Rectangles are in board pixels.
class SheetPainter {
public:
    SheetPainter(const ExportLayout& sheet, FaceStyle style, PictureQueue& pictures);

    /// A tile or a heading. Slots must come in rising order.
    void paintSlot(QPainter& painter, const QRectF& rect, int slot, double addedHeight = 0);
    void paintLane(QPainter& painter, const QRectF& lane, int slot) const;
    /// A heading again, at the top of a page where its section goes on.
    void paintContinuedHeading(QPainter& painter, const QRectF& rect, int slot) const;
    void paintListLine(QPainter& painter, const QRectF& rect, int slot);
    /// The tile's text is given in full somewhere else, so it does not count as cut.
    void excuseCutText(int slot) { m_cut.erase(slot); }

    [[nodiscard]] ExportReport report() const;

private:
    const ExportLayout& m_sheet;
    FaceStyle m_style;
    PictureQueue& m_pictures;
    MissingPictures m_missing;
    std::set<int> m_cut;
};

/// How messages name the tile or the heading in `slot`.
[[nodiscard]] QString nameOfSlot(const ExportLayout& sheet, int slot);

} // namespace swapgrid
