#include "editor/viewer/picture_canvas.h"

#include "faces/face.h"

#include <QPainter>

#include <utility>

namespace swapgrid {

PictureCanvas::PictureCanvas(const GridSettings& grid, Thumbnails* pictures, QWidget* parent)
    : QWidget(parent), m_grid(grid), m_pictures(pictures) {
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    pictures->setMemoryLimit(Thumbnails::defaultMemoryLimit / 2);
    connect(pictures, &Thumbnails::changed, this, [this](const QString& path) {
        if (m_tile && m_tile->image == path)
            update();
    });
}

PictureCanvas::~PictureCanvas() {
    if (m_pictures)
        m_pictures->deleteWhenIdle();
}

void PictureCanvas::present(TilePtr tile, const std::vector<TilePtr>& neighbours) {
    m_tile = std::move(tile);
    m_neighbours.clear();
    for (const TilePtr& neighbour : neighbours) {
        if (neighbour && !neighbour->image.isEmpty())
            m_neighbours.append(neighbour->image);
    }
    QSet<QString> paths(m_neighbours.begin(), m_neighbours.end());
    if (m_tile && !m_tile->image.isEmpty())
        paths.insert(m_tile->image);
    m_pictures->keepOnly(paths);
    update();
}

Thumbnail PictureCanvas::bestPicture() {
    // The board's own thumbnail is on disk, and stands in while the large picture is decoded.
    const QSize onBoard = QSize(m_grid.tileWidth, m_grid.tileHeight) * devicePixelRatio();
    const Thumbnail small = m_pictures->get(m_tile->image, onBoard, Fit::Contain);
    return small.isFinal ? m_pictures->get(m_tile->image, size() * devicePixelRatio(), Fit::Contain)
                         : small;
}

void PictureCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (!m_tile)
        return;
    QPainter painter(this);
    const Thumbnail picture = m_tile->image.isEmpty() ? Thumbnail{.isFinal = true} : bestPicture();
    if (!picture.image.isNull())
        paintPicture(painter, picture.image);
    else if (picture.isFinal)
        paintCard(painter, picture.problem);
    if (picture.isFinal) {
        for (const QString& path : std::as_const(m_neighbours))
            static_cast<void>(m_pictures->get(path, size() * devicePixelRatio(), Fit::Contain));
    }
}

void PictureCanvas::paintCard(QPainter& painter, const QString& problem) const {
    const QSizeF shape(m_grid.tileWidth * m_tile->span.width(),
                       m_grid.tileHeight * m_tile->span.height());
    QRectF card(
        {}, shape.scaled(QSizeF(size()) * (problem.isEmpty() ? 0.8 : 0.55), Qt::KeepAspectRatio));
    card.moveCenter(QRectF(rect()).center());
    FaceStyle style{.cell = card.size().toSize(), .captions = problem.isEmpty(), .font = font()};
    if (!problem.isEmpty())
        style.paper = QColor(0x30, 0x30, 0x30);
    paintFace(painter, card, *m_tile, style, {}, problem);
    // A card as dark as the ground would have no edge.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(255, 255, 255, 36));
    painter.drawRoundedRect(card, cornerRadius(style), cornerRadius(style));
}

void PictureCanvas::paintPicture(QPainter& painter, const QImage& picture) const {
    // In whole device pixels, and scaled by QImage, whose filter averages where the painter's
    // skips.
    const double ratio = devicePixelRatio();
    const QSize room = size() * ratio;
    const QSize pixels = picture.size().scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QPoint corner((room.width() - pixels.width()) / 2, (room.height() - pixels.height()) / 2);
    const QRectF target(QPointF(corner) / ratio, QSizeF(pixels) / ratio);
    if (picture.hasAlphaChannel()) {
        painter.fillRect(target, m_tile->color.isEmpty() ? FaceStyle().paper
                                                         : QColor::fromString(m_tile->color));
    }
    painter.drawImage(target,
                      picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace swapgrid
