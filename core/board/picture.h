#pragma once

#include <QHashFunctions>
#include <QRectF>
#include <QString>

#include <optional>

namespace swapgrid {

/// A picture file, or one page of a document.
struct Picture {
    /// An absolute path with forward slashes, or a Qt resource (":/…").
    QString file;
    /// From 1 for a page of a PDF, a TIFF or a CBZ; 0 for a file that is one picture.
    int page = 0;

    bool operator==(const Picture&) const = default;
};

[[nodiscard]] inline size_t qHash(const Picture& picture, size_t seed = 0) {
    return qHashMulti(seed, picture.file, picture.page);
}

/// Parts and points of a picture are given in fractions of its width and height, from 0 to 1.
inline constexpr QRectF uncropped(0, 0, 1, 1);

/// A picture as a tile shows it: turned upright by its own orientation, cropped, and then rotated.
struct EditedPicture {
    Picture picture = {};
    /// 0, 90, 180 or 270 degrees clockwise.
    int rotate = 0;
    QRectF crop = uncropped;

    [[nodiscard]] bool isCropped() const { return crop != uncropped; }
    /// For a painter that does the rotating itself.
    [[nodiscard]] EditedPicture unrotated() const { return {picture, 0, crop}; }
    /// From the size of the upright picture to the size shown.
    [[nodiscard]] QSize shownSize(QSize upright) const;

    bool operator==(const EditedPicture&) const = default;
};

[[nodiscard]] inline size_t qHash(const EditedPicture& edited, size_t seed = 0) {
    return qHashMulti(seed, edited.picture, edited.rotate);
}

/// The size after a rotation by a multiple of 90 degrees, or before it.
[[nodiscard]] constexpr QSize rotatedSize(QSize size, int degrees) {
    return degrees % 180 == 0 ? size : size.transposed();
}
/// Where a part lies once its picture is rotated clockwise. Negative degrees undo a rotation.
[[nodiscard]] QRectF rotatedPart(const QRectF& part, int degrees);
/// The pixels that a part covers: always at least one, unless `size` is empty.
[[nodiscard]] QRect pixelsOfPart(const QRectF& part, QSize size);
/// Converts `inner` from fractions of the part `outer` to fractions of the whole picture.
[[nodiscard]] QRectF partOfPart(const QRectF& inner, const QRectF& outer);
/// Clips the part to its picture and rounds it to the five decimals that files keep. Nothing if it
/// is then empty.
[[nodiscard]] std::optional<QRectF> tidyCrop(const QRectF& part);
[[nodiscard]] QPointF tidyFocus(QPointF point);
/// The largest part of a picture that has the shape of `frame`, with `focus` as near its centre as
/// the picture's edges allow.
[[nodiscard]] QRectF coveringPart(QSizeF picture, QSizeF frame, QPointF focus = {0.5, 0.5});

} // namespace swapgrid
