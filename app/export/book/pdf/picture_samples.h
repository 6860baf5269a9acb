#pragma once

#include "export/book/book.h"

#include <QByteArray>
#include <QSize>
#include <QSizeF>

namespace swapgrid {

/// A picture in a form that PDF holds.
struct PictureSamples {
    enum class Encoding {
        Deflated, ///< rows in PNG's filtering
        NewJpeg,
        OwnJpeg, ///< the picture's file, which is not loaded until it is written
    };

    QSize size = {};    ///< as stored, before `orientation`
    QSizeF points = {}; ///< upright
    int orientation = 1;
    int components = 3; ///< grey, RGB or CMYK
    int bits = 8;
    bool isInverted = false; ///< as Adobe's programs write CMYK
    QByteArray profile = {}; ///< ICC
    Encoding encoding = Encoding::Deflated;
    QByteArray color = {};
    QByteArray alpha = {}; ///< deflated; empty for an opaque picture
};

/// Without loss, unless `options` ask for a smaller one or the page is a scan in a PDF. The page's
/// rotation is left to the caller. Safe on any thread. An error is a short reason without the path.
Result<PictureSamples> samplesOf(const BookPage& page, const BookOptions& options);

} // namespace swapgrid
