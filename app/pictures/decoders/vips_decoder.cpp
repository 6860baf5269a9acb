#include "pictures/decoders/vips_decoder.h"

#include "has_libvips.h"
#include "pictures/decoders/decoder.h"

#if SWAPGRID_HAS_LIBVIPS

#include "pictures/decode.h"
#include "pictures/decoders/colors.h"
#include "pictures/decoders/display_tags.h"
#include "pictures/documents.h"

#include <QColorSpace>

#include <vips/vips8>

#include <algorithm>
#include <cmath>
#include <mutex>

namespace swapgrid {
namespace {

using vips::VImage;

/// libvips loads its modules as it starts, which is slow, so that waits until a picture needs it.
void startVips() {
    static std::once_flag once;
    std::call_once(once, [] {
        g_log_set_handler(
            "VIPS", G_LOG_LEVEL_WARNING, [](const char*, GLogLevelFlags, const char*, void*) {},
            nullptr);
        vips_init("swapgrid");
        // Its cache would keep files open, and answer with a picture that has since been edited.
        vips_cache_set_max(0);
    });
}

/// Runs work that calls libvips, which throws its errors.
template <typename T, typename Work>
Result<T> withVips(const Work& work) {
    startVips();
    try {
        return work();
    } catch (const vips::VError&) {
        vips_error_clear();
        return damagedPicture();
    }
}

bool isGreyOrRgb(const VImage& image) {
    const VipsInterpretation kind = image.interpretation();
    if (image.format() == VIPS_FORMAT_USHORT)
        return kind == VIPS_INTERPRETATION_RGB16 || kind == VIPS_INTERPRETATION_GREY16;
    return image.format() == VIPS_FORMAT_UCHAR &&
           (kind == VIPS_INTERPRETATION_sRGB || kind == VIPS_INTERPRETATION_B_W);
}

/// By the image's own profile. CMYK without one is taken to be for an ordinary press.
VImage convertedByProfile(const VImage& image) {
    vips::VOption* options =
        VImage::option()->set("embedded", true)->set("intent", VIPS_INTENT_PERCEPTUAL);
    if (image.interpretation() == VIPS_INTERPRETATION_CMYK)
        options->set("input_profile", "cmyk");
    return image.icc_transform("srgb", options);
}

/// Computes the pixels. Lab and floating point become sRGB; grey and RGB keep their depth.
QImage toQImage(VImage image) {
    if (!isGreyOrRgb(image))
        image = image.colourspace(VIPS_INTERPRETATION_sRGB).cast(VIPS_FORMAT_UCHAR);
    const bool isDeep = image.format() == VIPS_FORMAT_USHORT;
    if (image.bands() == 2)
        image = image.colourspace(isDeep ? VIPS_INTERPRETATION_RGB16 : VIPS_INTERPRETATION_sRGB);

    QImage::Format format = isDeep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888;
    if (image.bands() == 1) {
        format = isDeep ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8;
    } else if (image.bands() == 3) {
        format = isDeep ? QImage::Format_RGBX64 : QImage::Format_RGBX8888;
        image = image.bandjoin(isDeep ? 65535 : 255);
    } else {
        image = image.extract_band(0, VImage::option()->set("n", 4));
    }
    QImage result(image.width(), image.height(), format);
    if (result.isNull())
        return result;
    // A QImage's rows are padded to four bytes, which only grey rows can need.
    const int paddedWidth = static_cast<int>(result.bytesPerLine() * 8 / result.depth());
    const VImage padded = image.embed(0, 0, paddedWidth, image.height());
    padded.write(VImage::new_from_memory(result.bits(), result.sizeInBytes(), paddedWidth,
                                         image.height(), image.bands(), image.format()));
    return result;
}

QByteArray profileOf(const VImage& image) {
    if (image.get_typeof(VIPS_META_ICC_NAME) == 0)
        return {};
    size_t size = 0;
    const void* data = image.get_blob(VIPS_META_ICC_NAME, &size);
    return {static_cast<const char*>(data), static_cast<qsizetype>(size)};
}

/// TIFF and JPEG XL, and the kinds of JPEG and PNG that their own decoders pass on.
class VipsDecoder : public Decoder {
public:
    explicit VipsDecoder(const PictureFile& file) : m_file(file), m_format(formatOf(file)) {}

    Result<int> pageCount() override {
        Result<int> first = Decoder::pageCount();
        if (!first || m_format != "tiff")
            return first;
        return withVips<int>([this]() -> Result<int> {
            const int count = vips_image_get_n_pages(m_image.get_image());
            if (count > maxDocumentPages)
                return tooManyPages();
            return count > 1 && holdsOnlySmallerVersions(count) ? 1 : count;
        });
    }

    Result<Header> readHeader(int page) override {
        return withVips<Header>([this, page]() -> Result<Header> {
            m_image = load(1);
            if (page > (m_format == "tiff" ? vips_image_get_n_pages(m_image.get_image()) : 1))
                return noSuchPage(page);
            if (page > 1)
                m_image = load(page);
            measure();
            return Header{m_size, m_format, vips_image_get_orientation(m_image.get_image())};
        });
    }

    Result<QImage> read(QSize wanted) override {
        return withVips<QImage>([this, wanted] {
            // libvips dithers when it converts its packed form of Lab.
            VImage image = m_image.coding() == VIPS_CODING_LABQ ? m_image.LabQ2Lab() : m_image;
            if (image.interpretation() == VIPS_INTERPRETATION_CMYK) {
                // A profile is slow to apply, so most of the shrinking comes first.
                const int shrink = wanted.isEmpty() ? 1
                                                    : std::min(image.width() / wanted.width(),
                                                               image.height() / wanted.height()) /
                                                          2;
                image = convertedByProfile(shrink > 1 ? image.shrink(shrink, shrink) : image);
            }
            if (!wanted.isEmpty() && wanted.width() * 2 < image.width()) {
                image = image.thumbnail_image(wanted.width(), VImage::option()
                                                                  ->set("height", wanted.height())
                                                                  ->set("size", VIPS_SIZE_FORCE)
                                                                  ->set("no_rotate", true));
            }
            return withProfile(toQImage(image),
                               isGreyOrRgb(m_image) ? profileOf(m_image) : QByteArray());
        });
    }

    [[nodiscard]] qint64 memoryNeeded(QSize /*wanted*/) const override {
        return pixelsIn(m_size) * (m_image.format() == VIPS_FORMAT_UCHAR ? 4 : 8);
    }

    QSizeF points() override { return pointsAt(m_size, m_dotsPerInch); }

private:
    [[nodiscard]] VImage load(int page) const {
        const vips::VSource source =
            m_file.bytes
                ? vips::VSource::new_from_memory(m_file.bytes->constData(), m_file.bytes->size())
                : vips::VSource::new_from_file(QFile::encodeName(m_file.path).constData());
        VImage image;
        vips::VOption* options = VImage::option()
                                     ->set("source", source)
                                     ->set("out", &image)
                                     ->set("access", VIPS_ACCESS_SEQUENTIAL)
                                     ->set("fail_on", VIPS_FAIL_ON_TRUNCATED);
        if (page > 1)
            options->set("page", page - 1);
        // Naming the loader keeps a damaged file from being offered to all the others.
        VImage::call(QByteArray(m_format + "load_source").constData(), options);
        return image;
    }

    /// A fax's pixels are twice as tall as they are wide, so its size is stretched to square ones.
    void measure() {
        constexpr double millimetresPerInch = 25.4;
        constexpr double mostStretch = 4;
        m_size = {m_image.width(), m_image.height()};
        const double ratio = m_image.xres() / m_image.yres();
        double dotsPerMillimetre = m_image.xres();
        if (m_format == "tiff" && ratio <= mostStretch && ratio >= 1 / mostStretch &&
            pixelsIn(m_size) < maxPicturePixels) {
            dotsPerMillimetre = std::max(m_image.xres(), m_image.yres());
            m_size = {qRound(m_size.width() / std::min(ratio, 1.0)),
                      qRound(m_size.height() * std::max(ratio, 1.0))};
        }
        // For a PNG that states none, libvips makes up 72 to the inch, but rounded down.
        if (m_format == "png" && qRound(dotsPerMillimetre * 1000) == 2834)
            return;
        // A PNG counts whole dots to the metre, so its 300 to the inch come back as 299.9994.
        m_dotsPerInch = std::round(dotsPerMillimetre * millimetresPerInch * 10) / 10;
    }

    /// Whether the further pictures of a TIFF are a thumbnail or a pyramid, and not pages.
    [[nodiscard]] bool holdsOnlySmallerVersions(int count) const {
        return readDisplayTags(m_file).hasReducedPicture &&
               (count == 2 || load(3).width() < load(2).width());
    }

    PictureFile m_file;
    QByteArray m_format;
    VImage m_image;
    QSize m_size;
    double m_dotsPerInch = 0;
};

} // namespace

std::unique_ptr<Decoder> makeVipsDecoder(const PictureFile& file) {
    return std::make_unique<VipsDecoder>(file);
}

QImage convertedByVips(const QImage& image, const QByteArray& profile) {
    QImage pixels = image.convertToFormat(QImage::Format_RGBA8888);
    const Result<QImage> converted = withVips<QImage>([&] {
        VImage source =
            VImage::new_from_memory(pixels.bits(), pixels.sizeInBytes(), pixels.width(),
                                    pixels.height(), 4, VIPS_FORMAT_UCHAR)
                .copy(VImage::option()->set("interpretation", VIPS_INTERPRETATION_sRGB));
        vips_image_set_blob_copy(source.get_image(), VIPS_META_ICC_NAME, profile.constData(),
                                 profile.size());
        source = convertedByProfile(source);
        return toQImage(image.hasAlphaChannel()
                            ? source
                            : source.extract_band(0, VImage::option()->set("n", 3)));
    });
    return converted ? *converted : image;
}

} // namespace swapgrid

#else

namespace swapgrid {

std::unique_ptr<Decoder> makeVipsDecoder(const PictureFile& /*file*/) {
    return nullptr;
}

QImage convertedByVips(const QImage& image, const QByteArray& /*profile*/) {
    return image;
}

} // namespace swapgrid

#endif
