#pragma once

#include "base/result.h"
#include "board/picture.h"

#include <QByteArray>
#include <QSize>
#include <QSizeF>

namespace swapgrid {

/// A picture in a form that PDF holds without loss.
struct PictureSamples {
    QSize size = {};    ///< as stored, before `orientation`
    QSizeF points = {}; ///< upright
    int orientation = 1;
    int components = 3; ///< grey, RGB or CMYK
    int bits = 8;
    bool isInverted = false; ///< as Adobe's programs write CMYK
    QByteArray profile = {}; ///< ICC
    /// The data is the picture's own JPEG, which is not loaded until it is written.
    bool isJpeg = false;
    /// Otherwise: rows in PNG's filtering, deflated. There is no alpha for an opaque picture.
    QByteArray color = {};
    QByteArray alpha = {};
};

/// Safe on any thread. An error is a short reason without the path.
Result<PictureSamples> samplesOf(const Picture& picture);

} // namespace swapgrid
