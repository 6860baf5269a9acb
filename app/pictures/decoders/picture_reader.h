#pragma once

#include "board/picture.h"
#include "pictures/decode.h"
#include "pictures/decoders/decoder.h"

#include <memory>

namespace swapgrid {

/// An open picture. It does the steps that all formats share: the limits, turning upright, scaling
/// and converting to sRGB. All its sizes are those of the upright picture.
class PictureReader {
public:
    /// Reads the header.
    static Result<PictureReader> open(const Picture& picture);

    [[nodiscard]] QSize size() const;
    [[nodiscard]] PictureInfo info() const;
    /// The size that decodePicture() gives for that box.
    [[nodiscard]] QSize sizeFor(QSize box, Fit fit) const;

    Result<QImage> read(QSize wanted);
    /// Of `wanted` pixels, or fewer down to `needed`. The image is null if no preview will do.
    [[nodiscard]] Decoder::Preview readPreview(QSize wanted, QSize needed);
    Result<QImage> readLossless();

    [[nodiscard]] bool looksTheSameEverywhere() { return m_decoder->looksTheSameEverywhere(); }

private:
    PictureReader(std::unique_ptr<Decoder> decoder, Decoder::Header header);

    /// From a stored size to the upright one, or back.
    [[nodiscard]] QSize turned(QSize size) const;
    [[nodiscard]] QImage upright(const QImage& stored) const;
    [[nodiscard]] QImage finished(QImage stored, QSize wanted) const;

    std::unique_ptr<Decoder> m_decoder;
    Decoder::Header m_header;
};

} // namespace swapgrid
