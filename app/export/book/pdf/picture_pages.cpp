#include "export/book/pdf/picture_pages.h"

#include "base/files.h"
#include "export/book/pdf/page_geometry.h"
#include "export/book/pdf/picture_samples.h"
#include "export/picture_bytes.h"
#include "pictures/in_parallel.h"
#include "pictures/metadata.h"
#include "pictures/orientation.h"

#include <QBuffer>
#include <QFileInfo>
#include <QTemporaryFile>

#include <qpdf/Pipeline.hh>

namespace swapgrid {
namespace {

void fillPicturePage(const PdfObject& page, const PdfObject& image, const PictureSamples& samples,
                     int rotate, const BookPaper& paper) {
    const Uprighting upright = uprightingOf(samples.orientation);
    const QSizeF size = upright.degrees % 180 == 0 ? samples.points : samples.points.transposed();
    const int degrees = (upright.degrees + rotate) % 360;
    PagePlacement placement =
        paper.size.isEmpty() ? PagePlacement{size, {}} : placeOnPaper({{}, size}, degrees, paper);
    placement.transform.scale(size.width(), size.height());
    if (upright.mirrors)
        placement.transform.translate(1, 0).scale(-1, 1);
    fillPageWith(image, page, placement, degrees);
}

PdfObject deviceColorSpace(int components) {
    if (components == 1)
        return PdfObject::newName("/DeviceGray");
    return PdfObject::newName(components == 3 ? "/DeviceRGB" : "/DeviceCMYK");
}

} // namespace

void ImageSpool::fill(PdfObject stream, const QByteArray& data, const char* filter,
                      const PdfObject& parameters) {
    if (!m_device) {
        const QString pattern = QFileInfo(m_output).path() + QStringLiteral("/.swapgrid-XXXXXX");
        if (m_output.isEmpty())
            m_device = std::make_unique<QBuffer>();
        else
            m_device = std::make_unique<QTemporaryFile>(pattern);
        if (!m_device->open(QIODevice::ReadWrite | QIODevice::Unbuffered))
            throw PdfFailure(fileError(m_output, m_device->errorString()));
    }
    const qint64 start = m_device->pos();
    if (m_device->write(data) != data.size())
        throw PdfFailure(fileError(m_output, causeOfFailedWrite()));
    const auto provide = [this, start, size = data.size()](Pipeline* pipeline) {
        const QByteArray bytes = m_device->seek(start) ? m_device->read(size) : QByteArray();
        if (bytes.size() != size)
            throw PdfFailure(fileError(m_output, m_device->errorString()));
        pipeBytes(bytes, pipeline);
    };
    stream.replaceStreamData(provide, PdfObject::newName(filter), parameters);
}

void pipeBytes(const QByteArray& bytes, Pipeline* pipeline) {
    pipeline->write(bytes.constData(), bytes.size());
    pipeline->finish();
}

void describeImage(PdfObject image, QSize size, int bits) {
    image.setFilterOnWrite(false);
    PdfObject entries = image.getDict();
    entries.replaceKey("/Type", PdfObject::newName("/XObject"));
    entries.replaceKey("/Subtype", PdfObject::newName("/Image"));
    entries.replaceKey("/Width", PdfObject::newInteger(size.width()));
    entries.replaceKey("/Height", PdfObject::newInteger(size.height()));
    entries.replaceKey("/BitsPerComponent", PdfObject::newInteger(bits));
}

void PicturePages::take(const BookPage& page, const PdfObject& target) {
    for (const size_t index : m_indexesOfPicture.values(page.picture)) {
        if (m_shown[index].page.crop == page.crop) {
            m_shown[index].uses.push_back({target, page.rotate});
            return;
        }
    }
    m_indexesOfPicture.insert(page.picture, m_shown.size());
    m_shown.push_back({page, {{target, page.rotate}}});
}

void PicturePages::fillPages(Progress& progress) {
    if (m_shown.empty())
        return;
    const auto make = [this](qsizetype index) { return samplesOf(m_shown[index].page, m_options); };
    const auto add = [this](qsizetype index, const Result<PictureSamples>& samples) -> Status {
        const Picture& picture = m_shown[index].page.picture;
        if (!samples)
            return pageError(picture, samples.error().message);
        const PdfObject image = newImage(picture, *samples);
        for (const Use& use : m_shown[index].uses)
            fillPicturePage(use.target, image, *samples, use.rotate, m_options.paper);
        return {};
    };
    if (const Status done = makeInParallel(std::ssize(m_shown), progress, make, add); !done)
        throw PdfFailure(done.error());
}

PdfObject PicturePages::newImage(const Picture& picture, const PictureSamples& samples) {
    using enum PictureSamples::Encoding;
    PdfObject image = samples.encoding == Deflated
                          ? newDeflatedImage(samples.color, samples, samples.components)
                          : m_pdf.newStream();
    if (samples.encoding == NewJpeg)
        m_spool.fill(image, samples.color, "/DCTDecode");
    if (samples.encoding == OwnJpeg) {
        const auto provide = [picture, keepLocation = m_options.keepLocation](Pipeline* pipeline) {
            Result<QByteArray> bytes = originalBytes(picture);
            if (!bytes)
                throw PdfFailure(pageError(picture, bytes.error().message));
            if (!keepLocation)
                *bytes = withoutLocation(std::move(*bytes));
            pipeBytes(*bytes, pipeline);
        };
        image.replaceStreamData(provide, PdfObject::newName("/DCTDecode"), PdfObject::newNull());
    }
    describeImage(image, samples.size, samples.bits);
    image.getDict().replaceKey("/ColorSpace", colorSpaceOf(samples));
    if (samples.isInverted)
        image.getDict().replaceKey("/Decode", PdfObject::parse("[1 0 1 0 1 0 1 0]"));
    if (!samples.alpha.isEmpty()) {
        PdfObject mask = newDeflatedImage(samples.alpha, samples, 1);
        describeImage(mask, samples.size, samples.bits);
        mask.getDict().replaceKey("/ColorSpace", deviceColorSpace(1));
        image.getDict().replaceKey("/SMask", mask);
    }
    return image;
}

PdfObject PicturePages::newDeflatedImage(const QByteArray& data, const PictureSamples& samples,
                                         int components) {
    constexpr int pngUpPredictor = 12;
    PdfObject image = m_pdf.newStream();
    m_spool.fill(
        image, data, "/FlateDecode",
        PdfObject::newDictionary({{"/Predictor", PdfObject::newInteger(pngUpPredictor)},
                                  {"/Colors", PdfObject::newInteger(components)},
                                  {"/BitsPerComponent", PdfObject::newInteger(samples.bits)},
                                  {"/Columns", PdfObject::newInteger(samples.size.width())}}));
    return image;
}

PdfObject PicturePages::colorSpaceOf(const PictureSamples& samples) {
    if (samples.profile.isEmpty())
        return deviceColorSpace(samples.components);
    if (!m_profiles.contains(samples.profile)) {
        PdfObject profile = m_pdf.newStream(samples.profile.toStdString());
        profile.getDict().replaceKey("/N", PdfObject::newInteger(samples.components));
        profile.getDict().replaceKey("/Alternate", deviceColorSpace(samples.components));
        m_profiles.insert(samples.profile, profile);
    }
    return PdfObject::newArray(
        std::vector{PdfObject::newName("/ICCBased"), m_profiles.value(samples.profile)});
}

} // namespace swapgrid
