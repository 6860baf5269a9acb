#pragma once

#include "app/pictures/sample_files.h"

namespace swapgrid::samples {

/// A small JPEG that `camera` took at `time` ("10:00:00") on one day.
inline QByteArray photoBy(const QByteArray& camera, const QByteArray& time) {
    TiffWriter tiff;
    const qsizetype exif = tiff.addDirectory({{0x9003, TiffValue::text("2024:06:01 " + time)}});
    tiff.addPage({{0x0110, TiffValue::text(camera)}, {0x8769, TiffValue::longs({exif})}});
    return encoded(flat({16, 16}, Qt::red), "jpg")
        .insert(2, jpegSegment(0xe1, QByteArray("Exif\0\0", 6) + tiff.file()));
}

inline QByteArray blankPdf(int pages) {
    return pdfOf(QList<PdfPage>(pages, {{100, 100}, {}}));
}

} // namespace swapgrid::samples
