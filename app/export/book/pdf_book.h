#pragma once

#include "export/book/book.h"

#include <memory>

class QIODevice;

namespace swapgrid {

/// Fails, naming the library, if this build cannot write a PDF page by page.
Status checkPdfWriter();

/// JPEGs keep their picture data, other pictures their pixels, and PDF pages their text, links,
/// bookmarks and form fields. New pictures wait in a temporary file beside `spoolPath`, so that
/// memory does not grow with them, or in memory if that is empty.
Result<ExportReport> writePdfBook(const Book& book, const BookOptions& options, QIODevice& device,
                                  Progress& progress, const QString& spoolPath = {});

/// Makes a PDF of its own from each page of a PDF that it is given. It keeps the last few documents
/// open, so a copy costs only its page. Safe on any thread.
class PageCopier {
public:
    explicit PageCopier(const BookOptions& options);
    ~PageCopier();
    Q_DISABLE_COPY_MOVE(PageCopier)

    /// An error names the file.
    Result<QByteArray> copyOf(const EditedPicture& page);
    /// The remarks on all the copies so far, without repeats.
    [[nodiscard]] QStringList remarks() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace swapgrid
