#include "pictures/decoders/vips_decoder.h"

#include "has_libvips.h"
#include "pictures/decoders/decoder.h"

#if SWAPGRID_HAS_LIBVIPS

#include "pictures/decode.h"
#include "pictures/decoders/colors.h"
#include "pictures/decoders/tiff_pages.h"
#include "pictures/documents.h"

#include <QColorSpace>
#include <QPainter>

#include <vips/vips8>

#include <algorithm>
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
        // With several threads on one picture, libvips before 8.15.5 can lose an error and return
        // pixels that it never wrote. Our own workers take a picture each.
        vips_concurrency_set(1);
    });
}

/// Runs work that calls libvips, which throws its errors.
template <typename T, typename Work>
Result<T> withVips(const QByteArray& format, const Work& work) {
    startVips();
    try {
        return work();
    } catch (const vips::VError& error) {
        const QString message = QString::fromUtf8(error.what());
        vips_error_clear();
        return errorFromMessage(format, message);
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

VImage bandsOf(const VImage& image, int first, int count = 1) {
    return image.extract_band(first, VImage::option()->set("n", count));
}

/// Floating-point grey or RGB in 8 bits, for colours without alpha. Values up to 1 or a little more
/// are linear light; measurements, which run higher, are spread from black to their highest.
VImage fromFloatingPoint(VImage colors) {
    constexpr double brightestLight = 2;
    if (colors.bands() == 1) {
        colors = colors.copy_memory();
        if (const double highest = colors.max(); highest > brightestLight)
            return (colors * (255 / std::max(highest, 255.0))).cast(VIPS_FORMAT_UCHAR);
    }
    const VImage rgb = colors.bands() == 1 ? VImage::bandjoin({colors, colors, colors}) : colors;
    return rgb.copy(VImage::option()->set("interpretation", VIPS_INTERPRETATION_scRGB))
        .colourspace(VIPS_INTERPRETATION_sRGB);
}

/// Keeps the page's colours and alpha, and drops other channels, which libvips would take for
/// alpha.
VImage withoutOtherChannels(const VImage& image, const TiffPage& page) {
    const int count = image.bands() - page.extraChannels;
    const bool isFloatingPoint =
        vips_band_format_isfloat(image.format()) != 0 &&
        (count == 1 || image.interpretation() == VIPS_INTERPRETATION_scRGB);
    if (count < 1 || (page.extraChannels == 0 && !isFloatingPoint))
        return image;
    VImage colors = bandsOf(image, 0, count);
    // Copy to memory: colours and alpha are read separately, and a sequential source is read once.
    if (isFloatingPoint && page.alphaChannel) {
        const VImage whole = image.copy_memory();
        return fromFloatingPoint(bandsOf(whole, 0, count))
            .bandjoin((bandsOf(whole, count + *page.alphaChannel) * 255).cast(VIPS_FORMAT_UCHAR));
    }
    if (isFloatingPoint)
        return fromFloatingPoint(colors);
    return page.alphaChannel ? colors.bandjoin(bandsOf(image, count + *page.alphaChannel)) : colors;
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
        image = bandsOf(image, 0, 4);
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

/// TIFF and JPEG XL, and the CMYK pictures that the JPEG decoder passes on.
class VipsDecoder : public Decoder {
public:
    explicit VipsDecoder(const PictureFile& file) : m_file(file), m_format(formatOf(file)) {}

    Result<int> pageCount() override {
        if (const Result<int> first = Decoder::pageCount(); !first)
            return first.error();
        return m_pageCount > maxDocumentPages ? Result<int>(tooManyPages()) : m_pageCount;
    }

    Result<Header> readHeader(int page) override {
        return withVips<Header>(m_format, [this, page]() -> Result<Header> {
            constexpr double millimetresPerInch = 25.4;
            m_image = load(0);
            const std::vector<TiffPage> pages =
                m_format == "tiff" ? readTiffPages(m_file) : std::vector<TiffPage>();
            m_pageCount = pages.empty() ? vips_image_get_n_pages(m_image.get_image())
                                        : static_cast<int>(pages.size());
            if (m_format != "tiff")
                m_pageCount = 1;
            if (page > m_pageCount)
                return noSuchPage(page);
            m_page = pages.empty() ? TiffPage{page - 1} : pages[page - 1];
            if (m_page.directory > 0)
                m_image = load(m_page.directory);
            return atResolution({{m_image.width(), m_image.height()},
                                 m_format,
                                 vips_image_get_orientation(m_image.get_image())},
                                QSizeF(m_image.xres(), m_image.yres()) * millimetresPerInch);
        });
    }

    Result<QImage> read(QSize wanted) override {
        return withVips<QImage>(m_format, [this, wanted] {
            // libvips dithers when it converts its packed form of Lab.
            VImage image = m_image.coding() == VIPS_CODING_LABQ ? m_image.LabQ2Lab() : m_image;
            if (m_format == "tiff")
                image = withoutOtherChannels(image, m_page);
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
        return pixelsIn({m_image.width(), m_image.height()}) *
               (m_image.format() == VIPS_FORMAT_UCHAR ? 4 : 8);
    }

private:
    [[nodiscard]] VImage load(int directory) const {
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
        if (directory > 0)
            options->set("page", directory);
        // Naming the loader keeps a damaged file from being offered to all the others.
        VImage::call(QByteArray(m_format + "load_source").constData(), options);
        return image;
    }

    PictureFile m_file;
    QByteArray m_format;
    VImage m_image;
    TiffPage m_page;
    int m_pageCount = 1;
};

} // namespace

std::unique_ptr<Decoder> makeVipsDecoder(const PictureFile& file) {
    return std::make_unique<VipsDecoder>(file);
}

QImage convertedByVips(const QImage& image, const QByteArray& profile) {
    QImage pixels = image.convertToFormat(QImage::Format_RGBA8888);
    const Result<QImage> converted = withVips<QImage>({}, [&] {
        VImage source =
            VImage::new_from_memory(pixels.bits(), pixels.sizeInBytes(), pixels.width(),
                                    pixels.height(), 4, VIPS_FORMAT_UCHAR)
                .copy(VImage::option()->set("interpretation", VIPS_INTERPRETATION_sRGB));
        vips_image_set_blob_copy(source.get_image(), VIPS_META_ICC_NAME, profile.constData(),
                                 profile.size());
        source = convertedByProfile(source);
        return toQImage(image.hasAlphaChannel() ? source : bandsOf(source, 0, 3));
    });
    return converted ? *converted : image;
}

QRect findInsideOfBorder(const QImage& image, Border border) {
    // A scanner's black is a dark grey, and paper is not quite white.
    constexpr double furthestFromBlack = 56;
    constexpr double furthestFromWhite = 28;
    const bool isBlack = border == Border::Black;
    QImage pixels(image.size(), QImage::Format_RGBX8888);
    pixels.fill(Qt::white);
    QPainter(&pixels).drawImage(0, 0, image);
    const Result<QRect> inside = withVips<QRect>({}, [&] {
        const VImage colors =
            bandsOf(VImage::new_from_memory(pixels.bits(), pixels.sizeInBytes(), pixels.width(),
                                            pixels.height(), 4, VIPS_FORMAT_UCHAR),
                    0, 3);
        // find_trim() ignores specks, so thicken the ink first, or a thin stroke would count as
        // one.
        const VImage content = isBlack ? (colors > furthestFromBlack).bandor()
                                       : (colors < 255 - furthestFromWhite).bandor().rank(3, 3, 8);
        int top = 0;
        int width = 0;
        int height = 0;
        const int left = content.find_trim(
            &top, &width, &height, VImage::option()->set("background", std::vector<double>{0}));
        return QRect(left, top, width, height);
    });
    return inside ? *inside : QRect();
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

QRect findInsideOfBorder(const QImage& /*image*/, Border /*border*/) {
    return {};
}

} // namespace swapgrid

#endif
