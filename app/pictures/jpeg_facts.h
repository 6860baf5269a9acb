#pragma once

#include "base/result.h"

#include <QByteArray>
#include <QRect>

#include <optional>

namespace swapgrid {

/// What it takes to put a JPEG into another file without decoding it.
struct JpegFacts {
    QSize size = {}; ///< as stored, before `orientation`
    int components = 0;
    /// CMYK as Photoshop stores it, where 255 is no ink.
    bool isInverted = false;
    /// Arithmetic coding, which a PDF cannot hold.
    bool isArithmetic = false;
    int orientation = 1;
    /// ICC: the file's own, or Adobe RGB for a camera's mark of it; or empty.
    QByteArray profile = {};
};

/// Reads only the header. Fails for anything but an 8-bit JPEG, and in a build without libjpeg or
/// Exiv2.
Result<JpegFacts> readJpegFacts(const QByteArray& jpeg);

/// The `wanted` stored pixels as a JPEG with the same coefficients, with `profile`, and no other
/// metadata. Its edges move to those of the JPEG's blocks, outwards only over bare paper. Nothing
/// if that would move one by over 2% of the part's side, or if the JPEG is damaged.
[[nodiscard]] std::optional<QByteArray> cutJpeg(const QByteArray& jpeg, const QRect& wanted,
                                                const QByteArray& profile);

} // namespace swapgrid
