#pragma once

#include "export/book/book.h"
#include "export/book/pdf/pdf_objects.h"

#include <QTemporaryFile>

namespace swapgrid {

struct PictureSamples;

/// Makes the pages that show a picture. It must live until the PDF has been written.
class PicturePages {
public:
    /// Compressed pixels wait in a temporary file beside `output` rather than in memory.
    PicturePages(QPDF& pdf, const QString& output);

    /// Notes that `target` is to show `page`. A picture on several pages is stored once.
    void take(const BookPage& page, const PdfObject& target);
    void fillPages(const BookPaper& paper, Progress& progress);

private:
    struct Use {
        PdfObject target;
        int rotate = 0;
    };

    PdfObject newImage(const Picture& picture, const PictureSamples& samples);
    PdfObject newSpooledImage(const QByteArray& data, const PictureSamples& samples,
                              int components);
    PdfObject colorSpaceOf(const PictureSamples& samples);

    QPDF& m_pdf;
    QString m_output;
    QTemporaryFile m_spool;
    QList<Picture> m_pictures;
    QHash<Picture, std::vector<Use>> m_uses;
    QHash<QByteArray, PdfObject> m_profiles;
};

} // namespace swapgrid
