#include "pictures/decoders/vips_decoder.h"

#include "has_libvips.h"
#include "pictures/decoders/colors.h"
#include "pictures/decoders/decoder.h"
#include "pictures/documents.h"

#include <QCoreApplication>
#include <QDir>
#include <QPluginLoader>

namespace swapgrid {
namespace {

Result<VipsInterface*> loadVipsPlugin() {
    // The build tree and an installation both keep it here: see vips/CMakeLists.txt.
    const QString path = QDir::cleanPath(QCoreApplication::applicationDirPath() +
                                         QStringLiteral("/../lib/swapgrid/plugins/swapgrid_vips"));
    QPluginLoader loader(path);
    if (auto* plugin = qobject_cast<VipsInterface*>(loader.instance()))
        return plugin;
    return Error{QObject::tr("Install SwapGrid again. Its plugin %1 cannot be loaded: %2")
                     .arg(QDir::toNativeSeparators(path), loader.errorString())};
}

const Result<VipsInterface*>& vipsPlugin() {
    static const Result<VipsInterface*> plugin = loadVipsPlugin();
    return plugin;
}

/// TIFF and JPEG XL, and the CMYK pictures that the JPEG decoder passes on.
class VipsDecoder : public Decoder {
public:
    explicit VipsDecoder(const PictureFile& file) : m_file(file), m_format(formatOf(file)) {}

    Result<int> pageCount() override {
        if (const Result<int> first = Decoder::pageCount(); !first)
            return first.error();
        return m_pageCount > maxDocumentPages ? Result<int>(tooManyPages()) : m_pageCount;
    }

    Result<Header> readHeader(int page) override {
        Status status = open(0);
        if (status)
            status = turnToPage(page);
        if (!status)
            return status.error();
        return atResolution({m_picture.size, m_format, m_picture.orientation},
                            m_picture.dotsPerInch);
    }

    Result<QImage> read(QSize wanted) override {
        Result<QImage> image = m_picture.read(wanted, m_tiffPage);
        if (!image)
            return errorFromMessage(m_format, image.error().message);
        return withProfile(std::move(*image), m_picture.profile);
    }

    [[nodiscard]] qint64 memoryNeeded(QSize /*wanted*/) const override {
        return pixelsIn(m_picture.size) * (m_picture.isDeep ? 8 : 4);
    }

private:
    Status open(int directory) {
        if (!vipsPlugin())
            return vipsPlugin().error();
        Result<VipsPicture> picture = (*vipsPlugin())->open(m_file, m_format, directory);
        if (!picture)
            return errorFromMessage(m_format, picture.error().message);
        m_picture = std::move(*picture);
        return {};
    }

    Status turnToPage(int page) {
        if (m_format != "tiff")
            return page > 1 ? Status(noSuchPage(page)) : Status();
        const std::vector<TiffPage> pages = readTiffPages(m_file);
        m_pageCount = pages.empty() ? m_picture.picturesInFile : static_cast<int>(pages.size());
        if (page > m_pageCount)
            return noSuchPage(page);
        const TiffPage found = pages.empty() ? TiffPage{page - 1} : pages[page - 1];
        m_tiffPage = found;
        return found.directory > 0 ? open(found.directory) : Status();
    }

    PictureFile m_file;
    QByteArray m_format;
    VipsPicture m_picture;
    std::optional<TiffPage> m_tiffPage;
    int m_pageCount = 1;
};

} // namespace

std::unique_ptr<Decoder> makeVipsDecoder(const PictureFile& file) {
    if (!SWAPGRID_HAS_LIBVIPS)
        return nullptr;
    return std::make_unique<VipsDecoder>(file);
}

Result<QImage> convertedByVips(const QImage& image, const QByteArray& profile) {
    if (!SWAPGRID_HAS_LIBVIPS)
        return image;
    if (!vipsPlugin())
        return vipsPlugin().error();
    const Result<QImage> converted = (*vipsPlugin())->convertToSrgb(image, profile);
    return converted ? *converted : image;
}

Result<QRect> findInsideOfBorder(const QImage& image, Border border) {
    if (!vipsPlugin())
        return vipsPlugin().error();
    const Result<QRect> inside = (*vipsPlugin())->findInsideOfBorder(image, border);
    return inside ? *inside : QRect();
}

} // namespace swapgrid
