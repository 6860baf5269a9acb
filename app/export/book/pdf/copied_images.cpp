#include "export/book/pdf/copied_images.h"

#include "base/files.h"
#include "export/book/pdf/picture_pages.h"
#include "export/book/pdf/source_document.h"
#include "export/picture_bytes.h"
#include "pictures/decode.h"
#include "pictures/in_parallel.h"
#include "pictures/metadata.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>

#include <qpdf/Pl_String.hh>

#include <mutex>

namespace swapgrid {
namespace {

struct CopiedImage {
    PdfObject original;
    PdfObject copy;
};

std::vector<PdfObject> asItems(PdfObject object) {
    return object.isArray() || object.isNull() ? itemsOf(object) : std::vector{object};
}

bool holdsJpeg(const PdfObject& image) {
    const std::vector<PdfObject> filters = asItems(entryOf(image, "/Filter"));
    return !filters.empty() && isNamed(filters.back(), "/DCTDecode");
}

/// Null if the stream is damaged, or has a filter that `level` does not undo.
QByteArray dataOf(PdfObject stream, qpdf_stream_decode_level_e level) {
    std::string data;
    Pl_String pipeline("image", nullptr, data);
    bool isDecoded = false;
    const bool isRead = stream.pipeStreamData(&pipeline, &isDecoded, 0, level, true);
    return isRead && (isDecoded || level == qpdf_dl_none) ? QByteArray::fromStdString(data)
                                                          : QByteArray();
}

/// Some programs wrap a JPEG in further filters, which are undone.
QByteArray jpegOf(const PdfObject& image) {
    std::vector<PdfObject> filters = asItems(entryOf(image, "/Filter"));
    if (filters.size() == 1)
        return dataOf(image, qpdf_dl_none);
    filters.pop_back();
    std::ranges::transform(filters, filters.begin(), [](PdfObject f) { return f.shallowCopy(); });
    QPDF scratch;
    scratch.emptyPDF();
    PdfObject wrapped = scratch.newStream();
    wrapped.replaceStreamData(dataOf(image, qpdf_dl_none).toStdString(),
                              PdfObject::newArray(filters), PdfObject::newNull());
    return dataOf(wrapped, qpdf_dl_specialized);
}

void leaveOutLocation(CopiedImage image, const QString& file) {
    const auto provide = [original = image.original, file](Pipeline* pipeline) {
        QByteArray jpeg = jpegOf(original);
        if (jpeg.isNull())
            throw PdfFailure(fileError(file, QObject::tr("Damaged or cut off")));
        pipeBytes(withoutLocation(std::move(jpeg)), pipeline);
    };
    const std::vector<PdfObject> parameters = asItems(entryOf(image.copy, "/DecodeParms"));
    image.copy.replaceStreamData(provide, PdfObject::newName("/DCTDecode"),
                                 parameters.empty() ? PdfObject::newNull() : parameters.back());
}

int integerOf(const PdfObject& object, const std::string& key) {
    int value = 0;
    entryOf(object, key).getValueAsInt(value);
    return value;
}

/// 0 for a colour space whose samples cannot be averaged, such as a palette.
int componentsOf(const PdfObject& colorSpace) {
    static const std::map<std::string, int> counts{{"/DeviceGray", 1}, {"/CalGray", 1},
                                                   {"/DeviceRGB", 3},  {"/CalRGB", 3},
                                                   {"/DeviceCMYK", 4}, {"/Separation", 1}};
    std::vector<PdfObject> items = asItems(colorSpace);
    if (items.size() > 1 && isNamed(items[0], "/ICCBased"))
        return integerOf(items[1], "/N");
    const auto count = items.empty() ? counts.end() : counts.find(items[0].unparse());
    return count == counts.end() ? 0 : count->second;
}

/// An image's samples in its own colour space, which the smaller one keeps.
struct StoredImage {
    QSize size = {};
    int components = 0;
    int sampleBytes = 1;
    qint64 storedBytes = 0;
    bool isJpeg = false;
    QByteArray data = {}; ///< a JPEG, or rows of samples; null if it cannot be shrunk
};

StoredImage readImage(const PdfObject& image) {
    const int bits = integerOf(image, "/BitsPerComponent");
    StoredImage stored{{integerOf(image, "/Width"), integerOf(image, "/Height")},
                       componentsOf(entryOf(image, "/ColorSpace")),
                       bits / 8,
                       integerOf(image, "/Length")};
    // Scaling would spoil a colour-key mask, and an image with /Matte must keep the size of its
    // mask.
    const bool needsExactSamples = entryOf(image, "/Mask").isArray() ||
                                   !entryOf(image, "/Matte").isNull() ||
                                   !entryOf(entryOf(image, "/SMask"), "/Matte").isNull();
    const qint64 pixels = qint64{stored.size.width()} * stored.size.height();
    const bool isKnown = stored.components == 1 || stored.components == 3 || stored.components == 4;
    if (!isKnown || needsExactSamples || (bits != 8 && bits != 16) || stored.size.isEmpty() ||
        pixels > maxPicturePixels)
        return stored;
    // Qt would turn a JPEG's CMYK into RGB, and knows nothing of PDF's /ColorTransform.
    stored.isJpeg =
        holdsJpeg(image) && stored.components < 4 && entryOf(image, "/DecodeParms").isNull();
    stored.data = stored.isJpeg ? jpegOf(image) : dataOf(image, qpdf_dl_all);
    if (!stored.isJpeg && stored.data.size() < pixels * stored.components * stored.sampleBytes)
        stored.data = {};
    return stored;
}

/// One component as a grey picture of `size`.
QImage scaledPlane(const StoredImage& stored, int component, QSize size) {
    QImage plane(stored.size, QImage::Format_Grayscale8);
    const qsizetype step = qsizetype{stored.components} * stored.sampleBytes;
    const char* sample = stored.data.constData() + qsizetype{component} * stored.sampleBytes;
    for (int y = 0; y < plane.height(); ++y) {
        uchar* row = plane.scanLine(y);
        for (int x = 0; x < plane.width(); ++x, sample += step)
            row[x] = *sample;
    }
    return plane.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertedTo(QImage::Format_Grayscale8);
}

/// Rows of 8-bit samples without padding; empty if memory runs out.
QByteArray scaledSamples(const StoredImage& stored, QSize size) {
    QByteArray samples(qsizetype{size.width()} * size.height() * stored.components, '\0');
    for (int component = 0; component < stored.components; ++component) {
        const QImage plane = scaledPlane(stored, component, size);
        if (plane.isNull())
            return {};
        char* sample = samples.data() + component;
        for (int y = 0; y < size.height(); ++y) {
            const uchar* row = plane.constScanLine(y);
            for (int x = 0; x < size.width(); ++x, sample += stored.components)
                *sample = static_cast<char>(row[x]);
        }
    }
    return samples;
}

struct SmallerImage {
    QSize size = {};
    QByteArray data = {}; ///< empty if the image stays as it is
    bool isJpeg = true;
    bool isOfUnknownKind = false;
};

SmallerImage shrink(const StoredImage& stored, bool isMask, const BookOptions& options) {
    const QSize size = decodedSize(stored.size, {options.size, options.size}, Fit::Contain);
    const auto format = stored.components == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888;
    // Black-and-white scans are left alone without a remark: they are small already, and shrinking
    // would make them illegible.
    if (stored.data.isNull())
        return {.isOfUnknownKind = size != stored.size && stored.sampleBytes > 0};
    SmallerImage smaller{size};
    QByteArray samples;
    QImage image;
    if (stored.isJpeg) {
        QBuffer buffer;
        buffer.setData(stored.data);
        QImageReader reader(&buffer, "jpeg");
        reader.setScaledSize(size);
        image = reader.read().convertedTo(format);
        image.setColorSpace({});
    } else if (samples = scaledSamples(stored, size); !samples.isEmpty()) {
        // Deflate masks, where JPEG ringing would show, and CMYK, whose JPEGs viewers disagree
        // about.
        smaller.isJpeg = !isMask && stored.components < 4;
        image = QImage(reinterpret_cast<const uchar*>(samples.constData()), size.width(),
                       size.height(), qsizetype{size.width()} * stored.components, format);
    }
    if (!smaller.isJpeg)
        smaller.data = qCompress(samples).mid(4); // Qt puts the length before zlib's stream
    else if (const Result<QByteArray> jpeg = encodeImage(image, "jpeg", options.quality))
        smaller.data = *jpeg;
    return isWorthShrinking(stored.storedBytes, smaller.data.size()) ? smaller : SmallerImage();
}

int shrinkImages(const std::vector<CopiedImage>& images, const BookOptions& options,
                 ImageSpool& spool, Progress& progress) {
    std::set<QPDFObjGen> masks;
    for (const CopiedImage& image : images)
        masks.insert(entryOf(image.original, "/SMask").getObjGen());
    std::mutex reading; // a QPDF serves one thread at a time
    const auto make = [&](qsizetype index) {
        std::unique_lock lock(reading);
        const StoredImage stored = readImage(images[index].original);
        const bool isMask = masks.contains(images[index].original.getObjGen());
        lock.unlock();
        return shrink(stored, isMask, options);
    };
    int unknown = 0;
    const auto replace = [&](qsizetype index, const SmallerImage& smaller) {
        unknown += smaller.isOfUnknownKind ? 1 : 0;
        if (smaller.data.isEmpty())
            return Status();
        const std::scoped_lock lock(reading);
        PdfObject copy = images[index].copy;
        spool.fill(copy, smaller.data, smaller.isJpeg ? "/DCTDecode" : "/FlateDecode");
        describeImage(copy, smaller.size, 8);
        return Status();
    };
    if (const Status done = makeInParallel(std::ssize(images), progress, make, replace); !done)
        throw PdfFailure(done.error());
    return unknown;
}

} // namespace

int treatCopiedImages(SourceDocument& source, const BookOptions& options, ImageSpool& spool,
                      Progress& progress) {
    std::vector<CopiedImage> images;
    for (const auto& [original, copy] : source.copier().streams()) {
        if (!isNamed(entryOf(original, "/Subtype"), "/Image"))
            continue;
        images.push_back({original, copy});
        if (!options.keepLocation && holdsJpeg(original))
            leaveOutLocation(images.back(), source.original().file());
    }
    return options.size > 0 ? shrinkImages(images, options, spool, progress) : 0;
}

} // namespace swapgrid
