#include "pictures/vips/vips_interface.h"

#include <QObject>
#include <QPainter>

#include <vips/vips8>

#include <algorithm>

namespace swapgrid {
namespace {

using vips::VImage;

/// Runs work that calls libvips, which throws its errors.
template <typename T, typename Work>
Result<T> withVips(const Work& work) {
    try {
        return work();
    } catch (const vips::VError& error) {
        const QString message = QString::fromUtf8(error.what());
        vips_error_clear();
        return Error{message};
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

VImage loadPicture(const PictureFile& file, const QByteArray& format, int directory) {
    const vips::VSource source =
        file.bytes ? vips::VSource::new_from_memory(file.bytes->constData(), file.bytes->size())
                   : vips::VSource::new_from_file(QFile::encodeName(file.path).constData());
    VImage image;
    vips::VOption* options = VImage::option()
                                 ->set("source", source)
                                 ->set("out", &image)
                                 ->set("access", VIPS_ACCESS_SEQUENTIAL)
                                 ->set("fail_on", VIPS_FAIL_ON_TRUNCATED);
    if (directory > 0)
        options->set("page", directory);
    // Naming the loader keeps a damaged file from being offered to all the others.
    VImage::call(QByteArray(format + "load_source").constData(), options);
    return image;
}

QImage readPixels(VImage image, QSize wanted, const std::optional<TiffPage>& page) {
    // libvips dithers when it converts its packed form of Lab.
    if (image.coding() == VIPS_CODING_LABQ)
        image = image.LabQ2Lab();
    if (page)
        image = withoutOtherChannels(image, *page);
    if (image.interpretation() == VIPS_INTERPRETATION_CMYK) {
        // A profile is slow to apply, so most of the shrinking comes first.
        const int shrink =
            wanted.isEmpty()
                ? 1
                : std::min(image.width() / wanted.width(), image.height() / wanted.height()) / 2;
        image = convertedByProfile(shrink > 1 ? image.shrink(shrink, shrink) : image);
    }
    if (!wanted.isEmpty() && wanted.width() * 2 < image.width()) {
        image = image.thumbnail_image(wanted.width(), VImage::option()
                                                          ->set("height", wanted.height())
                                                          ->set("size", VIPS_SIZE_FORCE)
                                                          ->set("no_rotate", true));
    }
    return toQImage(image);
}

/// `pixels` has four bytes a pixel, and must outlive the result.
VImage viewOf(QImage& pixels) {
    return VImage::new_from_memory(pixels.bits(), pixels.sizeInBytes(), pixels.width(),
                                   pixels.height(), 4, VIPS_FORMAT_UCHAR);
}

} // namespace

class VipsPlugin : public QObject, public VipsInterface {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID SWAPGRID_VIPS_INTERFACE)
    Q_INTERFACES(swapgrid::VipsInterface)

public:
    VipsPlugin() {
        g_log_set_handler(
            "VIPS", G_LOG_LEVEL_WARNING, [](const char*, GLogLevelFlags, const char*, void*) {},
            nullptr);
        vips_init("swapgrid");
        // Its cache would keep files open, and answer with a picture that has since been edited.
        vips_cache_set_max(0);
        // With several threads on one picture, libvips before 8.15.5 can lose an error and return
        // pixels that it never wrote. Our own workers take a picture each.
        vips_concurrency_set(1);
    }

    Result<VipsPicture> open(const PictureFile& file, const QByteArray& format,
                             int directory) override {
        return withVips<VipsPicture>([&] {
            constexpr double millimetresPerInch = 25.4;
            const VImage image = loadPicture(file, format, directory);
            const auto read = [image](QSize wanted, const std::optional<TiffPage>& page) {
                return withVips<QImage>([&] { return readPixels(image, wanted, page); });
            };
            return VipsPicture{.size = {image.width(), image.height()},
                               .dotsPerInch =
                                   QSizeF(image.xres(), image.yres()) * millimetresPerInch,
                               .orientation = vips_image_get_orientation(image.get_image()),
                               .picturesInFile = vips_image_get_n_pages(image.get_image()),
                               .isDeep = image.format() != VIPS_FORMAT_UCHAR,
                               .profile = isGreyOrRgb(image) ? profileOf(image) : QByteArray(),
                               .read = read};
        });
    }

    Result<QImage> convertToSrgb(const QImage& image, const QByteArray& profile) override {
        QImage pixels = image.convertToFormat(QImage::Format_RGBA8888);
        return withVips<QImage>([&] {
            VImage source = viewOf(pixels).copy(
                VImage::option()->set("interpretation", VIPS_INTERPRETATION_sRGB));
            vips_image_set_blob_copy(source.get_image(), VIPS_META_ICC_NAME, profile.constData(),
                                     profile.size());
            source = convertedByProfile(source);
            return toQImage(image.hasAlphaChannel() ? source : bandsOf(source, 0, 3));
        });
    }

    Result<QRect> findInsideOfBorder(const QImage& image, Border border) override {
        // A scanner's black is a dark grey, and paper is not quite white.
        constexpr double furthestFromBlack = 56;
        constexpr double furthestFromWhite = 28;
        QImage pixels(image.size(), QImage::Format_RGBX8888);
        pixels.fill(Qt::white);
        QPainter(&pixels).drawImage(0, 0, image);
        return withVips<QRect>([&] {
            const VImage colors = bandsOf(viewOf(pixels), 0, 3);
            // find_trim() ignores specks, so thicken the ink first, or a thin stroke would count as
            // one.
            const VImage content = border == Border::Black
                                       ? (colors > furthestFromBlack).bandor()
                                       : (colors < 255 - furthestFromWhite).bandor().rank(3, 3, 8);
            int top = 0;
            int width = 0;
            int height = 0;
            const int left = content.find_trim(
                &top, &width, &height, VImage::option()->set("background", std::vector<double>{0}));
            return QRect(left, top, width, height);
        });
    }
};

} // namespace swapgrid

#include "vips_plugin.moc"
