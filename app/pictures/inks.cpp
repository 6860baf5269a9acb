#include "pictures/inks.h"

#ifdef SWAPGRID_HAS_LITTLE_CMS

#include <QFile>

#include <algorithm>
#include <bit>
#include <csetjmp>
#include <cstdio>
#include <memory>
#include <span>
#include <vector>

#include <jpeglib.h>
#include <tiffio.h>

namespace swapgrid {
namespace {

constexpr int inkCount = 4;

/// libjpeg leaves by longjmp on an error, so nothing in here may have a destructor.
bool decompressInks(jpeg_decompress_struct& jpeg, const QByteArray& file, QSize wanted,
                    QImage& inks) {
    if (setjmp(*static_cast<std::jmp_buf*>(jpeg.client_data)) != 0)
        return false;
    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(file.constData()), file.size());
    jpeg_read_header(&jpeg, TRUE);
    jpeg.out_color_space = JCS_CMYK;
    const unsigned spare = std::min(jpeg.image_width / static_cast<unsigned>(wanted.width()),
                                    jpeg.image_height / static_cast<unsigned>(wanted.height()));
    jpeg.scale_num = 1;
    jpeg.scale_denom = std::bit_floor(std::clamp(spare, 1U, 8U));
    jpeg_start_decompress(&jpeg);
    inks = QImage(static_cast<int>(jpeg.output_width), static_cast<int>(jpeg.output_height),
                  inkFormat);
    while (!inks.isNull() && jpeg.output_scanline < jpeg.output_height) {
        JSAMPROW row = inks.scanLine(static_cast<int>(jpeg.output_scanline));
        jpeg_read_scanlines(&jpeg, &row, 1);
        // CMYK files follow Photoshop, which writes 255 for no ink.
        for (JSAMPLE& ink : std::span(row, inks.bytesPerLine()))
            ink = 255 - ink;
    }
    return !inks.isNull();
}

template <typename Value>
Value tiffField(TIFF* tiff, quint32 tag) {
    Value value = 0;
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

/// How a TIFF stores its pixels: in strips or tiles, each with every sample or with just one.
struct TiffBlocks {
    explicit TiffBlocks(TIFF* tiff)
        : isTiled(TIFFIsTiled(tiff) != 0),
          isPlanar(tiffField<quint16>(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE),
          width(tiffField<quint32>(tiff, isTiled ? TIFFTAG_TILEWIDTH : TIFFTAG_IMAGEWIDTH)),
          height(tiffField<quint32>(tiff, isTiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP)),
          sampleBytes(tiffField<quint16>(tiff, TIFFTAG_BITSPERSAMPLE) / 8),
          pixelBytes(sampleBytes *
                     (isPlanar ? 1 : tiffField<quint16>(tiff, TIFFTAG_SAMPLESPERPIXEL))) {}

    bool isTiled;
    bool isPlanar;
    qint64 width;
    qint64 height;
    qint64 sampleBytes;
    qint64 pixelBytes;
};

/// Copies the block whose corner is at `left` and `top`, keeping each sample's high byte.
void copyBlock(const TiffBlocks& blocks, const uchar* block, qint64 left, qint64 top, int plane,
               QImage& inks) {
    const qint64 columns = std::min(blocks.width, inks.width() - left);
    const qint64 rows = std::min(blocks.height, inks.height() - top);
    const qint64 highByte = std::endian::native == std::endian::little ? blocks.sampleBytes - 1 : 0;
    for (qint64 y = 0; y < rows; ++y) {
        const uchar* from = block + y * blocks.width * blocks.pixelBytes + highByte;
        uchar* to = inks.scanLine(static_cast<int>(top + y)) + left * inkCount + plane;
        for (qint64 x = 0; x < columns; ++x, from += blocks.pixelBytes, to += inkCount) {
            for (int ink = 0; ink < (blocks.isPlanar ? 1 : inkCount); ++ink)
                to[ink] = from[ink * blocks.sampleBytes];
        }
    }
}

bool readBlocks(TIFF* tiff, QImage& inks) {
    const TiffBlocks blocks(tiff);
    const tmsize_t bytes = blocks.isTiled ? TIFFTileSize(tiff) : TIFFStripSize(tiff);
    // No honest block is much larger than the whole picture.
    if (bytes <= 0 || bytes > 4 * inks.sizeInBytes() + (16 << 20))
        return false;
    std::vector<uchar> block(bytes);
    const auto read = blocks.isTiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
    quint32 number = 0;
    for (int plane = 0; plane < (blocks.isPlanar ? inkCount : 1); ++plane) {
        for (qint64 top = 0; top < inks.height(); top += blocks.height) {
            for (qint64 left = 0; left < inks.width(); left += blocks.width) {
                if (read(tiff, number++, block.data(), bytes) < 0)
                    return false;
                copyBlock(blocks, block.data(), left, top, plane, inks);
            }
        }
    }
    return true;
}

bool holdsCmyk(TIFF* tiff) {
    const auto bits = tiffField<quint16>(tiff, TIFFTAG_BITSPERSAMPLE);
    return tiffField<quint16>(tiff, TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_SEPARATED &&
           tiffField<quint16>(tiff, TIFFTAG_INKSET) == INKSET_CMYK &&
           tiffField<quint16>(tiff, TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_UINT &&
           tiffField<quint16>(tiff, TIFFTAG_SAMPLESPERPIXEL) >= inkCount &&
           (bits == 8 || bits == 16);
}

} // namespace

QImage readJpegInks(const QByteArray& file, QSize wanted) {
    std::jmp_buf onError;
    jpeg_error_mgr errors{};
    jpeg_decompress_struct jpeg{};
    jpeg.client_data = &onError;
    jpeg.err = jpeg_std_error(&errors);
    errors.output_message = [](j_common_ptr) {};
    errors.error_exit = [](j_common_ptr failed) {
        std::longjmp(*static_cast<std::jmp_buf*>(failed->client_data), 1);
    };
    QImage inks;
    const bool wasRead = decompressInks(jpeg, file, wanted, inks);
    jpeg_destroy_decompress(&jpeg);
    return wasRead ? inks : QImage();
}

TiffInks readTiffInks(const QString& path) {
    // Not mapped ("m"): a mapped file that another program cuts short would end this one.
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(
        TIFFOpen(QFile::encodeName(path).constData(), "rm"), TIFFClose);
    if (!tiff || !holdsCmyk(tiff.get()))
        return {};
    QImage inks(static_cast<int>(tiffField<quint32>(tiff.get(), TIFFTAG_IMAGEWIDTH)),
                static_cast<int>(tiffField<quint32>(tiff.get(), TIFFTAG_IMAGELENGTH)), inkFormat);
    if (inks.isNull() || !readBlocks(tiff.get(), inks))
        return {};
    quint32 size = 0;
    const char* profile = nullptr;
    TIFFGetField(tiff.get(), TIFFTAG_ICCPROFILE, &size, &profile);
    return {std::move(inks), QByteArray(profile, size)};
}

} // namespace swapgrid

#endif
