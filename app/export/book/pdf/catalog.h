#pragma once

#include "export/book/book.h"
#include "export/book/pdf/pdf_objects.h"

#include <QStringList>

// The parts of a PDF that belong to the document as a whole.
namespace swapgrid {

class SourceDocument;

void setPageTree(QPDF& pdf, const std::vector<PdfObject>& pages);
/// The title, and the properties and page labels of the `main` source, if the book has one.
void setProperties(QPDF& pdf, const Book& book, SourceDocument* main);

/// Adds the source's form, layers, named destinations, scripts and attachments to `pdf`. A name
/// that is taken gets a number.
void mergeCatalog(SourceDocument& source, QPDF& pdf);

/// A sentence for each thing of the source that the book cannot keep.
[[nodiscard]] QStringList lossesOf(SourceDocument& source, bool isMain);

} // namespace swapgrid
