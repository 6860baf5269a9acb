#include "pictures/decoders/heif_decoder.h"

#include "has_libheif.h"
#include "pictures/decoders/decoder.h"

#if SWAPGRID_HAS_LIBHEIF

#include "pictures/decode.h"
#include "pictures/decoders/colors.h"

#include <QColorSpace>
#include <QtEndian>

#include <libheif/heif.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <vector>

namespace swapgrid {
namespace {

using HeifHandle = std::unique_ptr<heif_image_handle, decltype(&heif_image_handle_release)>;

bool succeeded(const heif_error& error) {
    return error.code == heif_error_Ok;
}

/// libheif's reason, with the remedy where there is one.
Error heifError(const heif_error& error, const QByteArray& format) {
    constexpr uint32_t readsIos18 = 0x01120000; // version 1.18
    const QString reason = QString::fromUtf8(error.message);
    if (error.subcode == heif_suberror_Unsupported_codec ||
        error.code == heif_error_Plugin_loading_error) {
        return {QObject::tr("No decoder for %1 (%2). Install %3")
                    .arg(QString::fromLatin1(format.toUpper()), reason,
                         format == "avif" ? QStringLiteral("libheif-plugin-dav1d")
                                          : QStringLiteral("libheif-plugin-libde265"))};
    }
    if (error.code != heif_error_Invalid_input)
        return errorFromMessage(format, reason);
    if (error.subcode >= heif_suberror_End_of_data && error.subcode <= heif_suberror_No_iprp_box)
        return damagedPicture();
    const bool isAboutReferences = error.subcode == heif_suberror_Unspecified ||
                                   error.subcode == heif_suberror_Nonexisting_item_referenced;
    if (!isAboutReferences || heif_get_version_number() >= readsIos18)
        return errorFromMessage(format, reason);
    return {QObject::tr("Needs libheif 1.18 or later, as photos from iOS 18 do; %1 says: %2")
                .arg(QString::fromLatin1(heif_get_version()), reason)};
}

QSize sizeOf(const HeifHandle& handle) {
    return {heif_image_handle_get_width(handle.get()), heif_image_handle_get_height(handle.get())};
}

/// The PQ transfer function of HDR pictures (SMPTE ST 2084), tone-mapped for an SDR screen.
QList<uint16_t> toneMappedPq() {
    constexpr int steps = 1024;
    constexpr double paperWhite = 203.0 / 10'000;
    constexpr double knee = 0.6;
    QList<uint16_t> table;
    for (int step = 0; step < steps; ++step) {
        const double root = std::pow(step / (steps - 1.0), 1 / 78.84375);
        const double ratio = std::max(root - 0.8359375, 0.0) / (18.8515625 - 18.6875 * root);
        double light = std::pow(ratio, 1 / 0.1593017578125) / paperWhite;
        if (light > knee)
            light = knee + (1 - knee) * (light - knee) / (light + 1 - 2 * knee);
        table.append(static_cast<uint16_t>(std::lround(light * 65535)));
    }
    return table;
}

/// The colour space from a file's nclx code points, which it may have in place of an ICC profile.
QColorSpace numberedColorSpace(const HeifHandle& handle) {
    heif_color_profile_nclx* found = nullptr;
    if (!succeeded(heif_image_handle_get_nclx_color_profile(handle.get(), &found)))
        return {};
    const heif_color_profile_nclx nclx = *found;
    heif_nclx_color_profile_free(found);

    QColorSpace space(QColorSpace::SRgb);
    if (nclx.color_primaries == heif_color_primaries_SMPTE_EG_432_1)
        space.setPrimaries(QColorSpace::Primaries::DciP3D65);
    else if (nclx.color_primaries == heif_color_primaries_ITU_R_BT_2020_2_and_2100_0)
        space.setPrimaries({0.3127, 0.3290}, {0.708, 0.292}, {0.170, 0.797}, {0.131, 0.046});
    if (nclx.transfer_characteristics == heif_transfer_characteristic_linear)
        space.setTransferFunction(QColorSpace::TransferFunction::Linear);
    else if (nclx.transfer_characteristics == heif_transfer_characteristic_ITU_R_BT_2100_0_PQ)
        space.setTransferFunction(toneMappedPq());
    return space;
}

/// libheif gives 10 or 12 bits in each 16-bit sample, but all 16 in an alpha channel that it adds.
void stretchTo16Bits(QImage& image, int bits) {
    const quint32 full = (1U << bits) - 1;
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<quint16*>(image.scanLine(y));
        std::transform(row, row + qsizetype{image.width()} * 4, row, [full](quint32 sample) {
            return static_cast<quint16>(std::min(sample, full) * 65535 / full);
        });
    }
}

/// The image comes upright, because libheif applies the file's own transformations. Exif's
/// orientation only repeats them, and must not be applied again.
Result<QImage> decodeHeif(const HeifHandle& handle, const QByteArray& fileFormat, bool keepsDepth) {
    const int bits = heif_image_handle_get_luma_bits_per_pixel(handle.get());
    const bool isDeep = keepsDepth && bits > 8;
    const bool hasAlpha = heif_image_handle_has_alpha_channel(handle.get()) != 0;
    heif_chroma chroma = hasAlpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB;
    QImage::Format format = hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888;
    if (isDeep) {
        chroma = Q_BYTE_ORDER == Q_LITTLE_ENDIAN ? heif_chroma_interleaved_RRGGBBAA_LE
                                                 : heif_chroma_interleaved_RRGGBBAA_BE;
        format = hasAlpha ? QImage::Format_RGBA64 : QImage::Format_RGBX64;
    }
    if (hasAlpha && heif_image_handle_is_premultiplied_alpha(handle.get()))
        format =
            isDeep ? QImage::Format_RGBA64_Premultiplied : QImage::Format_RGBA8888_Premultiplied;

    const std::unique_ptr<heif_decoding_options, decltype(&heif_decoding_options_free)> options(
        heif_decoding_options_alloc(), heif_decoding_options_free);
    options->convert_hdr_to_8bit = !isDeep;
    heif_image* decoded = nullptr;
    if (const heif_error error =
            heif_decode_image(handle.get(), &decoded, heif_colorspace_RGB, chroma, options.get());
        !succeeded(error))
        return heifError(error, fileFormat);
    int stride = 0;
    uchar* pixels = heif_image_get_plane(decoded, heif_channel_interleaved, &stride);
    QImage image(
        pixels, heif_image_get_primary_width(decoded), heif_image_get_primary_height(decoded),
        stride, format, [](void* owner) { heif_image_release(static_cast<heif_image*>(owner)); },
        decoded);
    if (isDeep)
        stretchTo16Bits(image, bits);
    return image;
}

/// HEIC and AVIF.
class HeifDecoder : public Decoder {
public:
    explicit HeifDecoder(PictureFile file) : m_file(std::move(file)), m_format(formatOf(m_file)) {
        static std::once_flag once;
        std::call_once(once, [] { heif_init(nullptr); });
        m_context.reset(heif_context_alloc());
    }

    Result<Header> readHeader(int page) override {
        const heif_error opened =
            m_file.bytes
                ? heif_context_read_from_memory_without_copy(
                      m_context.get(), m_file.bytes->constData(), m_file.bytes->size(), nullptr)
                : heif_context_read_from_file(m_context.get(),
                                              QFile::encodeName(m_file.path).constData(), nullptr);
        if (!succeeded(opened))
            return heifError(opened, m_format);
        heif_image_handle* primary = nullptr;
        if (const heif_error error =
                heif_context_get_primary_image_handle(m_context.get(), &primary);
            !succeeded(error))
            return heifError(error, m_format);
        m_primary.reset(primary);
        if (page > 1)
            return noSuchPage(page);
        m_size = sizeOf(m_primary);
        if (mayMisstateSize()) {
            const Result<QImage> image = decodeHeif(m_primary, m_format, false);
            if (!image)
                return image.error();
            m_decoded = *image;
            m_size = m_decoded.size();
        }
        return Header{m_size, m_format};
    }

    Result<QImage> read(QSize wanted) override {
        return inOwnColors(m_decoded.isNull() || wanted.isEmpty()
                               ? decodeHeif(m_primary, m_format, wanted.isEmpty())
                               : m_decoded);
    }

    Preview readPreview(QSize needed) override {
        std::vector<heif_item_id> ids(heif_image_handle_get_number_of_thumbnails(m_primary.get()));
        heif_image_handle_get_list_of_thumbnail_IDs(m_primary.get(), ids.data(),
                                                    static_cast<int>(ids.size()));
        for (const heif_item_id id : ids) {
            heif_image_handle* found = nullptr;
            if (!succeeded(heif_image_handle_get_thumbnail(m_primary.get(), id, &found)))
                continue;
            const HeifHandle preview(found, heif_image_handle_release);
            if (!previewServes(sizeOf(preview), m_size, needed) ||
                pixelsIn(sizeOf(preview)) >= pixelsIn(m_size))
                continue;
            if (const Result<QImage> image = inOwnColors(decodeHeif(preview, m_format, false)))
                return {*image};
        }
        return {};
    }

    [[nodiscard]] qint64 memoryNeeded(QSize /*wanted*/) const override {
        return pixelsIn(m_size) * 5;
    }

    [[nodiscard]] QByteArray exif() const {
        heif_item_id id = 0;
        if (heif_image_handle_get_list_of_metadata_block_IDs(m_primary.get(), "Exif", &id, 1) < 1)
            return {};
        QByteArray block(
            static_cast<qsizetype>(heif_image_handle_get_metadata_size(m_primary.get(), id)), '\0');
        if (block.size() < 4 ||
            !succeeded(heif_image_handle_get_metadata(m_primary.get(), id, block.data())))
            return {};
        // The first four bytes say how many more come before the TIFF header.
        return block.mid(qsizetype{4} + qFromBigEndian<quint32>(block.constData()));
    }

private:
    /// Whether libheif's size may be wrong. Version 1.15 ignores a quarter turn or a crop that the
    /// file lists before the size, though it decodes the picture correctly. It has no function that
    /// reports either, so this searches the file's first bytes.
    [[nodiscard]] bool mayMisstateSize() const {
        const QSize coded(heif_image_handle_get_ispe_width(m_primary.get()),
                          heif_image_handle_get_ispe_height(m_primary.get()));
        if (pixelsIn(m_size) > maxPicturePixels)
            return false;
        const bool seemsTurned =
            (coded.width() > coded.height()) != (m_size.width() > m_size.height());
        const bool seemsCropped = pixelsIn(coded) != pixelsIn(m_size);
        // Each pattern starts with the last byte of the box's length. That for "irot" ends in the
        // angle.
        const QByteArray head = m_file.open()->read(8192);
        return (!seemsTurned && (head.contains("\tirot\1") || head.contains("\tirot\3"))) ||
               (!seemsCropped && head.contains("(clap"));
    }

    Result<QImage> inOwnColors(Result<QImage> image) const {
        if (!image)
            return image;
        QByteArray profile(
            static_cast<qsizetype>(heif_image_handle_get_raw_color_profile_size(m_primary.get())),
            '\0');
        if (!profile.isEmpty() &&
            succeeded(heif_image_handle_get_raw_color_profile(m_primary.get(), profile.data())))
            return withProfile(std::move(*image), profile);
        image->setColorSpace(numberedColorSpace(m_primary));
        return image;
    }

    PictureFile m_file;
    QByteArray m_format;
    std::unique_ptr<heif_context, decltype(&heif_context_free)> m_context{nullptr,
                                                                          heif_context_free};
    HeifHandle m_primary{nullptr, heif_image_handle_release};
    QSize m_size;
    QImage m_decoded; // only if that was needed to learn the size
};

} // namespace

std::unique_ptr<Decoder> makeHeifDecoder(const PictureFile& file) {
    return std::make_unique<HeifDecoder>(file);
}

QByteArray readHeifExif(const PictureFile& file) {
    HeifDecoder decoder(file);
    return decoder.readHeader(1) ? decoder.exif() : QByteArray();
}

} // namespace swapgrid

#else

namespace swapgrid {

std::unique_ptr<Decoder> makeHeifDecoder(const PictureFile& /*file*/) {
    return nullptr;
}

QByteArray readHeifExif(const PictureFile& /*file*/) {
    return {};
}

} // namespace swapgrid

#endif
