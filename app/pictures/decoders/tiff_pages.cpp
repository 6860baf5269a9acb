#include "pictures/decoders/tiff_pages.h"

#include "has_libtiff.h"
#include "pictures/decoders/old_page_numbers.h"

#if SWAPGRID_HAS_LIBTIFF

#include "pictures/documents.h"

#include <tiffio.h>

#include <algorithm>
#include <cstdio>
#include <span>

namespace swapgrid {
namespace {

using TiffFile = std::unique_ptr<TIFF, decltype(&TIFFClose)>;

QIODevice& deviceOf(thandle_t handle) {
    return *static_cast<QIODevice*>(handle);
}

TiffFile openTiff(QIODevice& device) {
    const auto read = [](thandle_t file, void* data, tmsize_t size) -> tmsize_t {
        return deviceOf(file).read(static_cast<char*>(data), size);
    };
    const auto write = [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; };
    const auto seek = [](thandle_t file, toff_t offset, int whence) -> toff_t {
        auto place = static_cast<qint64>(offset);
        if (whence != SEEK_SET)
            place += whence == SEEK_CUR ? deviceOf(file).pos() : deviceOf(file).size();
        const bool isInside = place >= 0 && place <= deviceOf(file).size();
        return isInside && deviceOf(file).seek(place) ? place : -1;
    };
    const auto close = [](thandle_t) { return 0; };
    const auto size = [](thandle_t file) -> toff_t { return deviceOf(file).size(); };
    // "O" leaves the lists of strips unread.
    return {TIFFClientOpen("TIFF", "rO", &device, read, write, seek, close, size, nullptr, nullptr),
            TIFFClose};
}

TiffPage currentPage(TIFF* tiff) {
    uint16_t count = 0;
    const uint16_t* first = nullptr;
    TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &first);
    const std::span extras(first, count);
    TiffPage page{static_cast<int>(TIFFCurrentDirectory(tiff)), TIFFCurrentDirOffset(tiff), count};
    const auto alpha =
        std::ranges::find_if(extras, [](uint16_t use) { return use != EXTRASAMPLE_UNSPECIFIED; });
    if (alpha != extras.end())
        page.alphaChannel = static_cast<int>(alpha - extras.begin());
    return page;
}

} // namespace

std::vector<TiffPage> readTiffPages(const PictureFile& file) {
    const std::unique_ptr<QIODevice> device = file.open();
    const TiffFile tiff = openTiff(*device);
    std::vector<TiffPage> pages;
    std::vector<TiffPage> others;
    for (bool hasMore = tiff != nullptr; hasMore && std::ssize(pages) <= maxDocumentPages;
         hasMore = TIFFReadDirectory(tiff.get()) != 0) {
        uint32_t kind = 0;
        TIFFGetField(tiff.get(), TIFFTAG_SUBFILETYPE, &kind);
        const bool isPage = (kind & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0;
        (isPage ? pages : others).push_back(currentPage(tiff.get()));
    }
    // Some scanners mark every page as a thumbnail.
    return pages.empty() ? others : pages;
}

} // namespace swapgrid

#else

std::vector<swapgrid::TiffPage> swapgrid::readTiffPages(const PictureFile& /*file*/) {
    return {};
}

#endif

std::vector<int> swapgrid::renumberedTiffPages(const QString& file) {
    std::vector<int> pages;
    int number = 0;
    for (const TiffPage& page : readTiffPages({file}))
        pages.resize(page.directory + 1, ++number);
    return pages;
}
