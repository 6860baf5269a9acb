#include "has_libraw.h"
#include "pictures/decoders/decoder.h"

#if SWAPGRID_HAS_LIBRAW

#include "pictures/decoders/display_tags.h"

#include <QColorSpace>

#include <libraw/libraw.h>

#include <array>

namespace swapgrid {
namespace {

/// A camera's RAW file. The JPEG that the camera embedded shows the photo as the photographer saw
/// it, and decodes far faster. So the sensor's data is developed only if that JPEG is too small.
class RawDecoder : public Decoder {
public:
    explicit RawDecoder(PictureFile file) : m_file(std::move(file)) {
        // LibRaw would print its complaints about damaged data.
        m_raw->set_dataerror_handler(nullptr, nullptr);
    }

    Result<Header> readHeader(int page) override {
        if (page > 1)
            return noSuchPage(page);
        const int status = open();
        if (status != LIBRAW_SUCCESS) {
            // A camera that is newer than LibRaw still has a preview that Exiv2 can find.
            useAsPreview(readLargestPreview(m_file));
            m_size = m_previewSize;
            if (m_size.isEmpty())
                return errorOf(status);
            return Header{m_size, "raw", readDisplayTags(m_file).orientation};
        }

        constexpr std::array orientationOfFlip{1, 2, 4, 3, 5, 8, 6, 7};
        const libraw_data_t& data = m_raw->imgdata;
        const int orientation = orientationOfFlip.at(data.sizes.flip & 7);
        m_isAdobeRgb = data.color.ExifColorSpace == LIBRAW_COLORSPACE_AdobeRGB;
        if (m_raw->unpack_thumb() == LIBRAW_SUCCESS &&
            data.thumbnail.tformat == LIBRAW_THUMBNAIL_JPEG)
            useAsPreview({data.thumbnail.thumb, static_cast<qsizetype>(data.thumbnail.tlength)});
        m_size = {data.sizes.width, data.sizes.height};
        // A full-size preview lacks only the sensor's margins, or what the photographer cropped.
        if (m_previewSize.width() * 10 >= m_size.width() * 9)
            m_size = m_previewSize;
        return Header{m_size, "raw", orientation};
    }

    Result<QImage> read(QSize wanted) override {
        const QSize needed = wanted.isEmpty() ? m_size : wanted;
        if (QImage preview = readPreview(needed).image; !preview.isNull())
            return preview;
        Result<QImage> developed = develop(needed);
        if (developed || m_previewSize.isEmpty() || !previewServes(m_previewSize, m_size, {}))
            return developed;
        // LibRaw knows the camera but not this compression. A soft picture is better than none.
        QImage preview = readPreview({}).image;
        return preview.isNull() ? developed : preview;
    }

    Preview readPreview(QSize needed) override {
        if (m_previewSize.isEmpty() || !previewServes(m_previewSize, m_size, needed))
            return {};
        const Result<std::unique_ptr<Decoder>> decoder = makeDecoder(m_preview);
        Result<QImage> image = damagedPicture();
        if (decoder && (*decoder)->readHeader(1))
            image = (*decoder)->read(needed);
        if (!image)
            return {};
        if (m_isAdobeRgb && !image->colorSpace().isValid())
            image->setColorSpace(QColorSpace::AdobeRgb);
        return {*image};
    }

    [[nodiscard]] qint64 memoryNeeded(QSize wanted) const override {
        return previewServes(m_previewSize, m_size, wanted) ? pixelsIn(wanted) * 8
                                                            : pixelsIn(m_size) * 14;
    }

private:
    static Error errorOf(int status) {
        return status == LIBRAW_IO_ERROR
                   ? damagedPicture()
                   : errorFromMessage("raw", QString::fromLatin1(LibRaw::strerror(status)));
    }

    int open() {
        if (m_file.bytes)
            return m_raw->open_buffer(m_file.bytes->data(), m_file.bytes->size());
        return m_raw->open_file(QFile::encodeName(m_file.path).constData());
    }

    /// The preview is stored the same way up as the sensor's data, whatever its own tags say.
    void useAsPreview(const QByteArray& bytes) {
        m_preview = {{}, bytes};
        if (const QByteArray format = formatOf(m_preview); format != "jpeg" && format != "tiff")
            return;
        if (const Result<std::unique_ptr<Decoder>> decoder = makeDecoder(m_preview)) {
            if (const Result<Header> header = (*decoder)->readHeader(1))
                m_previewSize = header->size;
        }
    }

    Result<QImage> develop(QSize needed) {
        libraw_output_params_t& options = m_raw->imgdata.params;
        options.use_camera_wb = 1;
        options.user_flip = 0;
        options.half_size = needed.width() * 2 <= m_size.width();
        // The curve of sRGB.
        options.gamm[0] = 1 / 2.4;
        options.gamm[1] = 12.92;
        int status = m_raw->unpack();
        if (status == LIBRAW_SUCCESS)
            status = m_raw->dcraw_process();
        if (status != LIBRAW_SUCCESS)
            return errorOf(status);
        int width = 0;
        int height = 0;
        int colors = 0;
        int bits = 0;
        m_raw->get_mem_image_format(&width, &height, &colors, &bits);
        if (colors != 1 && colors != 3)
            return errorOf(LIBRAW_NOT_IMPLEMENTED);
        QImage image(width, height,
                     colors == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888);
        if (!image.isNull())
            m_raw->copy_mem_image(image.bits(), static_cast<int>(image.bytesPerLine()), 0);
        return image;
    }

    PictureFile m_file;
    std::unique_ptr<LibRaw> m_raw = std::make_unique<LibRaw>();
    QSize m_size;
    PictureFile m_preview;
    QSize m_previewSize{0, 0};
    bool m_isAdobeRgb = false;
};

} // namespace

std::unique_ptr<Decoder> makeRawDecoder(const PictureFile& file) {
    return std::make_unique<RawDecoder>(file);
}

} // namespace swapgrid

#else

namespace swapgrid {

std::unique_ptr<Decoder> makeRawDecoder(const PictureFile& /*file*/) {
    return nullptr;
}

} // namespace swapgrid

#endif
