#pragma once

#include "export/book/book.h"
#include "export/book/pdf/pdf_objects.h"

namespace swapgrid {

class ImageSpool;
class SourceDocument;

/// Applies `options` to the pictures inside a source's copied pages: removes their locations, and
/// shrinks them. Returns how many are of a kind that it cannot shrink.
int treatCopiedImages(SourceDocument& source, const BookOptions& options, ImageSpool& spool,
                      Progress& progress);

} // namespace swapgrid
