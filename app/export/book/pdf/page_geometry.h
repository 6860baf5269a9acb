#pragma once

#include "export/book/book.h"
#include "export/book/pdf/pdf_objects.h"

#include <QRectF>
#include <QTransform>

// Sizes and places on PDF pages, in points from the bottom-left corner.
namespace swapgrid {

/// A page, and how its content is scaled and moved onto it.
struct PagePlacement {
    QSizeF page; ///< before /Rotate
    QTransform transform;
    QRectF clip = {}; ///< on the page; null for none
};

/// Centres `content` on the paper, as large as fits once the page is rotated by `degrees`.
[[nodiscard]] PagePlacement placeOnPaper(const QRectF& content, int degrees,
                                         const BookPaper& paper);

[[nodiscard]] QRectF mediaBoxOf(const PdfObject& page);
/// What a viewer shows of a page, before /Rotate.
[[nodiscard]] QRectF visibleBoxOf(const PdfObject& page);
/// The part of visibleBoxOf() that a tile's crop keeps.
[[nodiscard]] QRectF croppedBoxOf(const PdfObject& page, const QRectF& crop);
/// The page's /Rotate, from 0 to 270.
[[nodiscard]] int rotationOf(const PdfObject& page);
/// How many points one unit of the page is.
[[nodiscard]] double userUnitOf(const PdfObject& page);
/// The page's size as it is seen.
[[nodiscard]] QSizeF shownSizeOf(const PdfObject& page);

/// Makes `page` a page of that size with nothing on it.
void fillEmptyPage(PdfObject page, QSizeF size, int degrees);
/// Makes `page` a page that shows one image or form.
void fillPageWith(const PdfObject& object, PdfObject page, const PagePlacement& placement,
                  int degrees);

/// Moves and scales a whole annotation.
void transformAnnotation(PdfObject annotation, const QTransform& transform);
/// Moves the point or the area of a destination array.
void transformDestination(std::vector<PdfObject>& destination, const QTransform& transform);

/// Null unless `array` is a rectangle.
[[nodiscard]] QRectF rectangleOf(PdfObject array);
[[nodiscard]] PdfObject pdfRectangle(const QRectF& rect);

} // namespace swapgrid
