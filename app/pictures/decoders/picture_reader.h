#pragma once

#include "board/picture.h"
#include "pictures/decode.h"
#include "pictures/decoders/decoder.h"

#include <memory>

namespace swapgrid {

/// An open picture. It does the steps that all formats share: the limits, turning upright,
/// cropping, scaling and converting to sRGB. All its sizes are those of the upright, cropped
/// picture.
class PictureReader {
public:
    /// Reads the header.
    static Result<PictureReader> open(const Picture& picture, const QRectF& crop = uncropped);

    [[nodiscard]] QSize size() const;
    /// Of the whole picture.
    [[nodiscard]] PictureInfo info() const;
    /// The size that decodePicture() gives for that box.
    [[nodiscard]] QSize sizeFor(QSize box, Fit fit) const;

    Result<QImage> read(QSize wanted);
    /// Of `wanted` pixels, or fewer down to `needed`. The image is null if no preview will do.
    [[nodiscard]] Decoder::Preview readPreview(QSize wanted, QSize needed);
    Result<QImage> readLossless();

    [[nodiscard]] bool looksTheSameEverywhere() { return m_decoder->looksTheSameEverywhere(); }

private:
    PictureReader(std::unique_ptr<Decoder> decoder, Decoder::Header header, const QRectF& crop);

    /// From a stored size to the upright one, or back.
    [[nodiscard]] QSize turned(QSize size) const;
    /// The size of the whole picture at which its cropped part has that size.
    [[nodiscard]] QSize wholeSizeFor(QSize part) const;
    [[nodiscard]] QImage cropped(QImage stored) const;
    [[nodiscard]] QImage upright(const QImage& stored) const;
    [[nodiscard]] QImage finished(QImage stored, QSize wanted) const;

    std::unique_ptr<Decoder> m_decoder;
    Decoder::Header m_header;
    QRectF m_crop;
};

/// Clockwise, keeping the colour space, which Qt 6.4 loses.
[[nodiscard]] QImage rotatedImage(const QImage& image, int degrees);

} // namespace swapgrid
