#include "export/sheet/picture_queue.h"

#include "faces/face.h"
#include "pictures/decode.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace swapgrid {
namespace {

/// Whether most pixels repeat their neighbour, as in line art and screenshots and in no photo.
bool isMostlyFlat(const QImage& image) {
    qint64 repeats = 0;
    for (int y = 0; y < image.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 1; x < image.width(); ++x)
            repeats += line[x] == line[x - 1] ? 1 : 0;
    }
    return 2 * repeats > qint64{image.width()} * image.height();
}

bool needsLossless(const PictureInfo& info, const QImage& decoded) {
    constexpr qint64 mostPixelsOfSmall = 1'100'000;
    static const QByteArrayList photoFormats{"jpeg", "heic", "avif", "raw"};
    if (info.isDrawing())
        return true;
    if (photoFormats.contains(info.format))
        return false;
    return qint64{info.size.width()} * info.size.height() <= mostPixelsOfSmall ||
           isMostlyFlat(decoded);
}

} // namespace

Result<SheetPicture> originalPicture(const EditedPicture& picture, QSize box, Fit fit) {
    Result<QImage> image = decodeEdited(picture, box, fit);
    if (!image)
        return image.error();
    return SheetPicture{std::move(*image)};
}

Result<SheetPicture> originalPictureForPdf(const EditedPicture& picture, QSize box, Fit fit) {
    Result<SheetPicture> result = originalPicture(picture, box, fit);
    if (result) {
        const Result<PictureInfo> info = pictureInfo(picture.picture);
        result->isLossless = info && needsLossless(*info, result->image);
    }
    return result;
}

PictureQueue::PictureQueue(const ExportLayout& sheet, int first, int end, double scale,
                           PictureSource source, const Progress& progress)
    : m_sheet(sheet), m_next(first), m_end(end), m_scale(scale), m_source(std::move(source)),
      m_progress(progress) {
    decodeAhead();
}

PictureQueue::~PictureQueue() {
    m_pool.clear();
}

Result<SheetPicture> PictureQueue::take(int slot) {
    while (!m_ahead.empty()) {
        Decoding first = std::move(m_ahead.front());
        m_ahead.pop_front();
        first.picture.wait();
        m_pixelsAhead -= first.pixels;
        decodeAhead();
        if (first.slot == slot)
            return first.picture.get();
    }
    return SheetPicture();
}

void PictureQueue::decodeAhead() {
    constexpr double mostPixelsAhead = 32e6; // 128 MB
    const int mostPictures = 2 * m_pool.maxThreadCount();
    const FaceStyle& style = m_sheet.faceStyle();
    for (; m_next < m_end && std::ssize(m_ahead) < mostPictures && m_pixelsAhead < mostPixelsAhead;
         ++m_next) {
        const Tile* tile = m_sheet.board().tiles[m_next].get();
        if (!tile || tile->isHeading || tile->image.isEmpty())
            continue;
        const QSizeF size = m_sheet.rectOf(m_next).size();
        const QSize box = (pictureBox(size, *tile, style) * m_scale).toSize().expandedTo({1, 1});
        const auto task = std::make_shared<std::packaged_task<Result<SheetPicture>()>>(
            [this, tile, box, fit = style.fit] {
                const CancellableDecoding cancellable(m_progress);
                return m_source(tile->edited().unrotated(), box, fit);
            });
        m_ahead.push_back({m_next, 1.0 * box.width() * box.height(), task->get_future()});
        m_pixelsAhead += m_ahead.back().pixels;
        m_pool.start([task] { (*task)(); });
    }
}

} // namespace swapgrid
