#pragma once

#include <QByteArray>
#include <QIODevice>

#include <optional>

// What Qt's JPEG decoder does not tell.
namespace swapgrid {

/// What an EXIF block begins with.
inline constexpr QByteArrayView exifName("Exif\0\0", 6);

struct JpegHeader {
    QByteArray exif;    ///< from "Exif\0\0" on; may be empty
    QByteArray profile; ///< ICC; may be empty
    bool progressive = false;
    int components = 0;
    qint64 dataStart = 0; ///< where the pixels begin in the file
};

/// Nothing if the file is no JPEG or ends before its pixels. Reads only the header.
[[nodiscard]] std::optional<JpegHeader> readJpegHeader(QIODevice& file);
/// Whether the last bytes are the end marker. A whole file may also have other data after it.
[[nodiscard]] bool endsAsJpeg(QIODevice& file);
/// Whether part of the picture is missing, which Qt would fill with grey and call a success.
[[nodiscard]] bool isCutOff(const JpegHeader& header, const QByteArray& file);

} // namespace swapgrid
