#pragma once

#include "has_libheif.h"

#include <QByteArray>
#include <QImage>

#if SWAPGRID_HAS_LIBHEIF
#include <libheif/heif.h>
#endif

namespace swapgrid::samples {

struct Heif {
    QImage picture;
    bool isAvif = false;
    /// As Exif numbers it; it is stored as the format's own turn.
    int orientation = 1;
    QImage preview = {};
    QByteArray profile = {};
    QByteArray exif = {};
    /// 8, 10 or 12. A picture with an alpha channel keeps it.
    int bits = 8;
};

#if SWAPGRID_HAS_LIBHEIF

inline heif_image* heifImageOf(const QImage& picture, int bits) {
    const bool hasAlpha = picture.hasAlphaChannel();
    heif_chroma chroma = hasAlpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB;
    if (bits > 8)
        chroma = hasAlpha ? heif_chroma_interleaved_RRGGBBAA_BE : heif_chroma_interleaved_RRGGBB_BE;
    heif_image* image = nullptr;
    heif_image_create(picture.width(), picture.height(), heif_colorspace_RGB, chroma, &image);
    heif_image_add_plane(image, heif_channel_interleaved, picture.width(), picture.height(), bits);
    int stride = 0;
    uint8_t* plane = heif_image_get_plane(image, heif_channel_interleaved, &stride);
    const QImage deep = picture.convertToFormat(QImage::Format_RGBA64);
    for (int y = 0; y < deep.height(); ++y) {
        const auto* from = reinterpret_cast<const quint16*>(deep.constScanLine(y));
        uint8_t* to = plane + qsizetype{y} * stride;
        for (int n = 0; n < deep.width() * 4; ++n) {
            if (n % 4 == 3 && !hasAlpha)
                continue;
            const int sample = from[n] >> (16 - bits);
            if (bits > 8)
                *to++ = static_cast<uint8_t>(sample >> 8);
            *to++ = static_cast<uint8_t>(sample);
        }
    }
    return image;
}

inline heif_image_handle* addHeifPicture(heif_context* context, const QImage& picture,
                                         const Heif& heif) {
    heif_image* image = heifImageOf(picture, heif.bits);
    if (!heif.profile.isEmpty())
        heif_image_set_raw_color_profile(image, "prof", heif.profile.constData(),
                                         heif.profile.size());

    heif_encoder* encoder = nullptr;
    heif_context_get_encoder_for_format(
        context, heif.isAvif ? heif_compression_AV1 : heif_compression_HEVC, &encoder);
    if (!encoder)
        qFatal("libheif has no encoder for this format");
    heif_encoder_set_parameter(encoder, heif.isAvif ? "speed" : "preset",
                               heif.isAvif ? "8" : "ultrafast");
    // libheif 1.15 picks an AV1 profile for deep pictures that allows no other subsampling.
    if (heif.isAvif && heif.bits > 8)
        heif_encoder_set_parameter(encoder, "chroma", "422");
    heif_encoding_options* options = heif_encoding_options_alloc();
    options->image_orientation = static_cast<heif_orientation>(heif.orientation);
    heif_image_handle* handle = nullptr;
    heif_context_encode_image(context, image, encoder, options, &handle);
    heif_encoding_options_free(options);
    heif_encoder_release(encoder);
    heif_image_release(image);
    return handle;
}

inline QByteArray heifOf(const Heif& heif) {
    heif_init(nullptr);
    heif_context* context = heif_context_alloc();
    heif_image_handle* picture = addHeifPicture(context, heif.picture, heif);
    if (!heif.preview.isNull()) {
        heif_image_handle* preview = addHeifPicture(context, heif.preview, heif);
        // Despite its parameters' names, this function takes the preview first.
        heif_context_assign_thumbnail(context, preview, picture);
        heif_image_handle_release(preview);
    }
    if (!heif.exif.isEmpty())
        heif_context_add_exif_metadata(context, picture, heif.exif.constData(),
                                       static_cast<int>(heif.exif.size()));
    QByteArray file;
    heif_writer writer{1, [](heif_context*, const void* data, size_t size, void* target) {
                           static_cast<QByteArray*>(target)->append(static_cast<const char*>(data),
                                                                    static_cast<qsizetype>(size));
                           return heif_error{heif_error_Ok, heif_suberror_Unspecified, ""};
                       }};
    heif_context_write(context, &writer, &file);
    heif_image_handle_release(picture);
    heif_context_free(context);
    return file;
}

#else

/// Without libheif, only the first bytes.
inline QByteArray heifOf(const Heif& heif) {
    return QByteArray::fromHex("00000018") + (heif.isAvif ? "ftypavif" : "ftypheic");
}

#endif

} // namespace swapgrid::samples
