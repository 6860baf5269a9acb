#include "pictures/decoders/colors.h"

#include "pictures/decoders/vips_decoder.h"

#include <QColorSpace>

namespace swapgrid {

Result<QImage> withProfile(QImage image, const QByteArray& profile) {
    if (profile.isEmpty() || image.isNull())
        return image;
    const QColorSpace space = QColorSpace::fromIccProfile(profile);
    if (!space.isValid())
        return convertedByVips(image, profile);
    image.setColorSpace(space);
    return image;
}

QImage inSrgb(QImage image) {
    const bool alpha = image.hasAlphaChannel();
    const auto format = alpha ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32;
    if (image.colorSpace().isValid() && image.colorSpace() != QColorSpace::SRgb) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (QImage converted = image.convertedToColorSpace(QColorSpace::SRgb, format);
            !converted.isNull())
            image = std::move(converted);
#else
        // Deep pictures keep their depth until the curve is applied, or shadows would band.
        const bool deep = image.depth() > 32 || image.format() == QImage::Format_Grayscale16;
        image.convertTo(deep ? QImage::Format_RGBA64 : format);
        image.convertToColorSpace(QColorSpace::SRgb);
#endif
    }
    image.convertTo(format);
    image.setColorSpace(QColorSpace::SRgb);
    return image;
}

} // namespace swapgrid
