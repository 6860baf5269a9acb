#include "export/sheet/sheet_painter.h"

#include "faces/badges.h"
#include "pictures/decode.h"

#include <QPainter>

#include <memory>
#include <utility>

namespace swapgrid {

Result<QImage> originalPicture(const QString& path, QSize box, Fit fit) {
    return decodePicture(path, box, fit);
}

SheetPainter::SheetPainter(const ExportLayout& sheet, int first, int end, double scale,
                           PictureSource source)
    : m_sheet(sheet), m_face(faceStyleOf(sheet.board().grid)), m_next(first), m_end(end),
      m_scale(scale), m_source(std::move(source)) {
    m_face.paper = sheet.style().paper;
    m_face.direction = sheet.style().direction;
    // Coloured fringes suit only the screen that they were made for.
    m_face.font.setStyleStrategy(QFont::NoSubpixelAntialias);
    decodeAhead();
}

SheetPainter::~SheetPainter() {
    m_pool.clear();
}

void SheetPainter::paint(QPainter& painter, const QRectF& rect, int slot) {
    const Tile* tile = m_sheet.board().tiles[slot].get();
    if (!tile)
        return;
    if (tile->image.isEmpty()) {
        paintFace(painter, rect, *tile, m_face);
    } else if (const Result<QImage> picture = takePicture(slot)) {
        paintFace(painter, rect, *tile, m_face, *picture);
    } else {
        m_missing.push_back({tile->image, picture.error().message});
        paintFace(painter, rect, *tile, m_face, {}, picture.error().message);
    }
    if (m_sheet.board().grid.numbers) {
        const QRectF badge = numberRect(rect, slot + 1, m_face);
        paintNumber(painter, badge, slot + 1, m_face);
    }
}

void SheetPainter::decodeAhead() {
    constexpr double mostPixelsAhead = 32e6; // 128 MB
    const int mostPictures = 2 * m_pool.maxThreadCount();
    for (; m_next < m_end && std::ssize(m_ahead) < mostPictures && m_pixelsAhead < mostPixelsAhead;
         ++m_next) {
        const Tile* tile = m_sheet.board().tiles[m_next].get();
        if (!tile || tile->image.isEmpty())
            continue;
        const QSize box = m_sheet.pixelRectOf(m_next, m_scale).size().toSize().expandedTo({1, 1});
        const auto task = std::make_shared<std::packaged_task<Result<QImage>()>>(
            [this, tile, box] { return m_source(tile->image, box, m_face.fit); });
        m_ahead.push_back({m_next, 1.0 * box.width() * box.height(), task->get_future()});
        m_pixelsAhead += m_ahead.back().pixels;
        m_pool.start([task] { (*task)(); });
    }
}

Result<QImage> SheetPainter::takePicture(int slot) {
    while (!m_ahead.empty()) {
        Decoding first = std::move(m_ahead.front());
        m_ahead.pop_front();
        first.picture.wait();
        m_pixelsAhead -= first.pixels;
        decodeAhead();
        if (first.slot == slot)
            return first.picture.get();
    }
    return QImage();
}

} // namespace swapgrid
