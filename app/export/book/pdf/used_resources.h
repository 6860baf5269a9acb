#pragma once

#include "export/book/pdf/pdf_objects.h"

namespace swapgrid {

/// The /Resources of a page, form, pattern or Type 3 font, without those that it never names.
/// Many programs give all pages one dictionary, which would carry the pictures of dropped pages
/// along. qpdf's own pruning covers only the fonts and XObjects of pages and forms.
[[nodiscard]] PdfObject usedResourcesOf(const PdfObject& owner);

} // namespace swapgrid
