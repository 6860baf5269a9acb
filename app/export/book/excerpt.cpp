#include "export/book/excerpt.h"

#include "base/files.h"
#include "export/book/cbz_book.h"
#include "export/book/pdf_book.h"
#include "has_tiff_writer.h"
#include "pictures/decoders/tiff_pages.h"
#include "pictures/formats.h"

#if SWAPGRID_HAS_TIFF_WRITER
#include <QFile>

#include <tiffio.h>

#include <memory>
#endif

namespace swapgrid {
namespace {

#if SWAPGRID_HAS_TIFF_WRITER

using Tiff = std::unique_ptr<TIFF, decltype(&TIFFClose)>;

Tiff openTiff(QIODevice& device, const QByteArray& mode) {
    const auto read = [](thandle_t handle, void* data, tmsize_t size) -> tmsize_t {
        return static_cast<QIODevice*>(handle)->read(static_cast<char*>(data), size);
    };
    const auto write = [](thandle_t handle, void* data, tmsize_t size) -> tmsize_t {
        return static_cast<QIODevice*>(handle)->write(static_cast<const char*>(data), size);
    };
    const auto seek = [](thandle_t handle, toff_t offset, int whence) -> toff_t {
        auto* file = static_cast<QIODevice*>(handle);
        const qint64 origin = whence == SEEK_END ? file->size() : file->pos();
        const toff_t place = offset + (whence == SEEK_SET ? 0 : origin);
        return file->seek(static_cast<qint64>(place)) ? place : static_cast<toff_t>(-1);
    };
    const auto size = [](thandle_t handle) -> toff_t {
        return static_cast<QIODevice*>(handle)->size();
    };
    const auto quiet = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(
        TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), quiet, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), quiet, nullptr);
    return {TIFFClientOpenExt(
                "", mode.constData(), &device, read, write, seek, [](thandle_t) { return 0; }, size,
                nullptr, nullptr, options.get()),
            TIFFClose};
}

/// Copies those of `tags` that the page has. libtiff passes each as values of the given types.
template <typename... Values>
void copyTiffTags(TIFF* from, TIFF* to, std::initializer_list<quint32> tags) {
    for (const quint32 tag : tags) {
        std::tuple<Values...> values{};
        const auto copy = [&](Values&... value) {
            if (TIFFFindField(from, tag, TIFF_ANY) && TIFFGetField(from, tag, &value...))
                TIFFSetField(to, tag, value...);
        };
        std::apply(copy, values);
    }
}

void copyTiffDescription(TIFF* from, TIFF* to) {
    copyTiffTags<quint16>(from, to,
                          {TIFFTAG_BITSPERSAMPLE, TIFFTAG_SAMPLESPERPIXEL, TIFFTAG_PHOTOMETRIC,
                           TIFFTAG_COMPRESSION, TIFFTAG_PREDICTOR, TIFFTAG_FILLORDER,
                           TIFFTAG_ORIENTATION, TIFFTAG_PLANARCONFIG, TIFFTAG_RESOLUTIONUNIT,
                           TIFFTAG_SAMPLEFORMAT, TIFFTAG_INKSET, TIFFTAG_YCBCRPOSITIONING});
    copyTiffTags<quint32>(from, to,
                          {TIFFTAG_IMAGEWIDTH, TIFFTAG_IMAGELENGTH, TIFFTAG_SUBFILETYPE,
                           TIFFTAG_GROUP3OPTIONS, TIFFTAG_GROUP4OPTIONS});
    if (TIFFIsTiled(from))
        copyTiffTags<quint32>(from, to, {TIFFTAG_TILEWIDTH, TIFFTAG_TILELENGTH});
    else
        copyTiffTags<quint32>(from, to, {TIFFTAG_ROWSPERSTRIP});
    copyTiffTags<float>(from, to, {TIFFTAG_XRESOLUTION, TIFFTAG_YRESOLUTION});
    copyTiffTags<char*>(from, to,
                        {TIFFTAG_ARTIST, TIFFTAG_COPYRIGHT, TIFFTAG_DATETIME, TIFFTAG_MAKE,
                         TIFFTAG_MODEL, TIFFTAG_PAGENAME});
    copyTiffTags<float*>(from, to,
                         {TIFFTAG_REFERENCEBLACKWHITE, TIFFTAG_YCBCRCOEFFICIENTS,
                          TIFFTAG_WHITEPOINT, TIFFTAG_PRIMARYCHROMATICITIES});
    copyTiffTags<quint16, quint16>(from, to, {TIFFTAG_YCBCRSUBSAMPLING});
    copyTiffTags<quint16, quint16*>(from, to, {TIFFTAG_EXTRASAMPLES});
    copyTiffTags<quint16*, quint16*, quint16*>(from, to, {TIFFTAG_COLORMAP});
    copyTiffTags<quint32, void*>(from, to, {TIFFTAG_ICCPROFILE, TIFFTAG_JPEGTABLES});
}

/// Its strips or tiles are copied as they are stored, without being decoded.
Status copyTiffPage(TIFF* from, TIFF* to, qint64 fileSize) {
    quint16 compression = 0;
    if (TIFFGetField(from, TIFFTAG_COMPRESSION, &compression) && compression == COMPRESSION_OJPEG)
        return Error{QObject::tr("A page with old-style JPEG compression cannot be copied")};
    copyTiffDescription(from, to);
    const bool isTiled = TIFFIsTiled(from) != 0;
    const auto read = isTiled ? TIFFReadRawTile : TIFFReadRawStrip;
    const auto write = isTiled ? TIFFWriteRawTile : TIFFWriteRawStrip;
    const Error unwritten{QObject::tr("Only part of it could be written. The disk may be full.")};
    const quint32 count = isTiled ? TIFFNumberOfTiles(from) : TIFFNumberOfStrips(from);
    for (quint32 part = 0; part < count; ++part) {
        const quint64 size = std::min<quint64>(TIFFGetStrileByteCount(from, part), fileSize);
        QByteArray data(static_cast<qsizetype>(size), Qt::Uninitialized);
        if (size > 0 && read(from, part, data.data(), data.size()) != data.size())
            return Error{QObject::tr("Damaged or cut off")};
        if (write(to, part, data.data(), data.size()) != data.size())
            return unwritten;
    }
    return TIFFWriteDirectory(to) ? Status() : unwritten;
}

Status writeTiffExcerpt(const Book& book, QIODevice& device, Progress& progress) {
    QFile file(book.pages.front().picture.file);
    if (!file.open(QIODevice::ReadOnly))
        return fileError(file.fileName(), file.errorString());
    // "c" keeps libtiff from cutting a page of one strip into several.
    const Tiff from = openTiff(file, "rc");
    if (!from)
        return fileError(file.fileName(), QObject::tr("Damaged or cut off"));
    // Samples of 16 bits are stored in the file's byte order.
    const QByteArray mode = QByteArray(TIFFIsBigEndian(from.get()) ? "wb" : "wl") +
                            (TIFFIsBigTIFF(from.get()) ? "8" : "");
    const Tiff to = openTiff(device, mode);
    if (!to)
        return fileError(file.fileName(), device.errorString());
    const std::vector<TiffPage> pages = readTiffPages({file.fileName()});
    progress.start(std::ssize(book.pages));
    for (const BookPage& page : book.pages) {
        if (progress.isCancelled())
            return Progress::cancelled();
        const int number = std::max(1, page.picture.page);
        if (number > std::ssize(pages) ||
            !TIFFSetSubDirectory(from.get(), pages[number - 1].offset))
            return fileError(file.fileName(), QObject::tr("No page %1").arg(number));
        if (const Status copied = copyTiffPage(from.get(), to.get(), file.size()); !copied)
            return pageError(page.picture, copied.error().message);
        progress.advance();
    }
    return {};
}

#else

Status writeTiffExcerpt(const Book& book, QIODevice& /*device*/, Progress& /*progress*/) {
    return fileError(
        book.pages.front().picture.file,
        QObject::tr("This build cannot take pages out of a TIFF, because it lacks libtiff."));
}

#endif

} // namespace

Result<QStringList> writeExcerpt(const QString& file, const QList<int>& pages, QIODevice& device,
                                 Progress& progress) {
    Q_ASSERT(!pages.isEmpty());
    const QByteArray format = formatOfFile(file);
    Book book;
    for (const int page : pages)
        book.pages.push_back({.picture = {file, page}, .format = format});
    if (format == "pdf") {
        const Result<ExportReport> report =
            writePdfBook(book, {.keepLocation = true}, device, progress);
        return report ? Result<QStringList>(report->remarks) : report.error();
    }
    const auto write = format == "cbz" ? writeComicExcerpt : writeTiffExcerpt;
    const Status written = whileUnchanged(book, [&] { return write(book, device, progress); });
    return written ? Result<QStringList>() : written.error();
}

} // namespace swapgrid
