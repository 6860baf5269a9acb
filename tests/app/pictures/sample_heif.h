#pragma once

#include "has_libheif.h"

#include <QByteArray>
#include <QImage>

#if SWAPGRID_HAS_LIBHEIF
#include <libheif/heif.h>
#endif

#include <cstring>

namespace swapgrid::samples {

struct Heif {
    QImage picture;
    bool isAvif = false;
    /// As Exif numbers it; it is stored as the format's own turn.
    int orientation = 1;
    QImage preview = {};
    QByteArray profile = {};
    QByteArray exif = {};
};

#if SWAPGRID_HAS_LIBHEIF

inline heif_image_handle* addHeifPicture(heif_context* context, const QImage& picture,
                                         const Heif& heif) {
    const QImage rgb = picture.convertToFormat(QImage::Format_RGB888);
    heif_image* image = nullptr;
    heif_image_create(rgb.width(), rgb.height(), heif_colorspace_RGB, heif_chroma_interleaved_RGB,
                      &image);
    heif_image_add_plane(image, heif_channel_interleaved, rgb.width(), rgb.height(), 8);
    int stride = 0;
    uint8_t* plane = heif_image_get_plane(image, heif_channel_interleaved, &stride);
    for (int y = 0; y < rgb.height(); ++y)
        std::memcpy(plane + qsizetype{y} * stride, rgb.constScanLine(y),
                    qsizetype{rgb.width()} * 3);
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
