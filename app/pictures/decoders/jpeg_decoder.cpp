#include "has_exiv2.h"
#include "has_libjpeg.h"
#include "pictures/decoders/decoder.h"
#include "pictures/jpeg_facts.h"

#if SWAPGRID_HAS_LIBJPEG && SWAPGRID_HAS_EXIV2

#include "pictures/decoders/colors.h"
#include "pictures/decoders/display_tags.h"

#include <QColorSpace>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>

// These need <cstdio> before them, and come in this order.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

namespace swapgrid {
namespace {

/// libjpeg, reading from a device. It notes what libjpeg says about the end of the data, which Qt's
/// reader only logs.
class JpegStream {
public:
    explicit JpegStream(const PictureFile& file) : m_device(file.open()) {
        jpeg.err = jpeg_std_error(&m_errors);
        jpeg.client_data = this;
        m_errors.error_exit = [](j_common_ptr common) { std::longjmp(of(common).m_onError, 1); };
        m_errors.emit_message = [](j_common_ptr common, int /*level*/) {
            const int code = common->err->msg_code;
            if (of(common).m_ranOut && (code == JWRN_HIT_MARKER || code == JWRN_MUST_RESYNC))
                of(common).m_lacksPixels = true;
        };
        m_source.init_source = m_source.term_source = [](j_decompress_ptr) {};
        m_source.fill_input_buffer = [](j_decompress_ptr info) -> boolean {
            of(info).refill();
            return TRUE;
        };
        m_source.skip_input_data = [](j_decompress_ptr info, long count) { of(info).skip(count); };
        m_source.resync_to_restart = jpeg_resync_to_restart;
    }
    ~JpegStream() { jpeg_destroy_decompress(&jpeg); }
    Q_DISABLE_COPY_MOVE(JpegStream)

    [[nodiscard]] bool readHeader() {
        return run([this] {
            jpeg_create_decompress(&jpeg);
            jpeg.src = &m_source;
            jpeg_read_header(&jpeg, TRUE);
        });
    }

    /// libjpeg leaves by longjmp() on an error, so `calls` must own nothing that has a destructor.
    template <typename Calls>
    [[nodiscard]] bool run(const Calls& calls) {
        if (setjmp(m_onError) != 0)
            return false;
        calls();
        return true;
    }

    /// Why run() failed.
    [[nodiscard]] Error error() {
        constexpr std::array lacking{JERR_BAD_PRECISION,
                                     JERR_SOF_UNSUPPORTED,
                                     JERR_CONVERSION_NOTIMPL,
                                     JERR_FRACT_SAMPLE_NOTIMPL,
                                     JERR_EMPTY_IMAGE,
                                     JERR_IMAGE_TOO_BIG,
                                     JERR_NOTIMPL,
                                     JERR_NOT_COMPILED};
        if (m_ranOut)
            return damagedPicture();
        std::array<char, JMSG_LENGTH_MAX> text{};
        m_errors.format_message(reinterpret_cast<j_common_ptr>(&jpeg), text.data());
        const QString reason = QString::fromLatin1(text.data());
        return std::ranges::count(lacking, m_errors.msg_code) > 0
                   ? unsupportedKind("jpeg", reason)
                   : errorFromMessage("jpeg", reason);
    }

    /// After the last row: whether the file ended before its picture did. A file that lacks only
    /// its end marker is whole.
    [[nodiscard]] bool wasCutOff() {
        // libjpeg does not warn of missing data in a progressive or arithmetic-coded file.
        if (m_lacksPixels || (m_ranOut && (jpeg.progressive_mode || jpeg.arith_code)))
            return true;
        // A download that broke off may be padded with zeros, which decode without complaint.
        return endsWith(QByteArray(256, '\0')) &&
               (!run([this] { jpeg_finish_decompress(&jpeg); }) || m_ranOut);
    }

    [[nodiscard]] bool endsWith(const QByteArray& bytes) {
        const qint64 position = m_device->pos();
        const bool ends = m_device->size() >= bytes.size() &&
                          m_device->seek(m_device->size() - bytes.size()) &&
                          m_device->read(bytes.size()) == bytes;
        m_device->seek(position);
        return ends;
    }

    jpeg_decompress_struct jpeg{};

private:
    template <typename Info>
    static JpegStream& of(Info* info) {
        return *static_cast<JpegStream*>(info->client_data);
    }

    void refill() {
        qint64 count =
            m_device->read(reinterpret_cast<char*>(m_buffer.data()), std::ssize(m_buffer));
        if (count <= 0) {
            m_ranOut = true;
            m_buffer[0] = 0xff;
            m_buffer[1] = JPEG_EOI;
            count = 2;
        }
        m_source.next_input_byte = m_buffer.data();
        m_source.bytes_in_buffer = count;
    }

    void skip(qint64 count) {
        const qint64 buffered =
            std::clamp<qint64>(count, 0, static_cast<qint64>(m_source.bytes_in_buffer));
        m_source.next_input_byte += buffered;
        m_source.bytes_in_buffer -= buffered;
        if (count > buffered)
            m_device->skip(count - buffered);
    }

    std::unique_ptr<QIODevice> m_device;
    jpeg_error_mgr m_errors{};
    jpeg_source_mgr m_source{};
    std::jmp_buf m_onError{};
    std::array<JOCTET, 65536> m_buffer{};
    bool m_ranOut = false;
    bool m_lacksPixels = false;
};

/// The commonest format has a decoder of its own: it makes thumbnails faster than libvips does.
class JpegDecoder : public Decoder {
public:
    explicit JpegDecoder(const PictureFile& file) : m_file(file), m_stream(file) {}

    Result<Header> readHeader(int page) override {
        if (!m_stream.readHeader())
            return m_stream.error();
        if (page > 1)
            return noSuchPage(page);
        m_tags = readDisplayTags(m_file);
        return atResolution({size(), "jpeg", m_tags.orientation}, dotsPerInch());
    }

    Result<QImage> read(QSize wanted) override {
        jpeg_decompress_struct& jpeg = m_stream.jpeg;
        if (jpeg.num_components > 3)
            return readCmyk(wanted);
        const bool isGrey = jpeg.num_components == 1;
        constexpr J_COLOR_SPACE rgb32 =
            Q_BYTE_ORDER == Q_LITTLE_ENDIAN ? JCS_EXT_BGRA : JCS_EXT_ARGB;
        jpeg.out_color_space = isGrey ? JCS_GRAYSCALE : rgb32;
        jpeg.scale_denom = shrinkFor(wanted);
        if (!m_stream.run([&jpeg] { jpeg_start_decompress(&jpeg); }))
            return m_stream.error();
        QImage image(static_cast<int>(jpeg.output_width), static_cast<int>(jpeg.output_height),
                     isGrey ? QImage::Format_Grayscale8 : QImage::Format_RGB32);
        if (image.isNull())
            return image;
        const bool isRead = m_stream.run([&] {
            while (jpeg.output_scanline < jpeg.output_height) {
                JSAMPROW row = image.scanLine(static_cast<int>(jpeg.output_scanline));
                jpeg_read_scanlines(&jpeg, &row, 1);
            }
        });
        if (!isRead)
            return m_stream.error();
        if (m_stream.wasCutOff())
            return damagedPicture();
        return withProfile(std::move(image), m_tags.profile);
    }

    Preview readPreview(QSize needed) override {
        // Ignore the preview of a truncated file, since an intact preview would hide the damage.
        if (m_tags.preview.isEmpty() || m_stream.jpeg.num_components != 3 || !hasEndMarker())
            return {};
        JpegDecoder preview({{}, m_tags.preview});
        if (!preview.m_stream.readHeader() || preview.size().width() >= size().width() ||
            !previewServes(preview.size(), size(), needed))
            return {};
        Result<QImage> image = preview.read({});
        if (image)
            image = withProfile(*image, m_tags.profile);
        return image ? Preview{*image, true} : Preview();
    }

    /// libjpeg shrinks as it reads, but keeps all the coefficients of a progressive file.
    [[nodiscard]] qint64 memoryNeeded(QSize wanted) const override {
        const qint64 whole = pixelsIn(size()) * 4;
        const qint64 shrink = shrinkFor(wanted);
        return whole / (shrink * shrink) + (m_stream.jpeg.progressive_mode ? whole : 0);
    }

    bool looksTheSameEverywhere() override {
        return m_stream.jpeg.num_components <= 3 &&
               m_stream.jpeg.X_density == m_stream.jpeg.Y_density && hasEndMarker() &&
               (m_tags.profile.isEmpty() ||
                QColorSpace::fromIccProfile(m_tags.profile).description().startsWith(u"sRGB"));
    }

    [[nodiscard]] JpegFacts facts() const {
        const jpeg_decompress_struct& jpeg = m_stream.jpeg;
        return {.size = size(),
                .components = jpeg.num_components,
                .isInverted = jpeg.num_components == 4 && jpeg.saw_Adobe_marker,
                .isArithmetic = jpeg.arith_code != 0,
                .orientation = m_tags.orientation,
                .profile = m_tags.profile};
    }

private:
    [[nodiscard]] QSize size() const {
        return {static_cast<int>(m_stream.jpeg.image_width),
                static_cast<int>(m_stream.jpeg.image_height)};
    }

    [[nodiscard]] bool hasEndMarker() { return m_stream.endsWith("\xff\xd9"); }

    [[nodiscard]] int shrinkFor(QSize wanted) const {
        int shrink = wanted.isEmpty() ? 1 : 8;
        while (shrink > 1 && (size().width() < wanted.width() * shrink ||
                              size().height() < wanted.height() * shrink))
            shrink /= 2;
        return shrink;
    }

    [[nodiscard]] QSizeF dotsPerInch() const {
        enum Unit { None, Inch, Centimetre };
        const jpeg_decompress_struct& jpeg = m_stream.jpeg;
        if (jpeg.density_unit == None)
            return {m_tags.dotsPerInch, m_tags.dotsPerInch};
        return QSizeF(jpeg.X_density, jpeg.Y_density) *
               (jpeg.density_unit == Centimetre ? 2.54 : 1);
    }

    Result<QImage> readCmyk(QSize wanted) {
        std::unique_ptr<Decoder> decoder = makeVipsDecoder(m_file);
        if (!decoder)
            decoder = makeQtDecoder(m_file);
        const Result<Header> header = decoder->readHeader(1);
        return header ? decoder->read(wanted) : header.error();
    }

    PictureFile m_file;
    JpegStream m_stream;
    DisplayTags m_tags;
};

} // namespace

std::unique_ptr<Decoder> makeJpegDecoder(const PictureFile& file) {
    return std::make_unique<JpegDecoder>(file);
}

Result<JpegFacts> readJpegFacts(const QByteArray& jpeg) {
    JpegDecoder decoder({{}, jpeg});
    if (const Result<Decoder::Header> header = decoder.readHeader(1); !header)
        return header.error();
    return decoder.facts();
}

} // namespace swapgrid

#else

namespace swapgrid {

std::unique_ptr<Decoder> makeJpegDecoder(const PictureFile& /*file*/) {
    return nullptr;
}

Result<JpegFacts> readJpegFacts(const QByteArray& /*jpeg*/) {
    return missingLibrary("jpeg", SWAPGRID_HAS_LIBJPEG ? "Exiv2" : "libjpeg");
}

} // namespace swapgrid

#endif
