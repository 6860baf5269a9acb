#include "export/book/pdf/picture_pages.h"

#include "base/files.h"
#include "export/book/pdf/page_geometry.h"
#include "export/book/pdf/picture_samples.h"
#include "export/picture_bytes.h"
#include "pictures/in_parallel.h"
#include "pictures/orientation.h"

#include <QFileInfo>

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

void describeImage(PdfObject image, const PictureSamples& samples) {
    image.setFilterOnWrite(false);
    PdfObject entries = image.getDict();
    entries.replaceKey("/Type", PdfObject::newName("/XObject"));
    entries.replaceKey("/Subtype", PdfObject::newName("/Image"));
    entries.replaceKey("/Width", PdfObject::newInteger(samples.size.width()));
    entries.replaceKey("/Height", PdfObject::newInteger(samples.size.height()));
    entries.replaceKey("/BitsPerComponent", PdfObject::newInteger(samples.bits));
}

PdfObject deviceColorSpace(int components) {
    if (components == 1)
        return PdfObject::newName("/DeviceGray");
    return PdfObject::newName(components == 3 ? "/DeviceRGB" : "/DeviceCMYK");
}

} // namespace

PicturePages::PicturePages(QPDF& pdf, const QString& output)
    : m_pdf(pdf), m_output(output),
      m_spool(QFileInfo(output).path() + QStringLiteral("/.swapgrid-XXXXXX")) {}

void PicturePages::take(const BookPage& page, const PdfObject& target) {
    if (!m_uses.contains(page.picture))
        m_pictures.append(page.picture);
    m_uses[page.picture].push_back({target, page.rotate});
}

void PicturePages::fillPages(const BookPaper& paper, Progress& progress) {
    const auto make = [this](qsizetype index) { return samplesOf(m_pictures.at(index)); };
    const auto add = [&](qsizetype index, const Result<PictureSamples>& samples) -> Status {
        const Picture& picture = m_pictures.at(index);
        if (!samples)
            return pageError(picture, samples.error().message);
        const PdfObject image = newImage(picture, *samples);
        for (const Use& use : m_uses[picture])
            fillPicturePage(use.target, image, *samples, use.rotate, paper);
        return {};
    };
    if (const Status done = makeInParallel(m_pictures.size(), progress, make, add); !done)
        throw PdfFailure(done.error());
}

PdfObject PicturePages::newImage(const Picture& picture, const PictureSamples& samples) {
    PdfObject image;
    if (samples.isJpeg) {
        const auto provide = [picture](Pipeline* pipeline) {
            const Status read = withOriginalBytes(picture, [pipeline](const QByteArray& bytes) {
                pipeline->write(bytes.constData(), bytes.size());
            });
            if (!read)
                throw PdfFailure(pageError(picture, read.error().message));
            pipeline->finish();
        };
        image = m_pdf.newStream();
        image.replaceStreamData(provide, PdfObject::newName("/DCTDecode"), PdfObject::newNull());
        describeImage(image, samples);
    } else {
        image = newSpooledImage(samples.color, samples, samples.components);
    }
    image.getDict().replaceKey("/ColorSpace", colorSpaceOf(samples));
    if (samples.isInverted)
        image.getDict().replaceKey("/Decode", PdfObject::parse("[1 0 1 0 1 0 1 0]"));
    if (!samples.alpha.isEmpty()) {
        PdfObject mask = newSpooledImage(samples.alpha, samples, 1);
        mask.getDict().replaceKey("/ColorSpace", deviceColorSpace(1));
        image.getDict().replaceKey("/SMask", mask);
    }
    return image;
}

PdfObject PicturePages::newSpooledImage(const QByteArray& data, const PictureSamples& samples,
                                        int components) {
    if (!m_spool.isOpen() && !m_spool.open())
        throw PdfFailure(fileError(m_output, m_spool.errorString()));
    const qint64 start = m_spool.pos();
    if (m_spool.write(data) != data.size() || !m_spool.flush())
        throw PdfFailure(fileError(m_output, causeOfFailedWrite()));
    const auto provide = [this, start, size = data.size()](Pipeline* pipeline) {
        const QByteArray bytes = m_spool.seek(start) ? m_spool.read(size) : QByteArray();
        if (bytes.size() != size)
            throw PdfFailure(fileError(m_output, m_spool.errorString()));
        pipeline->write(bytes.constData(), bytes.size());
        pipeline->finish();
    };
    constexpr int pngUpPredictor = 12;
    PdfObject image = m_pdf.newStream();
    image.replaceStreamData(
        provide, PdfObject::newName("/FlateDecode"),
        PdfObject::newDictionary({{"/Predictor", PdfObject::newInteger(pngUpPredictor)},
                                  {"/Colors", PdfObject::newInteger(components)},
                                  {"/BitsPerComponent", PdfObject::newInteger(samples.bits)},
                                  {"/Columns", PdfObject::newInteger(samples.size.width())}}));
    describeImage(image, samples);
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
