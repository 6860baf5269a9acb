#pragma once

#include "export/book/book.h"
#include "export/book/pdf/pdf_objects.h"

#include <QIODevice>

#include <memory>

namespace swapgrid {

struct PictureSamples;

/// Holds the data of new images until the PDF is written, so that memory does not grow with them.
class ImageSpool {
public:
    /// The data waits in a temporary file beside `output`, or in memory if that is empty.
    explicit ImageSpool(QString output) : m_output(std::move(output)) {}

    /// Makes `data`, which is encoded by `filter`, the content of `stream`.
    void fill(PdfObject stream, const QByteArray& data, const char* filter,
              const PdfObject& parameters = PdfObject::newNull());

private:
    QString m_output;
    std::unique_ptr<QIODevice> m_device;
};

/// Gives qpdf the whole of a stream's data, from that stream's provider.
void pipeBytes(const QByteArray& bytes, Pipeline* pipeline);
/// Makes a stream an image of that size, whose data is written as it is.
void describeImage(PdfObject image, QSize size, int bits);

/// Makes the pages that show a picture.
class PicturePages {
public:
    PicturePages(QPDF& pdf, const BookOptions& options, ImageSpool& spool)
        : m_pdf(pdf), m_options(options), m_spool(spool) {}

    /// Notes that `target` is to show `page`. A picture on several pages is stored once.
    void take(const BookPage& page, const PdfObject& target);
    void fillPages(Progress& progress);

private:
    struct Use {
        PdfObject target;
        int rotate = 0;
    };

    struct Shown {
        BookPage page;
        std::vector<Use> uses;
    };

    PdfObject newImage(const Picture& picture, const PictureSamples& samples);
    PdfObject newDeflatedImage(const QByteArray& data, const PictureSamples& samples,
                               int components);
    PdfObject colorSpaceOf(const PictureSamples& samples);

    QPDF& m_pdf;
    const BookOptions& m_options;
    ImageSpool& m_spool;
    std::vector<Shown> m_shown;
    QMultiHash<Picture, size_t> m_indexesOfPicture; // one for each of its crops
    QHash<QByteArray, PdfObject> m_profiles;
};

} // namespace swapgrid
