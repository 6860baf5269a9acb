#pragma once

#include "base/result.h"
#include "pictures/decoders/picture_file.h"

#include <QImage>
#include <QSize>

#include <memory>

namespace swapgrid {

/// Reads one file with one library. Sizes and images are as stored: PictureReader turns, scales and
/// converts them, in the same way for every format.
class Decoder {
public:
    struct Header {
        QSize size = {};
        /// As PictureInfo::format.
        QByteArray format = {};
        /// As Exif numbers it.
        int orientation = 1;
        /// For a drawing, the size to draw it at when none is asked for.
        QSize naturalSize = {};
        /// The size on paper, if the file states one.
        QSizeF points = {};
    };

    struct Preview {
        QImage image = {};
        /// Editors are known to change this format's picture and leave its preview as it was.
        bool mayBeStale = false;
    };

    Decoder() = default;
    virtual ~Decoder() = default;
    Q_DISABLE_COPY_MOVE(Decoder)

    /// Needs no readHeader() before it.
    virtual Result<int> pageCount();

    /// Chooses the page, from 1, that the functions below read.
    virtual Result<Header> readHeader(int page) = 0;
    /// At least `wanted` pixels, with their colour space. An empty size asks for all the stored
    /// pixels at their full depth.
    virtual Result<QImage> read(QSize wanted) = 0;
    /// The embedded preview, if it has the picture's shape and at least `needed` pixels.
    virtual Preview readPreview(QSize /*needed*/) { return {}; }
    /// About how many bytes read() holds at its peak.
    [[nodiscard]] virtual qint64 memoryNeeded(QSize wanted) const = 0;
    /// Whether any program would show the picture as we do, so that its thumbnails can be trusted.
    virtual bool looksTheSameEverywhere() { return false; }
};

/// Checks that the file can be read. A resource comes back with its bytes.
Result<PictureFile> findPictureFile(const QString& path);
[[nodiscard]] QByteArray formatOf(const PictureFile& file);
/// The decoder for the file's format; fails if this build has none.
Result<std::unique_ptr<Decoder>> makeDecoder(const PictureFile& file);

// Each gives null in a build without its library.
[[nodiscard]] std::unique_ptr<Decoder> makeComicDecoder(const PictureFile& file);
[[nodiscard]] std::unique_ptr<Decoder> makeHeifDecoder(const PictureFile& file);
[[nodiscard]] std::unique_ptr<Decoder> makeJpegDecoder(const PictureFile& file);
[[nodiscard]] std::unique_ptr<Decoder> makePdfDecoder(const PictureFile& file);
[[nodiscard]] std::unique_ptr<Decoder> makeQtDecoder(const PictureFile& file);
[[nodiscard]] std::unique_ptr<Decoder> makeRawDecoder(const PictureFile& file);
[[nodiscard]] std::unique_ptr<Decoder> makeVipsDecoder(const PictureFile& file);

// What the decoders share.

/// Only for a file that is known to be broken. For other failures, pass on the library's reason.
[[nodiscard]] Error damagedPicture();
/// The file is sound, but uses a part of its format that the library lacks.
[[nodiscard]] Error unsupportedKind(const QByteArray& format, const QString& reason);
/// damagedPicture() or unsupportedKind() if the library's message tells which; otherwise the
/// message.
[[nodiscard]] Error errorFromMessage(const QByteArray& format, const QString& message);
[[nodiscard]] Error noSuchPage(int page);
[[nodiscard]] Error tooManyPages();
[[nodiscard]] Error tooManyPixels();
[[nodiscard]] Error missingLibrary(const QByteArray& format, const char* library);

[[nodiscard]] qint64 pixelsIn(QSize size);
/// Whether a preview has the shape of the picture, and no fewer pixels than are needed. Cameras pad
/// a preview of another shape with black bars.
[[nodiscard]] bool previewServes(QSize preview, QSize picture, QSize needed);
/// The header with its size on paper, and with pixels that are not square, as a fax's, stretched
/// until they are. A resolution that is too low to be real gives only the pixels' shape.
[[nodiscard]] Decoder::Header atResolution(Decoder::Header header, QSizeF dotsPerInch);

} // namespace swapgrid
